"""What is asked for, and the answer no."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rename:
    """Any one occurrence of `old` identifies it. Lines and columns count code points from 1."""

    line: int
    old: str
    new: str
    column: int | None = None


class RefusedError(Exception):
    """A rename could change behaviour. The message is the reason."""

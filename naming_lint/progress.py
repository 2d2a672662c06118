"""A progress bar on standard error, when that is a terminal."""

import sys
from collections.abc import Iterable


def track[Step](
    steps: Iterable[Step], description: str, total: int | None = None
) -> Iterable[Step]:
    if not sys.stderr.isatty():
        return steps
    from rich import console, progress

    screen = console.Console(stderr=True)
    return progress.track(steps, description, total, console=screen, transient=True)

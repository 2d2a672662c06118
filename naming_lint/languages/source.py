"""What every language turns a file into: a stream of tokens, and the names bound in it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from functools import cached_property
from itertools import accumulate


class Role(IntEnum):
    """What a name stands for. The values are inputs of the model."""

    PARAMETER = 0
    LOCAL = 1
    FIELD = 2
    GLOBAL = 3
    METHOD = 4
    FUNCTION = 5
    CLASS = 6

    @property
    def kind(self) -> str:
        """The coarser word that reports use."""
        return _KINDS[self]

    @property
    def has_body(self) -> bool:
        return self >= Role.METHOD


_KINDS = ("parameter", "variable", "field", "variable", "function", "function", "class")


class Shape(Enum):
    """What the syntax alone proves about a variable's value or a function's result."""

    TRUTH = "a truth value"
    NOTHING = "nothing"
    TEXT = "text"
    NUMBER = "a number"
    COLLECTION = "a collection"
    ITEM = "one item"


@dataclass(slots=True, eq=False)
class Name:
    """One binding that the author named. Positions are indexes into the token stream."""

    text: str
    role: Role
    definition: int
    occurrences: list[int]
    scope: int
    """Shared by the names that are bound side by side, such as the members of a class."""
    routine: Routine | None = None
    """The outermost function that the name is bound inside."""
    parent: Name | None = None
    """The function or class that the name belongs to."""
    end: int = 0
    """For a function or class, one past its last token."""
    summary: str = ""
    """For a function or class, how its documentation starts."""


@dataclass(slots=True, eq=False)
class Routine:
    """An outermost function or method. The model reads it once for all the names in it."""

    start: int
    end: int = 0
    owner: Name | None = None


@dataclass(eq=False)
class Source(ABC):
    """A parsed file. Tokens are identifiers and literals; all other syntax is in the gaps."""

    code: bytes
    """UTF-8, with LF line ends."""
    tokens: list[str] = field(default_factory=list)
    offsets: list[int] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    """The keywords and punctuation before each token and after the last, joined by spaces."""
    names: list[Name] = field(default_factory=list)
    routines: list[Routine] = field(default_factory=list)

    @cached_property
    def _line_offsets(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.code.split(b"\n"))]

    def line_at(self, offset: int) -> int:
        return bisect_right(self._line_offsets, offset)

    def line_of(self, token: int) -> int:
        return self.line_at(self.offsets[token])

    def column_of(self, token: int) -> int:
        start = self._line_offsets[self.line_of(token) - 1]
        return len(self.code[start : self.offsets[token]].decode()) + 1

    def text_of(self, line: int) -> str:
        return self.code[self._line_offsets[line - 1] : self._line_offsets[line] - 1].decode()

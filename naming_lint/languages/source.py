"""What every language turns a file into: a stream of tokens, and the names bound in it."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, Protocol

STATEMENT = "\x01"
"""Stands in the gap before each statement."""
BLOCK_END = "\x02"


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

    @property
    def pool(self) -> Role:
        """Project memory compares a name with the others in its pool."""
        return max(self, Role.LOCAL)


_KINDS = ("parameter", "variable", "field", "variable", "function", "function", "class")


class Shape(Enum):
    """What the syntax alone proves about a variable's value or a function's result."""

    TRUTH = "a truth value"
    NOTHING = "nothing"
    TEXT = "text"
    NUMBER = "a number"
    COLLECTION = "a collection"
    ITEM = "one item"


class Freedom(Enum):
    """Whether the author could have chosen another name."""

    FREE = "free"
    DOUBTFUL = "doubtful"
    """Probably, but an outside API might dictate it if it is the kind of name an API has."""
    DICTATED = "dictated"


class Outline(NamedTuple):
    """A class, as far as other files need to know it."""

    name: str
    bases: list[str]
    """In a form of the language's own choice."""
    members: list[str]


class Surroundings(Protocol):
    """What the nearby files of the project say."""

    @property
    def classes(self) -> dict[str, list[Outline]]: ...

    @property
    def definers(self) -> Counter[str]:
        """How many classes have each member."""

    @property
    def modules(self) -> set[str]:
        """The names of the project's folders and files."""

    @property
    def used_members(self) -> set[str]:
        """Each `member` of an `object.member`."""

    @property
    def passed_around(self) -> set[str]:
        """The identifiers that are handed to a call without being called."""


@dataclass(slots=True, eq=False)
class Name:
    """One binding that the author named. Positions are indexes into the token stream."""

    text: str
    role: Role
    definition: int
    occurrences: list[int]
    assignments: list[int]
    """The occurrences that bind it."""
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

    @property
    def owners(self) -> str:
        """The classes and functions around the name, outermost first, joined by dots."""
        texts, parent = [], self.parent
        while parent:
            texts.append(parent.text)
            parent = parent.parent
        return ".".join(reversed(texts))


@dataclass(slots=True, eq=False)
class Routine:
    """An outermost function or method. The model reads it once for all the names in it."""

    start: int
    end: int = 0
    owner: Name | None = None


def folder_of(path: str) -> str:
    return path.rpartition("/")[0].rpartition("/")[2]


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
        before = self.offsets[token] - start
        return 1 + (before if self._is_ascii else len(self.code[start : start + before].decode()))

    def text_of(self, line: int) -> str:
        return self.code[self._line_offsets[line - 1] : self._line_offsets[line] - 1].decode()

    @cached_property
    def _is_ascii(self) -> bool:
        return self.code.isascii()

    def tokens_between(self, start: int, end: int) -> range:
        """The tokens that start within a range of bytes."""
        return range(bisect_left(self.offsets, start), bisect_left(self.offsets, end))

    @cached_property
    def _statement_starts(self) -> list[int]:
        starts = [token for token, gap in enumerate(self.gaps) if STATEMENT in gap]
        return [0, *starts, len(self.tokens)]

    def statement_at(self, token: int) -> range:
        """The tokens of a simple statement, or of a compound statement's header."""
        after = bisect_right(self._statement_starts, token)
        return range(self._statement_starts[after - 1], self._statement_starts[after])

    @cached_property
    def name_at(self) -> dict[int, Name]:
        return {token: name for name in self.names for token in name.occurrences}

    def peers_of(self, name: Name, reach: int) -> list[Name]:
        """Up to so many functions and classes on each side of this one, in its scope."""
        definitions, rank = self._among_peers[name]
        before = definitions[max(rank - reach, 0) : rank]
        return before + definitions[rank + 1 : rank + reach + 1]

    @cached_property
    def _among_peers(self) -> dict[Name, tuple[list[Name], int]]:
        scopes: dict[int, list[Name]] = defaultdict(list)
        for name in self.names:
            if name.role.has_body:
                scopes[name.scope].append(name)
        return {name: (each, rank) for each in scopes.values() for rank, name in enumerate(each)}

    def title(self, path: str) -> str:
        """What the file's place says about its subject."""
        stem = path.rpartition("/")[2].partition(".")[0]
        return (stem.startswith("__") and folder_of(path)) or stem

    def is_idiom(self, name: Name) -> bool:
        """Whether the language's users expect such a name, however little it says."""
        return False

    @abstractmethod
    def outlines(self) -> list[Outline]: ...

    @abstractmethod
    def used_members(self) -> set[str]: ...

    @abstractmethod
    def passed_around(self) -> set[str]: ...

    @abstractmethod
    def freedom(self, name: Name, surroundings: Surroundings) -> Freedom: ...

    @abstractmethod
    def may_become(self, name: Name, text: str) -> bool:
        """Whether the text is legal here, and would collide with, capture and shadow nothing."""

    @abstractmethod
    def spell(self, name: Name, words: Sequence[str], camel_case: bool | None) -> str:
        """Join words in the style that this kind of name has. None is the language's custom."""

    @abstractmethod
    def values_of(self, name: Name) -> list[range]:
        """The tokens of each expression that a variable takes its value from."""

    @abstractmethod
    def shapes_of(self, name: Name) -> set[Shape | None]:
        """Of all the values that a variable is given or a function returns. None is unknown."""

    @abstractmethod
    def is_used_as_collection(self, name: Name) -> bool: ...

    @abstractmethod
    def is_comment(self, offset: int) -> bool: ...

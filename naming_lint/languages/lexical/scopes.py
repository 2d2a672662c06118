"""Nested scopes, and what is declared in them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from tree_sitter import Node

from naming_lint.languages.source import Name, Role, Routine


class Kind(Enum):
    MODULE = auto()
    FUNCTION = auto()
    BLOCK = auto()
    CLASS = auto()
    """Its members can be named without a receiver, as in Java."""
    OBJECT = auto()
    """Its members need a receiver, as in JavaScript."""


class Taken(Enum):
    """What a variable takes from an expression."""

    WHOLE = auto()
    PART = auto()
    EACH_ITEM = auto()


class Value(NamedTuple):
    node: Node | None
    taken: Taken = Taken.WHOLE


@dataclass(slots=True, eq=False)
class Definition:
    """One declaration of an identifier."""

    text: str
    role: Role | None
    """None where the name is not the author's to choose, as for an import or a receiver."""
    home: Scope
    token: int = -1
    binding: Binding | None = None
    """None for a stand-in: a constructor, or a class that is declared elsewhere."""
    declaration: Node | None = None
    type: Node | None = None
    """Of a variable, or of a function's result."""
    body: Scope | None = None
    end: int = 0
    summary: str = ""
    is_fixed: bool = False
    """Whether the syntax shows that something else dictates the name."""
    is_doubtful: bool = False
    """Whether the syntax shows that a framework may read the name."""
    is_override: bool = False


@dataclass(slots=True, eq=False)
class Binding:
    """All that one identifier means in one scope."""

    scope: Scope
    suffix: str
    """Follows the identifier in the key, to give methods a namespace of their own."""
    visible_from: int
    """In bytes."""
    definitions: list[Definition] = field(default_factory=list)
    uses: list[tuple[int, Scope | None]] = field(default_factory=list)
    """Each token, with the scope that it was looked up from, unless it has a receiver."""
    values: dict[int, Value] = field(default_factory=dict)
    """By the token that is given the value."""
    name: Name | None = None

    @property
    def primary(self) -> Definition:
        """The definition to report: one with a body rather than a signature."""
        return min(self.definitions, key=lambda each: bool(each.body and each.body.is_bodiless))


@dataclass(slots=True, eq=False)
class Scope:
    kind: Kind
    parent: Scope | None
    routine: Routine | None = None
    instance: Scope | None = None
    """Where `this.member` is looked up."""
    owner: Definition | None = None
    """The function or class that opens the scope."""
    body_at: int = -1
    """Where the block starts that shares this scope, as a function's does with its parameters."""
    bindings: dict[str, Binding] = field(default_factory=dict)
    bases: list[str] = field(default_factory=list)
    results: list[Node | None] = field(default_factory=list)
    """What each `return` gives."""

    @property
    def is_bodiless(self) -> bool:
        return self.kind is Kind.FUNCTION and self.body_at < 0

    @property
    def holds_members(self) -> bool:
        return self.kind in (Kind.CLASS, Kind.OBJECT)

    def inner(self, kind: Kind) -> Scope:
        return Scope(kind, self, self.routine, self.instance)

    def outwards(self) -> Iterator[Scope]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def function(self) -> Scope:
        """The nearest scope that is no mere block."""
        scope = self
        while scope.kind is Kind.BLOCK and scope.parent:
            scope = scope.parent
        return scope

    def enclosing_owner(self) -> Definition | None:
        return next((scope.owner for scope in self.outwards() if scope.owner), None)

    def lookup(self, key: str, offset: int) -> Binding | None:
        scope: Scope | None = self
        while scope:
            found = scope.bindings.get(key)
            if found and found.visible_from <= offset and scope.kind is not Kind.OBJECT:
                return found
            scope = scope.parent
        return None

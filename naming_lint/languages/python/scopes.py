"""Python's rules for deciding which binding an identifier refers to."""

from dataclasses import dataclass, field
from enum import Enum, auto

from tree_sitter import Node

from naming_lint.languages.source import Name, Role, Routine


class ScopeKind(Enum):
    MODULE = auto()
    CLASS = auto()
    FUNCTION = auto()
    COMPREHENSION = auto()
    TYPE_PARAMETERS = auto()


@dataclass(slots=True, eq=False)
class Definition:
    """One place that binds an identifier."""

    token: int
    node: Node
    role: Role | None
    """None where the name is not the author's to choose: an import, or `self`."""
    scope: Scope
    """Where the statement stands, which under `global` is not where the binding lives."""
    body: Scope | None = None
    end: int = 0
    summary: str = ""
    is_stub: bool = False


@dataclass(slots=True, eq=False)
class Binding:
    """All that one identifier means in one scope."""

    scope: Scope
    definitions: list[Definition] = field(default_factory=list)
    occurrences: list[int] = field(default_factory=list)
    name: Name | None = None

    @property
    def primary(self) -> Definition:
        """The definition to report: a real one rather than an overload, in the binding's scope."""
        if len(self.definitions) == 1:
            return self.definitions[0]
        return min(
            self.definitions,
            key=lambda d: (d.is_stub, d.scope is not self.scope, d.body is None, d.token),
        )


@dataclass(slots=True, eq=False)
class Scope:
    kind: ScopeKind
    parent: Scope | None
    node: Node
    routine: Routine | None
    owner: Definition | None = None
    """The `def` or `class` that opens the scope."""
    bindings: dict[str, Binding] = field(default_factory=dict)
    declared: dict[str, str] = field(default_factory=dict)
    """Identifiers that are declared `global` or `nonlocal`, with that keyword."""
    receiver: str | None = None
    """In a method, the parameter that holds the instance or the class."""

    def binding(self, key: str) -> Binding:
        found = self.bindings.get(key)
        if found is None:
            found = self.bindings[key] = Binding(self)
        return found

    def module(self) -> Scope:
        scope = self
        while scope.parent:
            scope = scope.parent
        return scope

    def statement_scope(self) -> Scope:
        """The nearest scope that holds statements. `:=` binds there."""
        scope = self
        while scope.parent and scope.kind in (ScopeKind.COMPREHENSION, ScopeKind.TYPE_PARAMETERS):
            scope = scope.parent
        return scope

    def lookup(self, key: str) -> Binding | None:
        """A class's names are visible in its own body, but not in the scopes nested there."""
        scope: Scope | None = self
        sees_class = True
        while scope:
            if sees_class or scope.kind is not ScopeKind.CLASS:
                if key in scope.bindings and key not in scope.declared:
                    return scope.bindings[key]
                if scope.declared.get(key) == "global":
                    return scope.module().bindings.get(key)
            sees_class = sees_class and scope.kind is ScopeKind.TYPE_PARAMETERS
            scope = scope.parent
        return None

    def class_behind(self, receiver: str) -> Scope | None:
        """The class whose members `receiver.member` reaches, if it is a method's receiver."""
        scope: Scope | None = self
        while scope and scope.parent:
            if scope.receiver == receiver:
                return scope.parent.statement_scope()
            if receiver in scope.bindings and scope.kind is not ScopeKind.CLASS:
                return None
            scope = scope.parent
        return None

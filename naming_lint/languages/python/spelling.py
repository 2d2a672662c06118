"""Spell a suggestion the Python way, and make sure that it fits where it would go."""

import builtins
import keyword
from collections import defaultdict
from collections.abc import Sequence

from naming_lint.languages.python.scopes import Binding, Scope, ScopeKind
from naming_lint.languages.python.walker import Walker, key_of
from naming_lint.languages.source import Name, Role
from naming_lint.languages.spelling import camel_case_of, pascal_case_of, snake_case_of

# Listed, because `builtins` varies with how the interpreter was started.
_BUILTINS = frozenset(
    """abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod
    compile complex copyright credits delattr dict dir divmod enumerate eval exec exit filter float
    format frozendict frozenset getattr globals hasattr hash help hex id input int isinstance
    issubclass iter len license list locals map max memoryview min next object oct open ord pow
    print property quit range repr reversed round set setattr slice sorted staticmethod str sum
    super tuple type vars zip self cls""".split()
)


def spell(name: Name, words: Sequence[str], camel_case: bool | None) -> str:
    bare = name.text.lstrip("_")
    prefix = name.text[: min(len(name.text) - len(bare), 2)] if bare else ""
    is_shared = name.role in (Role.GLOBAL, Role.FIELD)
    is_constant = bare.isupper() and (is_shared or (name.role is Role.LOCAL and len(bare) > 3))
    if name.role is Role.CLASS or (
        name.role is Role.GLOBAL and bare[:1].isupper() and not is_constant
    ):
        return prefix + pascal_case_of(words)
    if camel_case and not is_constant:
        return prefix + camel_case_of(words)
    text = snake_case_of(words)
    return prefix + (text.upper() if is_constant else text)


class Collisions:
    """Which identifiers a binding cannot be renamed to."""

    def __init__(self, walker: Walker) -> None:
        self._scope_at = dict(walker.references)
        self._scope_at.update(
            (definition.token, definition.scope) for _, definition in walker.definitions
        )
        self._borrowed: dict[Scope, set[str]] = defaultdict(set)
        self._users: dict[Binding, set[Scope]] = {}
        tokens = walker.stream.tokens
        for key, scope in {(key_of(tokens[token]), scope) for token, scope in walker.references}:
            binding = scope.lookup(key)
            for crossed in _scopes_between(scope, binding.scope if binding else None):
                self._borrowed[crossed].add(key)
        self._members: dict[Scope, set[str]] = defaultdict(set)
        for token, scope, receiver, _ in walker.members:
            if receiver and (holder := scope.class_behind(receiver)):
                self._members[holder].add(key_of(tokens[token]))

    def allows(self, binding: Binding, text: str) -> bool:
        if not text.isidentifier() or keyword.iskeyword(text):
            return False
        home, key = binding.scope, key_of(text)
        if home.kind is not ScopeKind.CLASS and (key in _BUILTINS or _is_builtin_class(key)):
            return False
        if home.bindings.get(key) is binding:
            return True
        if key in home.bindings or key in self._borrowed[home] or key in self._members[home]:
            return False
        if home.kind is ScopeKind.CLASS:
            return True
        return not any(
            key in scope.bindings or key == scope.receiver for scope in self._users_of(binding)
        )

    def _users_of(self, binding: Binding) -> set[Scope]:
        if binding not in self._users:
            tokens = [
                *binding.occurrences,
                *(definition.token for definition in binding.definitions),
            ]
            starts = {self._scope_at[token] for token in tokens if token in self._scope_at}
            inner = {scope for start in starts for scope in _scopes_between(start, binding.scope)}
            self._users[binding] = inner | {binding.scope}
        return self._users[binding]


def _is_builtin_class(text: str) -> bool:
    return text[:1].isupper() and hasattr(builtins, text)


def _scopes_between(inner: Scope | None, outer: Scope | None) -> list[Scope]:
    scopes = []
    while inner and inner is not outer:
        scopes.append(inner)
        inner = inner.parent
    return scopes

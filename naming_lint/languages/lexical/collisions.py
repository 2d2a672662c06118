"""Which identifiers a binding cannot be renamed to."""

from collections import defaultdict
from itertools import takewhile

from naming_lint.languages.lexical.scopes import Binding, Kind, Scope
from naming_lint.languages.lexical.walker import Walker


class Collisions:
    def __init__(self, walker: Walker) -> None:
        self._offsets = offsets = walker.stream.offsets
        tokens = walker.stream.tokens
        self._borrowed: dict[Scope, dict[str, int]] = defaultdict(dict)
        """Where a scope last uses each key that it does not declare."""
        for token, scope, reference in reversed(walker.references):
            key, offset = tokens[token] + reference.suffix, offsets[token]
            binding = scope.lookup(key, offset)
            for crossed in scope.outwards():
                if (binding and crossed is binding.scope) or key in self._borrowed[crossed]:
                    break
                self._borrowed[crossed][key] = offset
        for token, _, (holder, suffix, _) in walker.members:
            if holder and (key := tokens[token] + suffix) not in holder.bindings:
                self._borrowed[holder][key] = offsets[token]
        self._declared: dict[Scope, dict[str, int]] = defaultdict(dict)
        """Where a local of each name is last declared in a scope, or in one inside it."""
        for definition in walker.definitions:
            for scope in takewhile(_is_local, definition.home.outwards()):
                self._declared[scope][definition.text] = offsets[definition.token]
        self._users: dict[Binding, dict[Scope, int]] = {}

    def allows(self, binding: Binding, text: str) -> bool:
        """Whether the text would collide with nothing, and capture nothing or be captured."""
        home, key = binding.scope, text + binding.suffix
        if home.bindings.get(key, binding) is not binding:
            return False
        if self._borrowed[home].get(key, -1) >= binding.visible_from:
            return False
        return not any(
            key in scope.bindings and scope.bindings[key].visible_from <= offset
            for scope, offset in self._users_of(binding).items()
        )

    def nests_with_a_local(self, binding: Binding, text: str) -> bool:
        """Whether one of the two would be declared where the other is in scope."""
        if text == binding.primary.text:
            return False
        declared_at = self._offsets[binding.primary.token]
        return self._declared[binding.scope].get(text, -1) >= binding.visible_from or any(
            text in scope.bindings and scope.bindings[text].visible_from <= declared_at
            for scope in takewhile(_is_local, binding.scope.outwards())
        )

    def _users_of(self, binding: Binding) -> dict[Scope, int]:
        """The scopes between a binding and its uses, each with where the last use is."""
        if binding not in self._users:
            users = self._users[binding] = {}
            for token, start in sorted(binding.uses, key=lambda use: -use[0]):
                for scope in start.outwards() if start else ():
                    if scope is binding.scope or scope in users:
                        break
                    if scope.kind is not Kind.OBJECT:
                        users[scope] = self._offsets[token]
        return self._users[binding]


def _is_local(scope: Scope) -> bool:
    return scope.kind in (Kind.FUNCTION, Kind.BLOCK)

"""The names that declarations and inheritance dictate."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from naming_lint.languages.exemptions import Ancestry, Exemptions, inherited
from naming_lint.languages.lexical.scopes import Binding, Definition, Scope
from naming_lint.languages.source import Freedom, Name, Outline, Role, Surroundings

if TYPE_CHECKING:
    from naming_lint.languages.lexical.parser import LexicalSource

_MOST_TOKENS = 12


class LexicalExemptions(Exemptions):
    source: LexicalSource

    def __init__(self, source: LexicalSource, surroundings: Surroundings) -> None:
        super().__init__(source, surroundings, source.walker.broken)
        self._ancestry: dict[Scope, Ancestry] = {}

    def _freedom(self, name: Name) -> Freedom:
        binding = self.source.bindings[name]
        if any(each.is_fixed for each in binding.definitions) or self._echoes(name, binding):
            return Freedom.DICTATED
        freedom = Freedom.FREE
        if name.role is Role.PARAMETER:
            function = binding.scope.owner
            if len(name.occurrences) == 1:
                return Freedom.DICTATED
            if function and function.binding and function.binding.name:
                is_dictated = self._is_override(function.binding.name, function)
                return Freedom.DICTATED if is_dictated else Freedom.FREE
        elif binding.scope.holds_members and name.role is not Role.CLASS:
            freedom = self._member_freedom(name, binding)
        is_doubtful = any(each.is_doubtful for each in binding.definitions)
        return Freedom.DOUBTFUL if is_doubtful and freedom is Freedom.FREE else freedom

    def _member_freedom(self, name: Name, binding: Binding) -> Freedom:
        if any(self._is_override(name, each) for each in binding.definitions):
            return Freedom.DICTATED
        ancestry = self._inherited(binding.scope)
        if name.role is not Role.FIELD and (
            self._is_accessor(name, binding.scope) or self._may_override(name, ancestry)
        ):
            return Freedom.DICTATED
        return Freedom.DOUBTFUL if ancestry.unknown else Freedom.FREE

    def _is_override(self, name: Name, definition: Definition) -> bool:
        if not definition.home.holds_members:
            return False
        if definition.is_override or name.text in self._inherited(definition.home).members:
            return True
        inside = (token for token in name.occurrences if name.definition < token < name.end)
        return any("super" in self.source.gaps[token].split() for token in inside)

    def _is_accessor(self, name: Name, members: Scope) -> bool:
        """`getSize`, `setSize`, `withSize` and `size()` follow their field, which is judged."""
        text = name.text.rstrip(":")
        verb = next(
            (
                verb
                for verb in ("get", "set", "is", "has", "with", "Get", "Set")
                if text.startswith(verb)
            ),
            "",
        )
        for stem in filter(None, (text, text.removeprefix(verb))):
            lowered = stem[0].lower() + stem[1:]
            for field in (stem, lowered, f"_{lowered}", f"#{lowered}", f"m{stem}"):
                found = members.bindings.get(field)
                if found and found.name and found.name.role is Role.FIELD:
                    return True
        return False

    def _echoes(self, name: Name, binding: Binding) -> bool:
        """As in `Widget widget` and `this.size = size`: the type or the field is what to judge."""
        if name.role.has_body:
            return False
        source, text = self.source, name.text.lower()
        declared = [each.type for each in binding.definitions if each.type]
        spans = [source.tokens_between(*node.byte_range) for node in declared]
        spans += source.values_of(name)[:1]
        if name.role is Role.FIELD:
            spans = spans[: len(declared)]
        else:
            spans += [range(token - 1, token) for token in name.occurrences[:_MOST_TOKENS] if token]
        return any(
            source.tokens[token].lower().lstrip("_#") == text
            and (other := source.name_at.get(token)) is not name
            and (other is None or other.role.pool is not Role.LOCAL)
            for span in spans
            for token in span[:_MOST_TOKENS]
        )

    def _inherited(self, scope: Scope) -> Ancestry:
        if scope not in self._ancestry:
            self._ancestry[scope] = inherited(scope.bases, self._outlines_of)
        return self._ancestry[scope]

    def _outlines_of(self, base: str) -> Sequence[Outline]:
        return self.surroundings.classes.get(base, [])

    def _is_in_project(self, base: str) -> bool:
        return base in self.surroundings.modules

    def _outside_tokens(self) -> Iterable[int]:
        walker = self.source.walker
        return [*(token for token, *_ in walker.members), *walker.keys, *walker.stream.literals]

    def _string_tokens(self) -> Iterable[int]:
        return self.source.walker.stream.literals

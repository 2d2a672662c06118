"""The names that Java's syntax and inheritance dictate."""

from functools import cached_property

from naming_lint.languages.java.modifiers import modifiers_of
from naming_lint.languages.lexical.exemptions import LexicalExemptions
from naming_lint.languages.lexical.scopes import Binding, Definition, Scope
from naming_lint.languages.source import Freedom, Name, Role

_STANDARD_METHODS = frozenset(
    """accept add apply call close compare compareTo contains flush get hasNext isEmpty iterator
    next put read remove run size test write""".split()
)


class JavaExemptions(LexicalExemptions):
    def _is_unused(self, name: Name) -> bool:
        """The syntax demands a name even of an exception or a resource that is never read."""
        declaration = self.source.bindings[name].primary.declaration if name.routine else None
        is_demanded = declaration and declaration.type in ("catch_formal_parameter", "resource")
        return bool(is_demanded and len(name.occurrences) == 1) or super()._is_unused(name)

    def _member_freedom(self, name: Name, binding: Binding) -> Freedom:
        if name.role is Role.METHOD:
            if any(self._is_override(name, each) for each in binding.definitions):
                return Freedom.DICTATED
            if self._is_accessor(name, binding.scope):
                return Freedom.DICTATED
        is_exposed = any(self._is_exposed_to_unknown_base(each) for each in binding.definitions)
        return Freedom.DOUBTFUL if is_exposed else Freedom.FREE

    def _is_override(self, name: Name, definition: Definition) -> bool:
        if definition.is_override or _is_private_or_static(definition):
            return definition.is_override
        if super()._is_override(name, definition):
            return True
        ancestry = self._inherited(definition.home)
        if not ancestry.unknown or definition.home in self._marking_overrides:
            return False
        return name.text in _STANDARD_METHODS or self._may_override(name, ancestry)

    def _echoes(self, name: Name, binding: Binding) -> bool:
        """A parameter follows the field of its name. In a record's constructor it must."""
        members = binding.scope.parent
        if name.role is Role.PARAMETER and binding.scope.owner and members:
            field = members.bindings.get(name.text)
            if field and field.name and field.name.role is Role.FIELD:
                return True
        return super()._echoes(name, binding)

    def _is_exposed_to_unknown_base(self, definition: Definition) -> bool:
        has_unknown = bool(self._inherited(definition.home).unknown)
        return has_unknown and not _is_private_or_static(definition)

    @cached_property
    def _marking_overrides(self) -> set[Scope]:
        """The classes that use `@Override`, so that its absence means something."""
        overrides = (each for each in self.source.walker.definitions if each.is_override)
        return {each.home for each in overrides if "@Override" in modifiers_of(each.declaration)}


def _is_private_or_static(definition: Definition) -> bool:
    return not modifiers_of(definition.declaration).isdisjoint(("private", "static"))

"""Recognise the names that a Python author cannot choose."""

import re
from collections.abc import Iterable
from functools import cached_property, partial

from naming_lint.languages.exemptions import Ancestry, Exemptions, inherited
from naming_lint.languages.python.inheritance import (
    bases_of,
    is_in_project,
    may_be_related,
    outlines_of,
)
from naming_lint.languages.python.scopes import Binding, Definition, Scope, ScopeKind
from naming_lint.languages.python.syntax import decorators_of
from naming_lint.languages.python.walker import Walker
from naming_lint.languages.source import Freedom, Name, Role, Source, Surroundings

_DISPATCHED = re.compile(
    r"_*(visit|depart|leave|on|pytest)_|on[A-Z]|[a-z]+_[A-Z]|(set[Uu]p|tear[Dd]own)|main$|(lambda_)?handler$"
)
_DISPATCH_PREFIX = re.compile(r"(_*[A-Za-z]\w*_)(?:%s|\{\w*\})?")
_PLAIN_DECORATORS = frozenset(
    """staticmethod classmethod property cached_property setter getter deleter abstractmethod
    overload final cache lru_cache wraps contextmanager asynccontextmanager no_grad jit njit
    total_ordering deprecated""".split()
)
_OVERRIDE_DECORATORS = frozenset({"override", "overrides", "fixture", "register"})
_FREE_SIGNATURES = ("__init__", "__new__")


class PythonExemptions(Exemptions):
    def __init__(
        self,
        source: Source,
        walker: Walker,
        bindings: dict[Name, Binding],
        surroundings: Surroundings,
    ) -> None:
        super().__init__(source, surroundings, walker.broken)
        self._walker, self._bindings = walker, bindings
        self._ancestry: dict[Scope, Ancestry] = {}

    def _freedom(self, name: Name) -> Freedom:
        binding = self._bindings[name]
        if _is_special(name.text):
            return Freedom.DICTATED
        if name.role is Role.PARAMETER:
            return self._parameter_freedom(name, binding)
        if name.role in (Role.FUNCTION, Role.METHOD):
            return self._function_freedom(name, binding)
        if name.role is Role.FIELD:
            return self._field_freedom(name, binding)
        return Freedom.FREE

    def _function_freedom(self, name: Name, binding: Binding) -> Freedom:
        decorators = set(_decorators(binding.primary))
        if decorators & _OVERRIDE_DECORATORS or _DISPATCHED.match(name.text):
            return Freedom.DICTATED
        if name.text.startswith(self._dispatch_prefixes):
            return Freedom.DICTATED
        if name.role is Role.METHOD:
            ancestry = self._inherited(binding.scope)
            if name.text in ancestry.members or self._calls_super(name):
                return Freedom.DICTATED
            if ancestry.unknown:
                return Freedom.DICTATED if self._may_override(name, ancestry) else Freedom.DOUBTFUL
        return Freedom.DOUBTFUL if decorators - _PLAIN_DECORATORS else Freedom.FREE

    def _parameter_freedom(self, name: Name, binding: Binding) -> Freedom:
        function, owner = name.parent, binding.scope.owner
        is_starred = self.source.gaps[name.definition].endswith("*")
        if function is None or owner is None or is_starred or len(name.occurrences) == 1:
            return Freedom.DICTATED
        if function.text in _FREE_SIGNATURES:
            return Freedom.FREE
        if _is_special(function.text) or function.text.startswith("test"):
            return Freedom.DICTATED
        if function.text in self.surroundings.passed_around and "property" not in _decorators(
            owner
        ):
            return Freedom.DICTATED
        if set(_decorators(owner)) - _PLAIN_DECORATORS:
            return Freedom.DICTATED
        return self._function_freedom(function, self._bindings[function])

    def _field_freedom(self, name: Name, binding: Binding) -> Freedom:
        members, unknown = self._inherited(binding.scope)
        if name.text in members:
            return Freedom.DICTATED
        if binding.primary.scope is not binding.scope:
            return Freedom.DOUBTFUL if unknown else Freedom.FREE
        # A declared field may be a column, a key or an option of whatever reads the class.
        assert binding.scope.owner
        is_schema = name.parent is not None and name.parent.text in ("Meta", "Config")
        if unknown or is_schema:
            return Freedom.DICTATED
        return Freedom.DOUBTFUL if _decorators(binding.scope.owner) else Freedom.FREE

    def _inherited(self, scope: Scope) -> Ancestry:
        assert scope.kind is ScopeKind.CLASS and scope.owner
        if scope not in self._ancestry:
            self._ancestry[scope] = self._ancestry_of(bases_of(scope.owner))
        return self._ancestry[scope]

    def _ancestry_of(self, bases: Iterable[str]) -> Ancestry:
        return inherited(bases, partial(outlines_of, self.surroundings))

    def _is_shared(self, name: Name, ancestry: Ancestry) -> bool:
        own_class = name.parent and name.parent.text
        return super()._is_shared(name, ancestry) and any(
            may_be_related(self.surroundings, ours, theirs)
            for outlines in self.surroundings.classes.values()
            for outline in outlines
            if outline.name != own_class and name.text in outline.members
            for theirs in self._ancestry_of(outline.bases).unknown
            for ours in ancestry.unknown
        )

    def _is_in_project(self, base: str) -> bool:
        return is_in_project(self.surroundings, base)

    def _calls_super(self, name: Name) -> bool:
        tokens = self.source.tokens
        inside = (token for token in name.occurrences if name.definition < token < name.end)
        return any("super" in tokens[token - 3 : token] for token in inside)

    def _outside_tokens(self) -> Iterable[int]:
        walker = self._walker
        return [*(token for token, *_ in walker.members), *walker.keywords, *walker.stream.literals]

    def _string_tokens(self) -> Iterable[int]:
        source = self.source
        return (
            token
            for token in self._walker.stream.literals
            if source.tokens[source.statement_at(token).start] not in ("__all__", "__slots__")
        )

    @cached_property
    def _dispatch_prefixes(self) -> tuple[str, ...]:
        """As in `getattr(self, "do_" + command)`."""
        if "getattr" not in self.source.tokens and "globals" not in self.source.tokens:
            return ()
        return tuple(
            match[1] for text in self._strings if (match := _DISPATCH_PREFIX.fullmatch(text))
        )


def _is_special(text: str) -> bool:
    return len(text) > 2 and text.startswith("_") and text.endswith("_")


def _decorators(definition: Definition) -> list[str]:
    return decorators_of(definition.body.node.parent) if definition.body else []

"""Recognise the names that a Python author cannot choose."""

from __future__ import annotations

import re
from bisect import bisect_left
from functools import cached_property

from naming_lint.languages.python.inheritance import bases_of, inherited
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


class Exemptions:
    def __init__(
        self,
        source: Source,
        walker: Walker,
        bindings: dict[Name, Binding],
        surroundings: Surroundings,
    ) -> None:
        self._source, self._walker, self._bindings = source, walker, bindings
        self.surroundings = surroundings
        self._ancestry: dict[Scope, tuple[set[str], bool]] = {}

    def freedom(self, name: Name) -> Freedom:
        binding = self._bindings[name]
        if _is_special(name.text) or self._is_unused(name) or self._touches_error(name):
            return Freedom.DICTATED
        if self._mirrors(name):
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
            members, has_unknown = self._inherited(binding.scope)
            if name.text in members or self._calls_super(name):
                return Freedom.DICTATED
            if has_unknown:
                # A framework calls the methods that it dictates. The project calls its own.
                is_called = name.text in self.surroundings.used_members
                return Freedom.DOUBTFUL if is_called else Freedom.DICTATED
        return Freedom.DOUBTFUL if decorators - _PLAIN_DECORATORS else Freedom.FREE

    def _parameter_freedom(self, name: Name, binding: Binding) -> Freedom:
        function, owner = name.parent, binding.scope.owner
        is_starred = self._source.gaps[name.definition].endswith("*")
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
        members, has_unknown = self._inherited(binding.scope)
        if name.text in members:
            return Freedom.DICTATED
        if binding.primary.scope is not binding.scope:
            return Freedom.DOUBTFUL if has_unknown else Freedom.FREE
        # A declared field may be a column, a key or an option of whatever reads the class.
        assert binding.scope.owner
        is_schema = name.parent is not None and name.parent.text in ("Meta", "Config")
        if has_unknown or is_schema:
            return Freedom.DICTATED
        return Freedom.DOUBTFUL if _decorators(binding.scope.owner) else Freedom.FREE

    def _inherited(self, scope: Scope) -> tuple[set[str], bool]:
        assert scope.kind is ScopeKind.CLASS and scope.owner
        if scope not in self._ancestry:
            self._ancestry[scope] = inherited(bases_of(scope.owner), self.surroundings)
        return self._ancestry[scope]

    def _calls_super(self, name: Name) -> bool:
        tokens = self._source.tokens
        inside = (token for token in name.occurrences if name.definition < token < name.end)
        return any("super" in tokens[token - 3 : token] for token in inside)

    def _is_unused(self, name: Name) -> bool:
        if len(name.occurrences) > len(name.assignments) or name.role.pool is not Role.LOCAL:
            return not name.text.strip("_")
        return name.text.lower().startswith(("_", "dummy", "unused", "ignore", "junk", "trash"))

    def _mirrors(self, name: Name) -> bool:
        """As in `qty = row["qty"]`, `send(tmp=tmp)`, and a function that is looked up by name."""
        source, text = self._source, name.text
        if name.role.pool is not Role.LOCAL and text in self._strings:
            return True
        if name.role.has_body or text not in self._outside_identifiers:
            return False
        outside = self._outside_identifiers[text]
        nearby = [range(token - 1, token + 2) for token in name.occurrences]
        return any(
            _overlaps(outside, span.start, span.stop) for span in nearby + source.values_of(name)
        )

    @cached_property
    def _outside_identifiers(self) -> dict[str, list[int]]:
        """Where keys, keywords and foreign members stand."""
        source, walker = self._source, self._walker
        members = [token for token, *_ in walker.members if token not in source.name_at]
        places: dict[str, list[int]] = {}
        for token in sorted([*members, *walker.keywords, *walker.stream.literals]):
            places.setdefault(source.tokens[token].lstrip("-"), []).append(token)
        return places

    @cached_property
    def _strings(self) -> set[str]:
        source = self._source
        return {
            source.tokens[token]
            for token in self._walker.stream.literals
            if source.tokens[source.statement_at(token).start] not in ("__all__", "__slots__")
        }

    @cached_property
    def _dispatch_prefixes(self) -> tuple[str, ...]:
        """As in `getattr(self, "do_" + command)`."""
        if "getattr" not in self._source.tokens and "globals" not in self._source.tokens:
            return ()
        return tuple(
            match[1] for text in self._strings if (match := _DISPATCH_PREFIX.fullmatch(text))
        )

    @cached_property
    def _broken_tokens(self) -> list[int]:
        source, broken = self._source, set[int]()
        for node in self._walker.broken:
            span = source.tokens_between(*node.byte_range)
            broken.update(range(span.start - 1, span.stop + 1))
        return sorted(broken)

    def _touches_error(self, name: Name) -> bool:
        broken = self._broken_tokens
        return bool(broken) and any(
            _overlaps(broken, token, token + 1) for token in name.assignments
        )


def _overlaps(tokens: list[int], start: int, stop: int) -> bool:
    return bisect_left(tokens, start) < bisect_left(tokens, stop)


def _is_special(text: str) -> bool:
    return len(text) > 2 and text.startswith("_") and text.endswith("_")


def _decorators(definition: Definition) -> list[str]:
    return decorators_of(definition.body.node.parent) if definition.body else []

"""The methods that a Go interface dictates."""

import re

from naming_lint.languages.lexical.exemptions import LexicalExemptions
from naming_lint.languages.lexical.scopes import Binding, Definition
from naming_lint.languages.source import Freedom, Name, Role

_STANDARD_METHODS = frozenset(
    """String GoString Format Error Unwrap Is As Len Less Swap Push Pop Read ReadAt ReadFrom
    ReadByte ReadRune Write WriteAt WriteTo WriteByte WriteString WriteHeader Header Seek Close
    Flush ServeHTTP RoundTrip MarshalJSON UnmarshalJSON MarshalText UnmarshalText MarshalBinary
    UnmarshalBinary MarshalXML UnmarshalXML MarshalYAML UnmarshalYAML Scan Value Set Get Do Lock
    Unlock Deadline Done Err Sum Reset Size Open Stat Next Exec Query Handle Timeout Temporary
    LogValue GobEncode GobDecode TableName Reconcile Init Update View Draw Layout""".split()
)
_IMPLEMENTS = re.compile(r"\b(implements?|satisf(y|ies)) (the )?\[?(\w+\.[A-Z]|[A-Z]\w* interface)")


class GoExemptions(LexicalExemptions):
    def _is_override(self, name: Name, definition: Definition) -> bool:
        if name.role is not Role.METHOD:
            return False
        if name.text in _STANDARD_METHODS or self.surroundings.definers[name.text]:
            return True
        if _IMPLEMENTS.search(name.summary) or self._wraps_embedded(name, definition):
            return True
        if not name.text[:1].isupper():
            return False
        # Another package can reach a hidden type's method only through an interface.
        is_hidden = name.owners[:1].islower() and name.text not in self.surroundings.used_members
        return is_hidden or bool(self._inherited(definition.home).unknown)

    def _wraps_embedded(self, name: Name, definition: Definition) -> bool:
        """As in `c.Conn.Ping()` inside `Ping`, which is Go's call to `super`."""
        inside = (token for token in name.occurrences if name.definition < token < name.end)
        members = (definition.home.bindings.get(self.source.tokens[token - 1]) for token in inside)
        return any(member and not member.definitions for member in members)

    def _member_freedom(self, name: Name, binding: Binding) -> Freedom:
        if self._is_override(name, binding.primary):
            return Freedom.DICTATED
        if name.role is Role.METHOD and self._is_accessor(name, binding.scope):
            return Freedom.DICTATED
        return Freedom.DOUBTFUL if name.text[:1].isupper() else Freedom.FREE

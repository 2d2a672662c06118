"""The names that a Pharo author cannot choose."""

import re
from functools import cached_property

from naming_lint.languages.lexical.exemptions import LexicalExemptions
from naming_lint.languages.lexical.scopes import Binding, Definition, Scope
from naming_lint.languages.source import Freedom, Name, Role

OF_EVERY_OBJECT = frozenset(
    """initialize new new: basicNew class yourself species printOn: printString displayString
    displayStringOn: storeOn: storeString asString hash identityHash copy postCopy shallowCopy
    deepCopy copyFrom: veryDeepInner: isNil notNil isNotNil ifNil: ifNotNil: isString isSymbol
    isNumber isInteger isArray isCollection isDictionary isBlock isStream isLiteral isClass
    isKindOf: respondsTo: perform: doesNotUnderstand: error: halt assert: inspect release
    finalize changed changed: update: update:with: dependents in: as: putOn:""".split()
)
"""The system sends these to any object, so a method that takes such a name changes behaviour."""
_OF_PROTOCOLS = frozenset(
    """value value: value:value: cull: cull:cull: do: at: at:put: size name next next: nextPut:
    nextPutAll: atEnd peek contents close flush readFrom: setUp tearDown startUp: shutDown:
    isAbstract stonOn: fromSton: gtDisplayOn: renderOn:""".split()
)
_DISPATCHED = re.compile(r"visit[A-Z]\w*:|adaptTo[A-Z]\w*:and(Send|Compare):")
_FOUND_BY_NAME = re.compile(r"(BaselineOf|ConfigurationOf|Manifest)[A-Z]")
_NEARBY = 12


class PharoExemptions(LexicalExemptions):
    def _freedom(self, name: Name) -> Freedom:
        method = name.routine.owner if name.routine else None
        binding = self.source.bindings.get(method) if method else None
        if binding and binding.primary.is_fixed:
            return Freedom.DICTATED
        if name.role is Role.CLASS and _FOUND_BY_NAME.match(name.text):
            return Freedom.DICTATED
        return super()._freedom(name)

    def _is_override(self, name: Name, definition: Definition) -> bool:
        """A selector with several implementors is a protocol, which no one of them owns."""
        is_shared = name.role is Role.METHOD and (
            name.text in OF_EVERY_OBJECT
            or name.text in _OF_PROTOCOLS
            or bool(_DISPATCHED.fullmatch(name.text))
            or self.surroundings.definers[name.text] > 1
        )
        return is_shared or super()._is_override(name, definition)

    def _is_accessor(self, name: Name, members: Scope) -> bool:
        """A superclass may declare the variable, and FileTree declares it in another file."""
        text = name.text.removesuffix(":")
        return text in self._undeclared or super()._is_accessor(name, members)

    @cached_property
    def _undeclared(self) -> set[str]:
        source = self.source
        tokens = (token for token, *_ in source.walker.references if token not in source.name_at)
        return {source.tokens[token] for token in tokens}

    def _echoes(self, name: Name, binding: Binding) -> bool:
        """As in `client ttl: ttl`: the keyword is what to judge."""
        tokens = self.source.tokens
        follows_keyword = name.role.pool is Role.LOCAL and any(
            name.text in selector.split(":")[:-1]
            for token in name.occurrences[:_NEARBY]
            if self.source.gaps[token] in (":", ",")
            for selector in tokens[max(token - _NEARBY, 0) : token]
        )
        return follows_keyword or super()._echoes(name, binding)

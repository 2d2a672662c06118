"""The names that a JavaScript author cannot choose."""

import re
from typing import TYPE_CHECKING

from naming_lint.languages.lexical.exemptions import LexicalExemptions
from naming_lint.languages.lexical.scopes import Binding
from naming_lint.languages.source import Freedom, Name, Role

if TYPE_CHECKING:
    from naming_lint.languages.javascript.parser import JavaScriptSource

_PROTOCOL = frozenset(
    """toString toLocaleString toJSON valueOf then catch finally next return throw handleEvent
    render getSnapshotBeforeUpdate shouldComponentUpdate propTypes defaultProps displayName
    contextType contextTypes observedAttributes connectedCallback disconnectedCallback
    attributeChangedCallback canActivate canActivateChild canDeactivate canLoad canMatch writeValue
    registerOnChange registerOnTouched setDisabledState""".split()
)
_LIFECYCLE = re.compile(
    r"on[a-z]+$|ng(On|After|Do)[A-Z]|(UNSAFE_)?component(Did|Will)[A-Z]|getDerivedStateFrom"
)
_ENTRY_POINTS = frozenset(
    """GET HEAD POST PUT PATCH DELETE OPTIONS getServerSideProps getStaticProps getStaticPaths
    getInitialProps generateMetadata generateStaticParams metadata viewport revalidate dynamic
    runtime config middleware loader clientLoader action clientAction meta links load handle handler
    activate deactivate up down seed mapStateToProps mapDispatchToProps setup draw
    preload""".split()
)
"""What routers, hosts and migration tools look for at the top of a file."""
_NAMESPACES = ("exports", "module", "window", "global", "globalThis")


class JavaScriptExemptions(LexicalExemptions):
    source: JavaScriptSource

    def _freedom(self, name: Name) -> Freedom:
        """In `{size}`, a variable is a key as well."""
        is_key = not self.source.walker.shorthands.isdisjoint(name.occurrences)
        if (is_key and not name.role.has_body) or self._is_expected(name) or self._is_setter(name):
            return Freedom.DICTATED
        freedom = super()._freedom(name)
        return Freedom.DOUBTFUL if is_key and freedom is Freedom.FREE else freedom

    def _is_expected(self, name: Name) -> bool:
        """By the language, a library or a framework."""
        text, scope = name.text, self.source.bindings[name].scope
        if not text.strip("$") or (text.startswith("__") and text.endswith("__")):
            return True
        if name.role is Role.PARAMETER:
            return text.startswith("$")  # AngularJS injects by name.
        if not scope.holds_members:
            return name.routine is None and (text in _ENTRY_POINTS or text in self.source.BUILTINS)
        owner = scope.owner.text if scope.owner and not scope.owner.binding else ""
        if owner in _NAMESPACES:
            is_known = text in _ENTRY_POINTS or text in self.source.BUILTINS
        else:
            is_known = owner in self.source.BUILTINS  # A polyfill or a patch.
        return is_known or text in _PROTOCOL or bool(_LIFECYCLE.match(text))

    def _is_setter(self, name: Name) -> bool:
        """In `[size, setSize]`, the second name follows the first, which is judged."""
        source, token = self.source, name.definition
        return (
            source.gaps[token] == ","
            and source.gaps[token + 1] == "] ="
            and name.text.lower() == f"set{source.tokens[token - 1].lower()}"
        )

    def _member_freedom(self, name: Name, binding: Binding) -> Freedom:
        """No base class can dictate a private member."""
        private = self.source.walker.private
        if not name.text.startswith("#") and private.isdisjoint(binding.definitions):
            return super()._member_freedom(name, binding)
        is_accessor = name.role is Role.METHOD and self._is_accessor(name, binding.scope)
        return Freedom.DICTATED if is_accessor else Freedom.FREE

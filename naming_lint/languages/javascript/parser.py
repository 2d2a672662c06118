"""Parse a JavaScript file, and answer questions about its names."""

import re
from collections.abc import Sequence
from functools import cache

from tree_sitter import Language, Node, Parser

from naming_lint.languages.javascript.exemptions import JavaScriptExemptions
from naming_lint.languages.javascript.walker import JavaScriptWalker
from naming_lint.languages.lexical.parser import LexicalSource, shape_table
from naming_lint.languages.lexical.scopes import Definition
from naming_lint.languages.nodes import parts_of
from naming_lint.languages.source import Name, Role, Shape, Source, folder_of
from naming_lint.languages.spelling import pascal_case_of

_IDIOMS = frozenset("e ev evt el cb fn req res ctx err next self that _this me vm".split())
_CALLED_IDIOMS = frozenset("th")
"""They translate a text, and create an element."""
_HOOK = re.compile(r"use[A-Z0-9]")
_MIXED_TYPES = ("union_type", "intersection_type", "function_type", "conditional_type")


@cache
def _grammar() -> Language:
    import tree_sitter_javascript

    return Language(tree_sitter_javascript.language())


def parse(text: str) -> Source:
    code = text.encode(errors="replace")
    return JavaScriptSource(JavaScriptWalker(code), Parser(_grammar()).parse(code))


class JavaScriptSource(LexicalSource):
    walker: JavaScriptWalker
    EXEMPTIONS = JavaScriptExemptions
    KEYWORDS = frozenset(
        """arguments async await break case catch class const continue debugger default delete do
        else enum eval export extends false finally for function if implements import in instanceof
        interface let new null package private protected public return static super switch this
        throw true try typeof undefined var void while with yield""".split()
    )
    BUILTINS = frozenset(
        """Array ArrayBuffer BigInt Blob Boolean Buffer Date Document Element Error Event File
        FormData Function Headers Image Infinity Intl JSON Map Math NaN Node Number Object Omit
        Partial Pick Promise Proxy RangeError Record Reflect RegExp Request Response Set String
        Symbol SyntaxError TypeError URL WeakMap WeakSet WebSocket Window Worker alert
        clearInterval clearTimeout console decodeURI decodeURIComponent document encodeURI
        encodeURIComponent exports fetch global globalThis isFinite isNaN localStorage module
        navigator parseFloat parseInt process requestAnimationFrame require sessionStorage
        setImmediate setInterval setTimeout structuredClone window""".split()
    )
    VALUE_SHAPES = shape_table(
        TRUTH="true false", TEXT="string template_string", COLLECTION="array"
    )
    TYPE_SHAPES = shape_table(
        TRUTH="boolean type_predicate_annotation",
        TEXT="string",
        NUMBER="number",
        COLLECTION="Array ReadonlyArray Set Map",
    )

    def title(self, path: str) -> str:
        title = super().title(path)
        return folder_of(path) if title == "index" else title

    def is_legal(self, name: Name, text: str) -> bool:
        """A member may be called like a keyword. React knows hooks and components by spelling."""
        is_hook = name.role is Role.FUNCTION and _HOOK.match(name.text)
        if (is_hook and not _HOOK.match(text)) or (text[:1].islower() and self._is_tag(name)):
            return False
        if not self.bindings[name].scope.holds_members:
            return text.replace("$", "_").isidentifier() and text not in self.KEYWORDS
        return text.removeprefix("#").replace("$", "_").isidentifier() and text != "constructor"

    def join_words(
        self, name: Name, bare: str, words: Sequence[str], camel_case: bool | None
    ) -> str:
        if self._is_tag(name):
            return pascal_case_of(words)
        return super().join_words(name, bare, words, camel_case)

    def _is_tag(self, name: Name) -> bool:
        return not self.walker.tags.isdisjoint(name.occurrences)

    def is_idiom(self, name: Name) -> bool:
        if name.text in _CALLED_IDIOMS and not name.role.has_body:
            return any(self.gaps[token + 1].startswith("(") for token in name.occurrences)
        return name.text in _IDIOMS and name.role.pool is Role.LOCAL

    def inferred_results(
        self, function: Definition, results: Sequence[Node | None]
    ) -> set[Shape | None]:
        """A function may answer through a callback, a response or the state that it sets."""
        shapes = super().inferred_results(function, results)
        return {None} if shapes == {Shape.NOTHING} else shapes

    def _shape_of_type(self, node: Node) -> Shape | None:
        """`string | string[]` only ends like an array."""
        is_mixed = any(each.type in _MIXED_TYPES for each in parts_of(node))
        return None if is_mixed else super()._shape_of_type(node)

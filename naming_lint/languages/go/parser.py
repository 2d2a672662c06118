"""Parse a Go file, and answer questions about its names."""

import re
from collections.abc import Sequence

import tree_sitter_go
from tree_sitter import Language, Node, Parser

from naming_lint.languages.go.exemptions import GoExemptions
from naming_lint.languages.go.walker import GoWalker
from naming_lint.languages.lexical.parser import LexicalSource, shape_table
from naming_lint.languages.lexical.scopes import Definition
from naming_lint.languages.nodes import text_of
from naming_lint.languages.source import Name, Outline, Role, Shape

_GRAMMAR = Language(tree_sitter_go.language())
_INITIALISMS = frozenset(
    """acl api ascii cpu css csv db dns eof gid guid html http https id io ip json jwt os pid qps
    ram rpc sla smtp sql ssh tcp tls ttl udp ui uid uri url utf uuid vm xml xsrf xss yaml""".split()
)
_TEST_PREFIX = re.compile(r"(Test|Benchmark|Fuzz)(?![a-z])")
_OUTPUT_TYPE = re.compile(r"\*|\[|\b(chan|func|any|interface)\b|Writer|Context")


class GoSource(LexicalSource):
    walker: GoWalker
    EXEMPTIONS = GoExemptions
    KEYWORDS = frozenset(
        """break case chan const continue default defer else fallthrough for func go goto if import
        interface map package range return select struct switch type var _""".split()
    )
    BUILTINS = frozenset(
        """any append bool byte cap clear close comparable complex complex64 complex128 copy delete
        error false float32 float64 imag init int int8 int16 int32 int64 iota len main make max min
        new nil panic print println real recover rune string true uint uint8 uint16 uint32 uint64
        uintptr""".split()
    )
    VALUE_SHAPES = shape_table(TRUTH="true false", TEXT="interpreted_string_literal")
    TYPE_SHAPES = shape_table(
        TRUTH="bool", TEXT="string", NUMBER="int int64 float64", COLLECTION="slice_type map_type"
    )

    def __init__(self, text: str) -> None:
        code = text.encode(errors="replace")
        super().__init__(GoWalker(code), Parser(_GRAMMAR).parse(code))

    def outlines(self) -> list[Outline]:
        """Only interfaces dictate names, to any type at all."""
        return [
            Outline(scope.owner.text if scope.owner else "", [], list(scope.bindings))
            for scope in self.walker.interfaces
        ]

    def may_become(self, name: Name, text: str) -> bool:
        binding = self.bindings[name]
        if name.role.pool is not Role.LOCAL and name.text[:1].isupper() != text[:1].isupper():
            return False
        if name.role is Role.FUNCTION and _test_prefix(name.text) != _test_prefix(text):
            return False
        # An imported package or the receiver is in the way even where it is not used yet.
        outer = None if binding.scope.holds_members else binding.scope.lookup(text, len(self.code))
        return not (outer and not outer.definitions) and super().may_become(name, text)

    def join_words(
        self, name: Name, bare: str, words: Sequence[str], camel_case: bool | None
    ) -> str:
        prefix = _test_prefix(bare).lower() if name.role is Role.FUNCTION else ""
        first, *rest = [prefix, *words] if prefix and words[0] != prefix else words
        is_exported = bare[:1].isupper() and name.role.pool is not Role.LOCAL
        return (_capitalised(first) if is_exported else first) + "".join(map(_capitalised, rest))

    def is_idiom(self, name: Name) -> bool:
        text = name.text
        return len(text) <= 4 and text.isalpha() and text.islower() and not name.role.has_body

    def shapes_of(self, name: Name) -> set[Shape | None]:
        """`isPrime []bool` is a table of answers."""
        is_table = text_of(self.bindings[name].primary.type).endswith("]bool")
        return {None} if is_table else super().shapes_of(name)

    def inferred_results(
        self, function: Definition, results: Sequence[Node | None]
    ) -> set[Shape | None]:
        """A handler, or a function that is given something to fill, answers through it."""
        assert function.body
        header = self.code[self.offsets[function.token] : function.body.body_at].decode()
        return {None if _OUTPUT_TYPE.search(header.partition("(")[2]) else Shape.NOTHING}


def _test_prefix(text: str) -> str:
    prefix = _TEST_PREFIX.match(text)
    return prefix[0] if prefix else ""


def _capitalised(word: str) -> str:
    if word in _INITIALISMS:
        return word.upper()
    if word.endswith("s") and word[:-1] in _INITIALISMS:
        return word[:-1].upper() + "s"
    return word.capitalize()

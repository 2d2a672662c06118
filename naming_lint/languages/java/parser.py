"""Parse a Java file, and answer questions about its names."""

import re
from collections.abc import Sequence

import tree_sitter_java
from tree_sitter import Language, Parser

from naming_lint.languages.java.exemptions import JavaExemptions
from naming_lint.languages.java.walker import CALLED_BY_THE_PLATFORM, JavaWalker
from naming_lint.languages.lexical.parser import LexicalSource, shape_table
from naming_lint.languages.nodes import text_of
from naming_lint.languages.source import Name, Role, Shape, folder_of

_GRAMMAR = Language(tree_sitter_java.language())
_IMPLICIT_METHODS = CALLED_BY_THE_PLATFORM | {"getClass", "notify", "notifyAll", "wait"}
_MEMBER_PREFIX = re.compile(r"m[A-Z][a-z]")
_OUTPUT_TYPE = re.compile(
    r"\[|(Callback|Listener|Consumer|Handler|Response|Stream|Writer|Builder|Buffer|Collection|List"
    r"|Map|Set)\b"
)


class JavaSource(LexicalSource):
    EXEMPTIONS = JavaExemptions
    KEYWORDS = frozenset(
        """abstract assert boolean break byte case catch char class const continue default do double
        else enum extends false final finally float for goto if implements import instanceof int
        interface long native new null package private protected public return short static
        strictfp super switch synchronized this throw throws transient true try var void volatile
        while yield _""".split()
    )
    BUILTINS = frozenset(
        """Object String Class Integer Long Double Float Boolean Character Byte Short Number Math
        System Thread Exception Error Throwable Runnable Iterable Comparable Enum Record Process
        Module Package Runtime Void Override""".split()
    )
    TYPE_SHAPES = shape_table(
        TRUTH="boolean Boolean",
        NOTHING="void",
        TEXT="String",
        NUMBER="int long double float",
        COLLECTION="""array_type variable_declarator Collection Iterable List ArrayList LinkedList
        Set HashSet TreeSet Map HashMap TreeMap Queue Deque""",
    )

    def __init__(self, text: str) -> None:
        code = text.encode(errors="replace")
        super().__init__(JavaWalker(code), Parser(_GRAMMAR).parse(code))

    def title(self, path: str) -> str:
        return folder_of(path)  # The file's name is the class's.

    def may_become(self, name: Name, text: str) -> bool:
        if name.role is Role.METHOD and text in _IMPLICIT_METHODS:
            return False
        if name.role is Role.CLASS and (text in self.BUILTINS or text in name.owners.split(".")):
            return False
        is_nested = self.collisions.nests_with_a_local(self.bindings[name], text)
        return not is_nested and super().may_become(name, text)

    def join_words(
        self, name: Name, bare: str, words: Sequence[str], camel_case: bool | None
    ) -> str:
        """A field keeps Android's prefix, as in `mCount`."""
        if name.role is Role.FIELD and _MEMBER_PREFIX.match(bare) and words[0] != "m":
            words = ["m", *words]
        return super().join_words(name, bare, words, camel_case)

    def shapes_of(self, name: Name) -> set[Shape | None]:
        """`boolean[] isPrime` is a table of answers, and `getBytes(into)` fills its argument."""
        shapes, definition = super().shapes_of(name), self.bindings[name].primary
        if definition.declaration is None:
            return shapes
        if Shape.COLLECTION in shapes:
            declared = text_of(definition.declaration.child_by_field_name("type"))
            return {None} if "boolean" in declared.lower() else shapes
        parameters = text_of(definition.declaration.child_by_field_name("parameters"))
        return {None} if Shape.NOTHING in shapes and _OUTPUT_TYPE.search(parameters) else shapes

"""Parse a Pharo file, and answer questions about its names."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import cast

import tree_sitter_tonel_smalltalk
from tree_sitter import Language, Node, Parser

from naming_lint.languages.lexical.parser import LexicalSource, shape_table
from naming_lint.languages.lexical.scopes import Definition, Scope
from naming_lint.languages.pharo.exemptions import OF_EVERY_OBJECT, PharoExemptions
from naming_lint.languages.pharo.formats import as_tonel, method_file
from naming_lint.languages.pharo.selectors import selector_of
from naming_lint.languages.pharo.walker import PharoWalker
from naming_lint.languages.source import Name, Role, Shape
from naming_lint.languages.spelling import camel_case_of, pascal_case_of

_GRAMMAR = cast(Language, tree_sitter_tonel_smalltalk.language())  # Its stub says otherwise.
_ARTICLE = re.compile(r"(an?|another|some)[A-Z]\w*[A-Za-z]|each")
_PACKAGE = re.compile(r"([^/]*?)(?:\.package)?/(?:[^/]+/(?:instance|class)/)?[^/]*$")


class PharoSource(LexicalSource):
    EXEMPTIONS = PharoExemptions
    KEYWORDS = frozenset("self super nil true false thisContext thisProcess".split())
    BUILTINS = frozenset(
        """Smalltalk Transcript Object Class Behavior Trait Slot Boolean Number Integer Float
        Fraction Character String Symbol Text Collection Array ByteArray OrderedCollection Bag Set
        Dictionary Interval Association Heap Stack LinkedList Stream File Path Point Rectangle
        Color Form Date Time Duration Week Month Year Random Error Exception Warning Notification
        Message Context Process Semaphore Mutex Delay Socket Model Announcer Announcement Package
        Protocol Pragma TestCase""".split()
    )
    VALUE_SHAPES = shape_table(
        TRUTH="true false", TEXT="string", COLLECTION="literal_array dynamic_array"
    )

    def __init__(self, text: str, path: str) -> None:
        single = method_file(path, text)
        code, tonel = as_tonel(text.encode(errors="replace"), single is not None)
        super().__init__(PharoWalker(code, single), Parser(_GRAMMAR).parse(tonel))

    def title(self, path: str) -> str:
        package = _PACKAGE.search(path)  # The file's name is the class's or the method's.
        return package[1] if package else ""

    def _members_of(self, scope: Scope) -> list[str]:
        methods = (key for key, binding in scope.bindings.items() if binding.suffix)
        return list(dict.fromkeys(re.sub(r"\(\)$| class$", "", key) for key in methods))

    def is_legal(self, name: Name, text: str) -> bool:
        is_alike = text.count(":") == name.text.count(":")
        keywords = text.removesuffix(":").split(":")
        return is_alike and all(super(PharoSource, self).is_legal(name, each) for each in keywords)

    def may_become(self, name: Name, text: str) -> bool:
        """Pharo lets no variable shadow another."""
        binding = self.bindings[name]
        if name.role.pool is Role.LOCAL:
            is_taken = text in self._outer_variables
            is_taken = is_taken or self.collisions.nests_with_a_local(binding, text)
        elif name.role is Role.FIELD:
            is_taken = text in self._locals or text in self.BUILTINS
        else:
            is_taken = text in OF_EVERY_OBJECT
        return (text == name.text or not is_taken) and super().may_become(name, text)

    @cached_property
    def _locals(self) -> set[str]:
        return {name.text for name in self.names if name.role.pool is Role.LOCAL}

    @cached_property
    def _outer_variables(self) -> set[str]:
        """The class's own, and the inherited ones that the file uses."""
        used = (token for token, *_ in self.walker.references if token not in self.name_at)
        fields = (name.definition for name in self.names if name.role is Role.FIELD)
        return {self.tokens[token] for token in (*used, *fields)}

    def spell(self, name: Name, words: Sequence[str], camel_case: bool | None) -> str:
        prefix = name.text[: len(name.text) - len(name.text.lstrip("_"))]
        if name.role is Role.METHOD:
            first = name.definition + 1
            arguments = self.tokens[first : first + name.text.count(":")]
            return prefix + selector_of(words, arguments)
        is_shared = name.role is Role.CLASS or (name.role is Role.FIELD and name.text[0].isupper())
        return prefix + (pascal_case_of(words) if is_shared else camel_case_of(words))

    def is_idiom(self, name: Name) -> bool:
        """An argument is named after its class, as in `aString`."""
        return name.role is Role.PARAMETER and bool(_ARTICLE.fullmatch(name.text))

    def inferred_results(
        self, function: Definition, results: Sequence[Node | None]
    ) -> set[Shape | None]:
        """Without `^`, a method answers its receiver, and `isOpen: aBoolean` is a setter."""
        return {self.VALUE_SHAPES.get(node.type) if node else None for node in results} or {None}

"""A parsed file of a language with declarations and block scopes."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from tree_sitter import Node, Tree

from naming_lint.languages.lexical.collisions import Collisions
from naming_lint.languages.lexical.exemptions import LexicalExemptions
from naming_lint.languages.lexical.resolution import resolve
from naming_lint.languages.lexical.scopes import Definition, Scope, Taken, Value
from naming_lint.languages.lexical.walker import Walker
from naming_lint.languages.nodes import node_at, text_of
from naming_lint.languages.source import Freedom, Name, Outline, Role, Shape, Source, Surroundings
from naming_lint.languages.spelling import camel_case_of, pascal_case_of, snake_case_of

_MARKS = re.compile(r"([#$_]{0,2})[#$_]*(.*?)(\$?)", re.DOTALL)
_COLLECTION_MEMBERS = frozenset(
    """length size get add addAll push pop put map filter forEach find some every reduce includes
    contains indexOf isEmpty slice sort join stream keys values entries iterator concat do:
    collect: select: at: add: first last includes:""".split()
)
_COLLECTION_FUNCTIONS = frozenset({"len", "append", "copy", "keys", "values", "entries"})


def shape_table(**listed: str) -> dict[str, Shape]:
    return {key: Shape[shape] for shape, keys in listed.items() for key in keys.split()}


class LexicalSource(Source):
    EXEMPTIONS: ClassVar[type[LexicalExemptions]] = LexicalExemptions
    KEYWORDS: ClassVar[frozenset[str]]
    BUILTINS: ClassVar[frozenset[str]] = frozenset()
    """Only a member may take one of these names."""
    VALUE_SHAPES: ClassVar[dict[str, Shape]] = {}
    """By the type of an expression's node."""
    TYPE_SHAPES: ClassVar[dict[str, Shape]] = {}
    """By the type of a declared type's node, or else by its text without type arguments."""

    def __init__(self, walker: Walker, tree: Tree) -> None:
        self.walker, self.tree = walker, tree
        walker.walk(tree.root_node)
        self.bindings = resolve(walker)
        self._exemptions: LexicalExemptions | None = None
        stream, names = walker.stream, list(self.bindings)
        super().__init__(
            stream.code, stream.tokens, stream.offsets, stream.gaps, names, walker.routines
        )

    def outlines(self) -> list[Outline]:
        homes = (each.home for each in self.walker.definitions)
        bodies = (each.body for each in self.walker.definitions if each.body)
        scopes = dict.fromkeys([*bodies, *homes])
        return [
            Outline(scope.owner.text, scope.bases, self._members_of(scope))
            for scope in scopes
            if scope.holds_members and scope.owner
        ]

    def _members_of(self, scope: Scope) -> list[str]:
        return [key.removesuffix(binding.suffix) for key, binding in scope.bindings.items()]

    def used_members(self) -> set[str]:
        calls = (token for token, _, reference in self.walker.references if reference.suffix)
        members = (token for token, *_ in self.walker.members)
        return {self.tokens[token] for token in (*members, *calls)}

    def passed_around(self) -> set[str]:
        return set()  # Arguments go by position, so a caller dictates no parameter's name.

    def freedom(self, name: Name, surroundings: Surroundings) -> Freedom:
        if self._exemptions is None or self._exemptions.surroundings is not surroundings:
            self._exemptions = self.EXEMPTIONS(self, surroundings)
        return self._exemptions.freedom(name)

    @cached_property
    def collisions(self) -> Collisions:
        return Collisions(self.walker)

    def may_become(self, name: Name, text: str) -> bool:
        binding = self.bindings[name]
        if not self.is_legal(name, text):
            return False
        if text in self.BUILTINS and not binding.scope.holds_members:
            return False
        return self.collisions.allows(binding, text)

    def is_legal(self, name: Name, text: str) -> bool:
        return text.isidentifier() and text not in self.KEYWORDS

    def spell(self, name: Name, words: Sequence[str], camel_case: bool | None) -> str:
        marks = _MARKS.fullmatch(name.text)
        assert marks
        prefix, bare, suffix = marks.groups()
        return (prefix if bare else "") + self.join_words(name, bare, words, camel_case) + suffix

    def join_words(
        self, name: Name, bare: str, words: Sequence[str], camel_case: bool | None
    ) -> str:
        """`bare` is the name without marks such as `_` and `$`. Only its case counts."""
        if name.role is Role.CLASS:
            return pascal_case_of(words)
        is_shared = name.role in (Role.GLOBAL, Role.FIELD)
        if bare.isupper() and (is_shared or (name.role is Role.LOCAL and len(bare) > 3)):
            return snake_case_of(words).upper()
        if bare[:1].isupper() and (name.role.has_body or len(bare) > 1):
            return pascal_case_of(words)
        return snake_case_of(words) if camel_case is False else camel_case_of(words)

    def values_of(self, name: Name) -> list[range]:
        values = self.bindings[name].values
        nodes = (values[token].node for token in sorted(values))
        return [self.tokens_between(*node.byte_range) for node in nodes if node]

    def shapes_of(self, name: Name) -> set[Shape | None]:
        binding = self.bindings[name]
        if name.role.has_body:
            return {shape for each in binding.definitions for shape in self._results(each)}
        declared = binding.primary.type
        shapes = set(map(self._shape_taken, binding.values.values())) or {None}
        if declared is None:
            return shapes
        shape = self._shape_of_type(declared)
        return shapes if shapes == {Shape.ITEM} and shape is not Shape.COLLECTION else {shape}

    def _results(self, function: Definition) -> set[Shape | None]:
        if function.type:
            return {self._shape_of_type(function.type)}
        if function.body is None or function.body.is_bodiless or function.role is Role.CLASS:
            return {None}
        return self.inferred_results(function, function.body.results)

    def inferred_results(
        self, function: Definition, results: Sequence[Node | None]
    ) -> set[Shape | None]:
        """Of a function without a declared result. A stub's are unknown."""
        gaps = " ".join(self.gaps[function.token + 1 : function.end + 1]).split()
        if "yield" in gaps or (not results and ("throw" in gaps or gaps.count("\x01") < 2)):
            return {None}
        shapes = {self.VALUE_SHAPES.get(node.type) if node else Shape.NOTHING for node in results}
        return shapes or {Shape.NOTHING}

    def _shape_taken(self, value: Value) -> Shape | None:
        if value.taken is Taken.EACH_ITEM:
            return Shape.ITEM
        is_whole = value.node and value.taken is Taken.WHOLE
        return self.VALUE_SHAPES.get(value.node.type) if value.node and is_whole else None

    def _shape_of_type(self, node: Node) -> Shape | None:
        text = text_of(node).partition("<")[0].lstrip(": ")
        if text.endswith("[]"):
            return Shape.COLLECTION
        return self.TYPE_SHAPES.get(node.type) or self.TYPE_SHAPES.get(text)

    def is_used_as_collection(self, name: Name) -> bool:
        def is_such_use(token: int) -> bool:
            before, after = self.gaps[token].split()[-1:], self.gaps[token + 1].split()[:1]
            return (
                after in (["["], ["..."])
                or before in (["..."], ["of"], ["in"], ["range"], [":"])
                or not _COLLECTION_MEMBERS.isdisjoint(self.tokens[token + 1 : token + 2])
                or self.tokens[token - 1] in _COLLECTION_FUNCTIONS
            )

        return any(is_such_use(token) for token in name.occurrences if token != name.definition)

    def is_comment(self, offset: int) -> bool:
        return node_at(self.tree, offset).type.endswith("comment")

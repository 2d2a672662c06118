"""One walk over a syntax tree that fills the token stream and notes what binds and what refers.

Every node is visited in source order. A language's handler looks at a construct, says what the
identifiers in it will mean when the walk reaches them, and walks on.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from tree_sitter import Node

from naming_lint.languages.lexical.scopes import Binding, Definition, Kind, Scope, Value
from naming_lint.languages.nodes import parts_of, text_of
from naming_lint.languages.source import Role, Routine
from naming_lint.languages.stream import (
    BLOCK_END,
    MAX_DEPTH,
    STATEMENT,
    Stream,
    join_pieces,
    too_deep,
)

CALLED = "()"
"""The suffix of methods, where they have a namespace of their own."""

Handler = Callable[[Any, Node, Scope], None]

_PIECE = re.compile(rb"[A-Za-z]+|[-=]>|<-|::|\?[.?]|\+\+|--|&&|\|\||[-+*/|&:=!<>]=+|\.\.\.|[^\s;]")
_AS_IN_PYTHON = {b"this": b"self", b"'": b'"', b"`": b'"', b"===": b"==", b"!==": b"!="}
"""Spellings that differ between the languages but mean the same to the model."""


@lru_cache(maxsize=1 << 15)
def _normalise(gap: bytes) -> str:
    return join_pieces([_AS_IN_PYTHON.get(piece, piece) for piece in _PIECE.findall(gap)])


def handles[Method: Handler](node_types: str) -> Callable[[Method], Method]:
    def note(method: Method) -> Method:
        vars(method)["node_types"] = node_types
        return method

    return note


class Reference(NamedTuple):
    """An identifier that is looked up in the scopes around it."""

    suffix: str = ""
    value: Value | None = None


class Member(NamedTuple):
    """An identifier after a receiver."""

    holder: Scope | None
    """The receiver's members, if it is the method's own instance."""
    suffix: str = ""
    value: Value | None = None


class Label(NamedTuple):
    """An identifier that names no binding of this file."""

    is_key: bool = False


class Declaration(NamedTuple):
    definition: Definition
    value: Value | None


Meaning = Reference | Member | Label | Declaration
_PLAIN = Reference()


class Walker:
    # Each of these lists node types.
    REFERENCES: ClassVar[str] = ""
    LABELS: ClassVar[str] = ""
    """Identifiers that refer to nothing unless a handler says so."""
    LITERALS: ClassVar[str] = ""
    QUOTED: ClassVar[str] = ""
    """Literals with one quotation mark at each end."""
    IGNORED: ClassVar[str] = ""
    SEQUENCES: ClassVar[str] = ""
    """Their children are statements."""
    BLOCKS: ClassVar[str] = ""
    """Sequences with a scope of their own."""
    SCOPES: ClassVar[str] = ""
    """Other constructs with a scope of their own, such as a loop."""
    RETURNS: ClassVar[str] = ""

    DOCUMENTATION: ClassVar[bytes] = b"/**"
    """How a comment starts that describes the declaration after it."""
    _handlers: ClassVar[dict[str, Handler]]

    def __init_subclass__(cls) -> None:
        listed: list[tuple[str, Handler]] = [
            (cls.REFERENCES, cls._reference),
            (cls.LABELS, cls._label),
            (cls.LITERALS, cls._literal),
            (cls.QUOTED, cls._quoted),
            (cls.IGNORED, cls.skip),
            (cls.SEQUENCES, cls.statements),
            (cls.BLOCKS, cls._block),
            (cls.SCOPES, cls.scoped),
            (cls.RETURNS, cls._return),
            ("ERROR", cls._error),
        ]
        methods = (getattr(cls, name) for name in dir(cls))
        listed += [(each.node_types, each) for each in methods if hasattr(each, "node_types")]
        cls._handlers = {each: handler for types, handler in listed for each in types.split()}

    def __init__(self, code: bytes) -> None:
        self.stream = Stream(code, _normalise)
        self.module = Scope(Kind.MODULE, None)
        self.routines: list[Routine] = []
        self.definitions: list[Definition] = []
        self.references: list[tuple[int, Scope, Reference]] = []
        self.members: list[tuple[int, Scope, Member]] = []
        self.keys: list[int] = []
        self.broken: list[Node] = []
        self._meanings: dict[int, Meaning] = {}
        self._documentation: Node | None = None
        self._depth = 0

    def walk(self, root: Node) -> None:
        if root.is_error:
            self.broken.append(root)
        self.statements(root, self.module)
        self.stream.finish()

    def visit(self, node: Node, scope: Scope) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise too_deep()
        if handler := self._handlers.get(node.type):
            handler(self, node, scope)
        else:
            for child in node.named_children:
                self.visit(child, scope)
        self._depth -= 1

    def children(self, node: Node, scope: Scope) -> None:
        for child in node.named_children:
            self.visit(child, scope)

    def expect(self, identifier: Node | None, meaning: Meaning) -> None:
        if identifier and not identifier.child_count:
            self._meanings[identifier.start_byte] = meaning

    def is_expected(self, identifier: Node) -> bool:
        return identifier.start_byte in self._meanings

    def expect_labels(self, identifiers: Iterable[Node | None]) -> None:
        for identifier in identifiers:
            self.expect(identifier, Label())

    def declare(
        self,
        identifier: Node | None,
        role: Role | None,
        home: Scope,
        value: Value | None = None,
        visible_from: int = 0,
        suffix: str = "",
    ) -> Definition:
        """Without an identifier, as after a syntax error, the definition binds nothing."""
        definition = Definition(text_of(identifier), role, home)
        if identifier and definition.text and not identifier.child_count:
            self.bind(definition, visible_from, suffix)
            self.expect(identifier, Declaration(definition, value))
        return definition

    def bind(self, definition: Definition, visible_from: int = 0, suffix: str = "") -> Binding:
        home, key = definition.home, definition.text + suffix
        if key not in home.bindings:
            home.bindings[key] = Binding(home, suffix, visible_from)
        definition.binding = home.bindings[key]
        return definition.binding

    def stand_in(self, text: str, role: Role, home: Scope) -> Definition:
        """Something that holds names, but is none of the file's names itself."""
        return Definition(text, role, home, len(self.stream.tokens))

    def variable_role(self, scope: Scope) -> Role:
        home = scope.function()
        if home.holds_members:
            return Role.FIELD
        return Role.LOCAL if home.kind is Kind.FUNCTION else Role.GLOBAL

    def enter(self, scope: Scope, owner: Definition | None, body: Node | None) -> Scope:
        """The scope of a function. An outermost one starts a routine."""
        inner = self.open(Kind.FUNCTION, scope, owner)
        inner.body_at = body.start_byte if body else -1
        if inner.routine is None:
            self.routines.append(Routine(len(self.stream.tokens)))
            inner.routine = self.routines[-1]
        return inner

    def open(self, kind: Kind, scope: Scope, owner: Definition | None) -> Scope:
        inner = scope.inner(kind)
        if inner.holds_members:
            inner.instance = inner
        if owner:
            inner.owner, owner.body = owner, inner
            owner.summary = text_of(self._documentation).lstrip("/*").partition("@")[0]
            self._documentation = None
        return inner

    def close(self, inner: Scope) -> None:
        end = len(self.stream.tokens)
        if inner.owner:
            inner.owner.end = end
        if inner.routine and inner.parent and inner.parent.routine is None:
            inner.routine.end = end

    def walk_inside(self, node: Node, inner: Scope) -> None:
        self.children(node, inner)
        self.close(inner)

    def mean(self, token: int, scope: Scope, meaning: Meaning) -> None:
        if isinstance(meaning, Reference):
            self.references.append((token, scope, meaning))
        elif isinstance(meaning, Member):
            self.members.append((token, scope, meaning))
        elif isinstance(meaning, Declaration):
            definition, binding = meaning.definition, meaning.definition.binding
            assert binding
            definition.token = token
            binding.definitions.append(definition)
            self.definitions.append(definition)
            if meaning.value:
                binding.values[token] = meaning.value
        elif meaning.is_key:
            self.keys.append(token)

    def skip(self, node: Node, scope: Scope) -> None:
        self.stream.replace(*node.byte_range, b" ")

    def scoped(self, node: Node, scope: Scope) -> None:
        self.children(node, scope.inner(Kind.BLOCK))

    def statements(self, node: Node, scope: Scope) -> None:
        comments: list[Node] = []
        last_row = node.start_point.row if scope.parent else -1
        for child in node.named_children:
            if not child.is_extra or child.is_error:
                self._documentation = self._describing(comments, child) if comments else None
                self.stream.replace(child.start_byte, child.start_byte, STATEMENT)
                comments, last_row = [], child.end_point.row
            elif child.start_point.row > last_row:
                comments.append(child)
            self.visit(child, scope)
        self._documentation = None

    def _describing(self, comments: list[Node], statement: Node) -> Node | None:
        """The first of the documenting comments that stand directly above a statement."""
        found, row = None, statement.start_point.row
        for comment in reversed(comments):
            if comment.end_point.row + 1 < row:
                break
            if self.stream.code.startswith(self.DOCUMENTATION, comment.start_byte):
                found = comment
            row = comment.start_point.row
        return found

    def _block(self, node: Node, scope: Scope) -> None:
        is_shared = node.start_byte == scope.body_at or scope.holds_members
        self.block_within(node, scope if is_shared else scope.inner(Kind.BLOCK))

    def block_within(self, node: Node, scope: Scope) -> None:
        self.statements(node, scope)
        self.end_block(node)

    def end_block(self, node: Node) -> None:
        end = node.end_byte
        self.stream.replace(end - self.stream.code.endswith(b"}", 0, end), end, BLOCK_END)

    def _reference(self, node: Node, scope: Scope) -> None:
        self.mean(self.stream.identifier(node), scope, self._meanings.pop(node.start_byte, _PLAIN))

    def _label(self, node: Node, scope: Scope) -> None:
        token = self.stream.identifier(node)
        if (meaning := self._meanings.pop(node.start_byte, None)) is not None:
            self.mean(token, scope, meaning)

    def _literal(self, node: Node, scope: Scope) -> None:
        self.stream.literal(*node.byte_range)

    def _quoted(self, node: Node, scope: Scope) -> None:
        start, end = node.byte_range
        if end - start > 2:
            self.stream.literal(start + 1, end - 1)

    def _return(self, node: Node, scope: Scope) -> None:
        scope.function().results.append(next(iter(parts_of(node)), None))
        self.children(node, scope)

    def _error(self, node: Node, scope: Scope) -> None:
        self.broken.append(node)
        self.children(node, scope)

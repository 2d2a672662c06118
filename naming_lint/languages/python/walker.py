"""One walk over a syntax tree that fills the token stream and notes what binds and what refers."""

import unicodedata
from collections.abc import Callable

from tree_sitter import Node

from naming_lint.languages.nodes import text_of
from naming_lint.languages.python.gaps import normalise
from naming_lint.languages.python.scopes import Definition, Scope, ScopeKind
from naming_lint.languages.python.syntax import decorators_of, docstring_of
from naming_lint.languages.source import Role, Routine
from naming_lint.languages.stream import BLOCK_END, MAX_DEPTH, STATEMENT, Stream, too_deep

_UNPACKING = frozenset(
    {"pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern", "as_pattern_target"}
    | {"tuple", "list", "list_splat", "parenthesized_expression", "expression_list"}
)
_VARIABLE_ROLES = {ScopeKind.MODULE: Role.GLOBAL, ScopeKind.CLASS: Role.FIELD}
_SILENT_RECEIVERS = (b"self", b"cls")


def key_of(identifier: str) -> str:
    """Python compares identifiers in normal form KC."""
    return identifier if identifier.isascii() else unicodedata.normalize("NFKC", identifier)


class Walker:
    def __init__(self, code: bytes, root: Node) -> None:
        self.stream = Stream(code, normalise)
        self.module = Scope(ScopeKind.MODULE, None, root, None)
        self.routines: list[Routine] = []
        self.definitions: list[tuple[Scope, Definition]] = []
        self.references: list[tuple[int, Scope]] = []
        self.members: list[tuple[int, Scope, str | None, Node | None]] = []
        """Each `.member`: its token, its scope, a plain receiver, and its node if assigned."""
        self.keywords: list[int] = []
        self.broken: list[Node] = []
        self._depth = 0
        self._block(root, self.module)
        self.stream.finish()

    def visit(self, node: Node, scope: Scope) -> None:
        node_type = node.type
        if node_type == "identifier":
            self.references.append((self.stream.identifier(node), scope))
            return
        self._descend()
        if handler := _HANDLERS.get(node_type):
            handler(self, node, scope)
        else:
            for child in node.named_children:
                self.visit(child, scope)
        self._depth -= 1

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise too_deep()

    def _children(self, node: Node, scope: Scope) -> None:
        for child in node.named_children:
            self.visit(child, scope)

    def _define(
        self, node: Node, scope: Scope, role: Role | None, home: Scope | None = None
    ) -> Definition:
        definition = Definition(self.stream.identifier(node), node, role, scope)
        self.definitions.append((home or scope, definition))
        return definition

    def _target(self, node: Node, scope: Scope) -> None:
        node_type = node.type
        if node_type == "identifier":
            self._define(node, scope, _VARIABLE_ROLES.get(scope.kind, Role.LOCAL))
        elif node_type == "attribute":
            self._attribute(node, scope, assigned=True)
        elif node_type in _UNPACKING:
            self._descend()
            for child in node.named_children:
                self._target(child, scope)
            self._depth -= 1
        else:
            self.visit(node, scope)

    def _block(self, node: Node, scope: Scope) -> None:
        for statement in node.named_children:
            start, end = statement.byte_range
            if statement.type == "comment" or docstring_of(statement):
                self.stream.replace(start, end, b"")
            else:
                self.stream.replace(start, start, STATEMENT)
                self.visit(statement, scope)
        self.stream.replace(node.end_byte, node.end_byte, BLOCK_END)

    def _error(self, node: Node, scope: Scope) -> None:
        self.broken.append(node)
        self._children(node, scope)

    def _literal(self, node: Node, scope: Scope) -> None:
        self.stream.literal(*node.byte_range)

    def _label(self, node: Node, scope: Scope) -> None:
        """An identifier that names no binding of this file."""
        if node.type == "identifier":
            self.stream.identifier(node)
        else:
            for child in node.named_children:
                self._label(child, scope)

    def _attribute(self, node: Node, scope: Scope, assigned: bool = False) -> None:
        children = node.named_children
        holder, member = children[0], children[-1]
        receiver = holder.text if holder.type == "identifier" else None
        if receiver not in _SILENT_RECEIVERS:
            self.visit(holder, scope)
        if member.type == "identifier" and len(children) > 1:
            token = self.stream.identifier(member)
            plain = receiver.decode() if receiver else None
            self.members.append((token, scope, plain, member if assigned else None))

    def _keyword_argument(self, node: Node, scope: Scope) -> None:
        keyword, *rest = node.named_children
        self.keywords.append(self.stream.identifier(keyword))
        for child in rest:
            self.visit(child, scope)

    def _assignment(self, node: Node, scope: Scope) -> None:
        """Any statement whose first child is the target, `for` too."""
        target, *rest = node.named_children
        self._target(target, scope)
        for child in rest:
            self.visit(child, scope)

    def _walrus(self, node: Node, scope: Scope) -> None:
        target, *rest = node.named_children
        self._target(target, scope.statement_scope())
        for child in rest:
            self.visit(child, scope)

    def _declaration(self, node: Node, scope: Scope) -> None:
        for child in node.named_children:
            if child.type == "identifier" and scope.parent:
                scope.declared[key_of(text_of(child))] = node.type.removesuffix("_statement")
        self._children(node, scope)

    def _import(self, node: Node, scope: Scope) -> None:
        imported = {child.id for child in node.children_by_field_name("name")}
        for child in node.named_children:
            if child.id not in imported:
                self._label(child, scope)
                continue
            bound = child.child_by_field_name("alias") or child.named_children[0]
            for part in child.named_children:
                if part == bound:
                    self._define(part, scope, None)
                else:
                    self._label(part, scope)

    def _comprehension(self, node: Node, scope: Scope) -> None:
        inner = Scope(ScopeKind.COMPREHENSION, scope, node, scope.routine)
        iterable_scope = scope
        for child in node.named_children:
            if child.type != "for_in_clause":
                self.visit(child, inner)
                continue
            target = child.child_by_field_name("left")
            for part in child.named_children:
                if part == target:
                    self._target(part, inner)
                else:
                    self.visit(part, iterable_scope)
            iterable_scope = inner

    def _pattern(self, node: Node, scope: Scope) -> None:
        """In a `case`, a bare identifier captures, unless it is a class or a keyword."""
        self._descend()
        for position, child in enumerate(node.named_children):
            leads = position == 0
            if leads and node.type == "keyword_pattern":
                self._label(child, scope)
            elif child.type == "identifier":
                self._target(child, scope)
            elif child.type == "dotted_name":
                first, *members = child.named_children
                if members or (leads and node.type == "class_pattern"):
                    self.visit(first, scope)
                else:
                    self._target(first, scope)
                for member in members:
                    self._label(member, scope)
            elif child.type.endswith("_pattern"):
                self._pattern(child, scope)
            else:
                self.visit(child, scope)
        self._depth -= 1

    def _parameters(self, node: Node, outer: Scope, inner: Scope, in_method: bool) -> None:
        """Defaults and annotations are evaluated outside the function."""
        for parameter in node.named_children:
            if parameter.type == "identifier":
                target, rest = parameter, []
            elif parameter.type.endswith(("parameter", "splat_pattern")):
                target, *rest = parameter.named_children
            else:
                self.visit(parameter, outer)
                continue
            is_starred = "splat" in parameter.type or "splat" in target.type
            if target.type.endswith("splat_pattern"):
                target = target.named_children[0]
            if target.type != "identifier":
                self.visit(target, outer)
            elif in_method and not is_starred:
                inner.receiver = text_of(target)
                self.stream.replace(target.start_byte, target.end_byte, b"self")
                inner.binding(key_of(inner.receiver))
            else:
                self._define(target, inner, Role.PARAMETER)
            in_method = False
            for child in rest:
                self.visit(child, outer)

    def _type_parameters(self, node: Node, scope: Scope) -> None:
        for parameter in node.named_children:
            head, rest = parameter, list[Node]()
            while head.named_children:
                head, *siblings = head.named_children
                rest = siblings + rest
            if head.type == "identifier":
                self._define(head, scope, None)
            for child in rest:
                self.visit(child, scope)

    def _type_alias(self, node: Node, scope: Scope) -> None:
        left, *rest = node.named_children
        head = left.named_children[0] if left.named_children else left
        inner = Scope(ScopeKind.TYPE_PARAMETERS, scope, node, scope.routine)
        if head.type == "generic_type":
            self._target(head.named_children[0], scope)
            self._type_parameters(head.named_children[-1], inner)
        else:
            self._target(head, scope)
        for child in rest:
            self.visit(child, inner)

    def _lambda(self, node: Node, scope: Scope) -> None:
        inner = Scope(ScopeKind.FUNCTION, scope, node, scope.routine)
        for child in node.named_children:
            if child.type == "lambda_parameters":
                self._parameters(child, scope, inner, in_method=False)
            else:
                self.visit(child, inner)

    def _definition(self, node: Node, scope: Scope) -> None:
        """A `def` or a `class`, with its decorators."""
        tokens = self.stream.tokens
        statement = node.child_by_field_name("definition") or node
        is_class = statement.type == "class_definition"
        routine = scope.routine
        if routine is None and not is_class:
            self.routines.append(routine := Routine(len(tokens)))
        decorators = decorators_of(node)
        if statement != node:
            for child in node.named_children[:-1]:
                self.visit(child, scope)
        in_class = scope.kind is ScopeKind.CLASS
        role = Role.CLASS if is_class else Role.METHOD if in_class else Role.FUNCTION
        identifier, *parts = statement.named_children
        definition = self._define(identifier, scope, role)
        definition.is_stub = "overload" in decorators
        kind = ScopeKind.CLASS if is_class else ScopeKind.FUNCTION
        inner = definition.body = Scope(kind, scope, statement, routine, definition)
        for part in parts:
            if part.type == "type_parameter":
                scope = inner.parent = Scope(ScopeKind.TYPE_PARAMETERS, scope, part, routine)
                self._type_parameters(part, scope)
            elif part.type == "parameters":
                self._parameters(part, scope, inner, in_class and "staticmethod" not in decorators)
            elif part.type == "block":
                first = part.named_child(0) if part.named_child_count else None
                definition.summary = (first and docstring_of(first)) or ""
                self.visit(part, inner)
            else:
                self.visit(part, scope)
        definition.end = len(tokens)
        if routine and definition.scope.routine is None:
            routine.end = len(tokens)


_HANDLERS: dict[str, Callable[[Walker, Node, Scope], None]] = {
    node_type: handler
    for node_types, handler in [
        ("block", Walker._block),
        ("ERROR", Walker._error),
        ("string_content integer float", Walker._literal),
        ("attribute", Walker._attribute),
        ("keyword_argument", Walker._keyword_argument),
        ("assignment augmented_assignment for_statement", Walker._assignment),
        ("as_pattern_target", Walker._target),
        ("named_expression", Walker._walrus),
        ("global_statement nonlocal_statement", Walker._declaration),
        ("import_statement import_from_statement future_import_statement", Walker._import),
        ("list_comprehension set_comprehension", Walker._comprehension),
        ("dictionary_comprehension generator_expression", Walker._comprehension),
        ("case_pattern", Walker._pattern),
        ("type_alias_statement", Walker._type_alias),
        ("lambda", Walker._lambda),
        ("function_definition class_definition decorated_definition", Walker._definition),
    ]
    for node_type in node_types.split()
}

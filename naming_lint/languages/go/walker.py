"""What Go's constructs declare and refer to."""

import re

from tree_sitter import Node

from naming_lint.languages.lexical.scopes import Definition, Kind, Scope, Taken, Value
from naming_lint.languages.lexical.walker import Label, Member, Reference, Walker, handles
from naming_lint.languages.nodes import child_of_type, parts_of, text_of
from naming_lint.languages.source import Role

_WORD = re.compile(r"\w+")
_PATH_SUFFIX = re.compile(r"([-.]go)?([./]v\d+)?$")
_DIRECTIVE = re.compile(rb"(?m)^//(?:export|go:linkname|go:wasmexport) (\w+)")
_KEY_IN_TAG = re.compile(r'[":]([\w-]+)(?=[",;])')
_CALLED_BY_THE_TOOLS = re.compile(r"main|init|TestMain|Example([A-Z_]\w*)?")
_COLLECTIONS = ("map_type", "slice_type", "array_type", "implicit_length_array_type")


class GoWalker(Walker):
    REFERENCES = "identifier type_identifier package_identifier"
    LABELS = "field_identifier label_name"
    LITERALS = "int_literal float_literal imaginary_literal"
    QUOTED = "interpreted_string_literal raw_string_literal rune_literal"
    IGNORED = "comment package_clause"
    SEQUENCES = "statement_list var_spec_list const_declaration"
    BLOCKS = "field_declaration_list"
    SCOPES = (
        "if_statement for_statement expression_switch_statement expression_case type_case "
        "communication_case default_case"
    )
    RETURNS = "return_statement"
    DOCUMENTATION = b"//"

    def __init__(self, code: bytes) -> None:
        super().__init__(code)
        self.interfaces: list[Scope] = []
        self._types: dict[str, Scope] = {}
        self._receiver: Definition | None = None
        self._underlying: dict[str, Node | None] = {}
        self._literal_types: dict[int, Node | None] = {}
        """By where the braces open. An inner literal may leave its type out."""
        self._linked = {text.decode() for text in _DIRECTIVE.findall(code)}

    def walk(self, root: Node) -> None:
        """A literal may stand before the declaration of its type."""
        for declaration in root.named_children:
            for spec in parts_of(declaration) if declaration.type == "type_declaration" else ():
                text = text_of(spec.child_by_field_name("name"))
                self._underlying[text] = spec.child_by_field_name("type")
        super().walk(root)

    @handles("block")
    def _braces(self, node: Node, scope: Scope) -> None:
        inner = scope if node.start_byte == scope.body_at else scope.inner(Kind.BLOCK)
        self.children(node, inner)
        self.end_block(node)

    @handles("import_spec")
    def _import(self, node: Node, scope: Scope) -> None:
        path = _PATH_SUFFIX.sub("", text_of(node.child_by_field_name("path")).strip('"`'))
        text = text_of(node.child_by_field_name("name")) or re.split("[-/]", path)[-1]
        self.bind(Definition(text, None, scope))
        self.skip(node, scope)

    @handles("function_declaration func_literal method_elem")
    def _function(self, node: Node, scope: Scope) -> None:
        function = None
        if name := node.child_by_field_name("name"):
            function = self.declare(
                name, Role.METHOD if scope.holds_members else Role.FUNCTION, scope
            )
            function.is_fixed = (
                node.child_by_field_name("body") is None
                or function.text in self._linked
                or bool(_CALLED_BY_THE_TOOLS.fullmatch(function.text))
            )
        self.walk_inside(node, self._signature(node, scope, function))

    @handles("method_declaration")
    def _method(self, node: Node, scope: Scope) -> None:
        """The receiver reads as `self`, whatever it is called."""
        receivers = node.child_by_field_name("receiver") or node
        receiver = child_of_type(receivers, "parameter_declaration") or receivers
        type_name = _WORD.search(text_of(receiver.child_by_field_name("type")))
        members = self._members_of(type_name[0] if type_name else "")
        method = self.declare(node.child_by_field_name("name"), Role.METHOD, members)
        inner = self._signature(node, scope, method)
        inner.instance = members
        self._receiver = Definition(text_of(receiver.child_by_field_name("name")), None, inner)
        self.bind(self._receiver)
        for child in node.named_children:
            if child == receivers:
                self.stream.replace(*child.byte_range, b"(self)")
            else:
                self.visit(child, inner)
        self.close(inner)

    def _signature(self, node: Node, scope: Scope, function: Definition | None) -> Scope:
        body, result = node.child_by_field_name("body"), node.child_by_field_name("result")
        inner = self.enter(scope, function, body)
        visible_from = (body or node).start_byte
        lists = [(Role.PARAMETER, node.child_by_field_name("parameters")), (Role.LOCAL, result)]
        for role, parameters in lists:
            for parameter in parts_of(parameters):
                is_declaration = parameter.type.endswith("parameter_declaration")
                for name in parameter.children_by_field_name("name") if is_declaration else ():
                    definition = self._declare(name, role, inner, None, visible_from)
                    definition.type = parameter.child_by_field_name("type")
        if function:
            function.type = result
        return inner

    @handles("function_type")
    def _function_type(self, node: Node, scope: Scope) -> None:
        for parameters in node.named_children:
            for parameter in parts_of(parameters):
                if parameter.type.endswith("parameter_declaration"):
                    self.expect_labels(parameter.children_by_field_name("name"))
        self.children(node, scope)

    @handles("type_parameter_declaration")
    def _type_parameters(self, node: Node, scope: Scope) -> None:
        for name in node.children_by_field_name("name"):
            self.declare(name, None, scope)
        self.children(node, scope)

    @handles("type_spec type_alias")
    def _type(self, node: Node, scope: Scope) -> None:
        visible_from = node.start_byte if scope.parent else 0
        name = node.child_by_field_name("name")
        definition = self.declare(name, Role.CLASS, scope, visible_from=visible_from)
        members = self.open(Kind.OBJECT, scope, definition)
        if scope.parent is None:
            members = definition.body = self._members_of(definition.text)
            members.owner = definition
        members.body_at = (node.child_by_field_name("type") or node).start_byte
        self.walk_inside(node, members)

    @handles("struct_type interface_type")
    def _members(self, node: Node, scope: Scope) -> None:
        if node.start_byte != scope.body_at:
            scope = self.open(Kind.OBJECT, scope, None)
        if node.type == "interface_type":
            self.interfaces.append(scope)
            self.block_within(node, scope)
        else:
            self.children(node, scope)

    def _members_of(self, type_name: str) -> Scope:
        """A type's methods may stand before it, or in another file."""
        if type_name not in self._types:
            members = self._types[type_name] = self.module.inner(Kind.OBJECT)
            members.owner = self.stand_in(type_name, Role.CLASS, self.module)
        return self._types[type_name]

    @handles("field_declaration")
    def _field(self, node: Node, scope: Scope) -> None:
        names, declared = node.children_by_field_name("name"), node.child_by_field_name("type")
        for name in names:
            field = self._declare(name, Role.FIELD, scope, None, 0)
            field.type = declared
            field.is_fixed = _is_key(field.text, text_of(node.child_by_field_name("tag")))
        if not names:
            embedded = text_of(declared).partition("[")[0].rpartition(".")[2]
            self.bind(Definition(embedded, None, scope))
            if embedded.startswith("Unimplemented"):  # A gRPC service.
                scope.bases.append(embedded)
        self.children(node, scope)

    @handles("var_spec const_spec")
    def _variables(self, node: Node, scope: Scope) -> None:
        names = [each for each in node.children_by_field_name("name") if each.is_named]
        declared, values = node.child_by_field_name("type"), node.child_by_field_name("value")
        role, visible_from = self.variable_role(scope), node.end_byte if scope.parent else 0
        for name, value in zip(names, _values(values, len(names)), strict=True):
            self._declare(
                name, role, scope, value if values else None, visible_from
            ).type = declared
        if declared and values and text_of(names[0] if names else None) == "_":
            for word in _WORD.findall(text_of(values)):  # It asserts that a type has an interface.
                self._members_of(word).bases.append(text_of(declared))
        self.children(node, scope)

    @handles("short_var_declaration assignment_statement range_clause receive_statement")
    def _assignment(self, node: Node, scope: Scope) -> None:
        targets, right = (
            parts_of(node.child_by_field_name("left")),
            node.child_by_field_name("right"),
        )
        values = _values(right, len(targets))
        if node.type == "range_clause":
            values = [Value(right, Taken.PART), Value(right, Taken.EACH_ITEM), *values]
        declares = child_of_type(node, ":=")
        for target, value in zip(targets, values, strict=False):
            if declares and text_of(target) not in scope.bindings:
                self._declare(target, Role.LOCAL, scope, value, node.end_byte)
            else:
                self.expect(target, Reference(value=value))
        self.children(node, scope)

    @handles("type_switch_statement")
    def _type_switch(self, node: Node, scope: Scope) -> None:
        inner, subject = scope.inner(Kind.BLOCK), node.child_by_field_name("value")
        cases = inner.inner(Kind.BLOCK)
        for alias in parts_of(node.child_by_field_name("alias")):
            value = Value(subject, Taken.PART)
            self._declare(alias, Role.LOCAL, cases, value, (subject or node).end_byte)
        for child in node.named_children:
            self.visit(child, cases if child.type.endswith("_case") else inner)

    @handles("selector_expression")
    def _selector(self, node: Node, scope: Scope) -> None:
        operand, receiver = node.child_by_field_name("operand") or node, self._receiver
        is_own = (
            receiver is not None
            and operand.type == "identifier"
            and scope.lookup(text_of(operand), operand.start_byte) is receiver.binding
        )
        self.expect(node.child_by_field_name("field"), Member(scope.instance if is_own else None))
        for child in node.named_children:
            if is_own and child == operand:
                self.stream.replace(*child.byte_range, b"self")
            else:
                self.visit(child, scope)

    @handles("qualified_type")
    def _qualified_type(self, node: Node, scope: Scope) -> None:
        self.expect(node.child_by_field_name("name"), Label())
        self.children(node, scope)

    @handles("composite_literal")
    def _typed_literal(self, node: Node, scope: Scope) -> None:
        body = node.child_by_field_name("body") or node
        self._literal_types[body.start_byte] = node.child_by_field_name("type")
        self.children(node, scope)

    @handles("literal_value")
    def _composite(self, node: Node, scope: Scope) -> None:
        """A key is an expression in a map, and a field's name in a struct."""
        declared = self._literal_types.pop(node.start_byte, None)
        text = text_of(declared).lstrip("*").partition("[")[0]
        underlying = self._underlying.get(text, declared)
        if underlying and underlying.type in _COLLECTIONS:
            item = parts_of(underlying)[-1]
            for element in parts_of(node):
                self._literal_types[
                    (element.child_by_field_name("value") or element).start_byte
                ] = item
        else:
            members = self._members_of(text) if text in self._underlying else None
            for element in node.named_children:
                for key in parts_of(element.child_by_field_name("key")):
                    # Another package's fields are exported, so this is a map such as `gin.H`.
                    if not ("." in text and text_of(key)[:1].islower()):
                        self.expect(key, Member(members) if members else Label(is_key=True))
        self.children(node, scope)

    def _declare(
        self, name: Node, role: Role, scope: Scope, value: Value | None, visible_from: int
    ) -> Definition:
        is_blank = text_of(name) == "_"
        return self.declare(None if is_blank else name, role, scope, value, visible_from)


def _is_key(field: str, tag: str) -> bool:
    """Whether an encoder writes the field under its own name."""
    keys = (re.sub("[-_]", "", key).lower() for key in _KEY_IN_TAG.findall(tag))
    return field == "XMLName" or ':",' in tag or field.replace("_", "").lower() in keys


def _values(right: Node | None, count: int) -> list[Value]:
    parts = parts_of(right) if right and right.type == "expression_list" else []
    if len(parts) == count:
        return [Value(part) for part in parts]
    return [Value(right, Taken.PART)] * count

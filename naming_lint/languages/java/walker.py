"""What Java's constructs declare and refer to."""

from tree_sitter import Node

from naming_lint.languages.exemptions import UNKNOWN_BASE
from naming_lint.languages.java.modifiers import is_read, maps_fields, may_be_read, modifiers_of
from naming_lint.languages.lexical.scopes import Definition, Kind, Scope, Taken, Value
from naming_lint.languages.lexical.walker import CALLED, Label, Member, Reference, Walker, handles
from naming_lint.languages.nodes import child_of_type, parts_of, text_of
from naming_lint.languages.source import Role

_EMPTY_BASES = frozenset({"Object", "Serializable", "Cloneable"})
CALLED_BY_THE_PLATFORM = frozenset(
    """toString equals hashCode clone finalize main premain agentmain readObject readObjectNoData
    readResolve writeObject writeReplace""".split()
)
_READ_BY_THE_PLATFORM = frozenset({"serialVersionUID", "serialPersistentFields", "CREATOR"})


class JavaWalker(Walker):
    REFERENCES = "identifier type_identifier"
    LITERALS = (
        "decimal_integer_literal hex_integer_literal octal_integer_literal binary_integer_literal "
        "decimal_floating_point_literal hex_floating_point_literal"
    )
    QUOTED = "string_literal character_literal"
    IGNORED = "line_comment block_comment import_declaration package_declaration module_declaration"
    SEQUENCES = "switch_block_statement_group enum_body_declarations"
    BLOCKS = "block constructor_body switch_block enum_body interface_body annotation_type_body"
    SCOPES = "for_statement catch_clause try_with_resources_statement switch_rule"
    RETURNS = "return_statement"

    def __init__(self, code: bytes) -> None:
        super().__init__(code)
        self._mapped: set[Scope] = set()
        """The classes whose fields may be keys or columns."""

    @handles(
        "class_declaration interface_declaration enum_declaration record_declaration "
        "annotation_type_declaration"
    )
    def _class(self, node: Node, scope: Scope) -> None:
        definition = self.declare(node.child_by_field_name("name"), Role.CLASS, scope)
        members = self.open(Kind.CLASS, scope, definition)
        members.bases = [base for base in _bases_of(node) if base not in _EMPTY_BASES]
        members.body_at = (node.child_by_field_name("body") or node).start_byte
        if maps_fields(modifiers_of(node)):
            self._mapped.add(members)
        self.walk_inside(node, members)

    @handles("class_body")
    def _class_body(self, node: Node, scope: Scope) -> None:
        if node.start_byte != scope.body_at:  # An anonymous class.
            scope = self.open(Kind.CLASS, scope, None)
            scope.bases = [UNKNOWN_BASE]
        self.block_within(node, scope)

    @handles("method_declaration annotation_type_element_declaration")
    def _method(self, node: Node, scope: Scope) -> None:
        name, body = node.child_by_field_name("name"), node.child_by_field_name("body")
        method = self.declare(name, Role.METHOD, scope, suffix=CALLED)
        method.declaration, method.type = node, node.child_by_field_name("type")
        modifiers = modifiers_of(node)
        method.is_override = "@Override" in modifiers or method.text in CALLED_BY_THE_PLATFORM
        method.is_fixed = body is None or is_read(modifiers)
        method.is_doubtful = may_be_read(modifiers)
        self.walk_inside(node, self.enter(scope, method, body))

    @handles("constructor_declaration compact_constructor_declaration")
    def _constructor(self, node: Node, scope: Scope) -> None:
        owner = self.stand_in("constructor", Role.METHOD, scope)
        self.walk_inside(node, self.enter(scope, owner, node.child_by_field_name("body")))

    @handles("static_initializer")
    def _initialiser(self, node: Node, scope: Scope) -> None:
        self.walk_inside(node, self.enter(scope, None, child_of_type(node, "block")))

    @handles("block")
    def _block_or_initialiser(self, node: Node, scope: Scope) -> None:
        if scope.holds_members:
            inner = self.enter(scope, None, node)
            self.block_within(node, inner)
            self.close(inner)
        else:
            self._block(node, scope)

    @handles("lambda_expression")
    def _lambda(self, node: Node, scope: Scope) -> None:
        inner = self.enter(scope, None, node.child_by_field_name("body"))
        parameters = node.child_by_field_name("parameters") or node
        for each in parts_of(parameters) or [parameters]:
            if each.type == "identifier":
                self.declare(each, Role.PARAMETER, inner, visible_from=each.start_byte)
        self.walk_inside(node, inner)

    @handles("formal_parameter spread_parameter")
    def _parameter(self, node: Node, scope: Scope) -> None:
        """A record's components are its fields."""
        holder = child_of_type(node, "variable_declarator") or node
        role = Role.FIELD if scope.holds_members else Role.PARAMETER
        definition = self._variable(node, holder.child_by_field_name("name"), role, scope)
        definition.is_fixed = may_be_read(modifiers_of(node))
        definition.is_doubtful = role is Role.FIELD
        self.children(node, scope)

    @handles("local_variable_declaration field_declaration constant_declaration")
    def _variables(self, node: Node, scope: Scope) -> None:
        role = Role.FIELD if scope.holds_members else Role.LOCAL
        modifiers = modifiers_of(node)
        is_mapped = scope in self._mapped and "static" not in modifiers
        for declarator in node.children_by_field_name("declarator"):
            value = declarator.child_by_field_name("value")
            name = declarator.child_by_field_name("name")
            definition = self._variable(node, name, role, scope, Value(value) if value else None)
            definition.is_fixed = is_read(modifiers) or definition.text in _READ_BY_THE_PLATFORM
            definition.is_doubtful = is_mapped or may_be_read(modifiers)
            if declarator.child_by_field_name("dimensions"):
                definition.type = declarator
        self.children(node, scope)

    @handles("catch_formal_parameter resource")
    def _local(self, node: Node, scope: Scope) -> None:
        value = Value(node.child_by_field_name("value"))
        self._variable(node, node.child_by_field_name("name"), Role.LOCAL, scope, value)
        self.children(node, scope)

    @handles("enhanced_for_statement")
    def _for_each(self, node: Node, scope: Scope) -> None:
        inner, items = scope.inner(Kind.BLOCK), node.child_by_field_name("value")
        name, visible_from = node.child_by_field_name("name"), (items or node).end_byte
        value = Value(items, Taken.EACH_ITEM)
        definition = self.declare(name, Role.LOCAL, inner, value, visible_from)
        definition.type, definition.declaration = node.child_by_field_name("type"), node
        self.children(node, inner)

    @handles("instanceof_expression type_pattern record_pattern_component")
    def _pattern(self, node: Node, scope: Scope) -> None:
        """The variable's real scope follows the control flow. The block around it stands in."""
        is_test = node.type == "instanceof_expression"
        name = node.child_by_field_name("name") if is_test else child_of_type(node, "identifier")
        if name and not scope.holds_members:
            value = Value(node.child_by_field_name("left"), Taken.PART)
            self._variable(node, name, Role.LOCAL, scope, value).type = name.prev_named_sibling
        self.children(node, scope)

    @handles("enum_constant")
    def _constant(self, node: Node, scope: Scope) -> None:
        self.declare(node.child_by_field_name("name"), Role.FIELD, scope).is_doubtful = True
        self.children(node, scope)

    @handles("type_parameter")
    def _type_parameter(self, node: Node, scope: Scope) -> None:
        self.declare(child_of_type(node, "type_identifier"), None, scope)
        self.children(node, scope)

    @handles("assignment_expression")
    def _assignment(self, node: Node, scope: Scope) -> None:
        target, is_plain = node.child_by_field_name("left"), child_of_type(node, "=")
        value = Value(node.child_by_field_name("right"), Taken.WHOLE if is_plain else Taken.PART)
        if target and target.type == "field_access":
            self._field_access(target, scope, value)
            for child in node.named_children[1:]:
                self.visit(child, scope)
        else:
            self.expect(target, Reference(value=value))
            self.children(node, scope)

    @handles("field_access")
    def _field_access(self, node: Node, scope: Scope, value: Value | None = None) -> None:
        holder = _own_members(node.child_by_field_name("object"), scope)
        self.expect(node.child_by_field_name("field"), Member(holder, value=value))
        self.children(node, scope)

    @handles("method_invocation")
    def _call(self, node: Node, scope: Scope) -> None:
        receiver = node.child_by_field_name("object")
        meaning = Member(_own_members(receiver, scope), CALLED) if receiver else Reference(CALLED)
        self.expect(node.child_by_field_name("name"), meaning)
        self.children(node, scope)

    @handles("method_reference")
    def _method_reference(self, node: Node, scope: Scope) -> None:
        receiver, *rest = parts_of(node)
        if rest:
            self.expect(rest[-1], Member(_own_members(receiver, scope), CALLED))
        self.children(node, scope)

    @handles("scoped_type_identifier")
    def _qualified_type(self, node: Node, scope: Scope) -> None:
        """The `sql` of `java.sql.Date` is no variable."""
        self.expect_labels(each for each in node.named_children if text_of(each).islower())
        self.children(node, scope)

    @handles("element_value_pair labeled_statement break_statement continue_statement")
    def _labelled(self, node: Node, scope: Scope) -> None:
        self.expect(child_of_type(node, "identifier"), Label())
        self.children(node, scope)

    def _variable(
        self, node: Node, name: Node | None, role: Role, scope: Scope, value: Value | None = None
    ) -> Definition:
        visible_from = name.start_byte if name and role is not Role.FIELD else 0
        definition = self.declare(name, role, scope, value, visible_from)
        definition.declaration, declared = node, node.child_by_field_name("type")
        definition.type = None if text_of(declared) == "var" else declared
        return definition


def _own_members(receiver: Node | None, scope: Scope) -> Scope | None:
    return scope.instance if receiver and receiver.type == "this" else None


def _bases_of(node: Node) -> list[str]:
    bases = []
    for clause in node.named_children:
        if clause.type in ("superclass", "super_interfaces", "extends_interfaces"):
            for base in parts_of(child_of_type(clause, "type_list") or clause):
                bases.append(text_of(base).partition("<")[0].rpartition(".")[2].strip())
    return bases

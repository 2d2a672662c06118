"""What TypeScript's own constructs declare."""

from tree_sitter import Node

from naming_lint.languages.javascript.walker import JavaScriptWalker
from naming_lint.languages.lexical.scopes import Definition, Kind, Scope, Value
from naming_lint.languages.lexical.walker import Label, handles
from naming_lint.languages.nodes import child_of_type, parts_of, text_of
from naming_lint.languages.source import Role


class TypeScriptWalker(JavaScriptWalker):
    BLOCKS = f"{JavaScriptWalker.BLOCKS} interface_body"
    IGNORED = f"{JavaScriptWalker.IGNORED} ambient_declaration"  # It describes other code.

    @handles("interface_declaration type_alias_declaration enum_declaration")
    def _type(self, node: Node, scope: Scope) -> None:
        definition = self.declare(node.child_by_field_name("name"), Role.CLASS, scope)
        members = self.open(Kind.OBJECT, scope, definition)
        members.bases = _type_names(child_of_type(node, "extends_type_clause"))
        members.body_at = (node.child_by_field_name("value") or node).start_byte
        self.walk_inside(node, members)

    @handles("object_type")
    def _object_type(self, node: Node, scope: Scope) -> None:
        is_named = node.start_byte == scope.body_at
        self.children(node, scope if is_named else scope.inner(Kind.OBJECT))

    @handles("enum_body")
    def _enum(self, node: Node, scope: Scope) -> None:
        for member in parts_of(node):
            name = member.child_by_field_name("name") or member
            if name.type == "property_identifier":
                self.declare(name, Role.FIELD, scope).is_doubtful = True
        self.children(node, scope)

    @handles("property_signature")
    def _property(self, node: Node, scope: Scope) -> None:
        """A type's properties often describe data that comes from elsewhere."""
        name = node.child_by_field_name("name")
        if name and name.type == "property_identifier":
            self.declare(name, Role.FIELD, scope).is_fixed = True
        self.children(node, scope)

    @handles("function_type constructor_type call_signature construct_signature")
    def _signature(self, node: Node, scope: Scope) -> None:
        inner = scope.inner(Kind.BLOCK)
        self._declare_pattern(node.child_by_field_name("parameters"), None, inner, None)
        self.children(node, inner)

    @handles("type_parameter index_signature mapped_type_clause nested_type_identifier")
    def _labelled(self, node: Node, scope: Scope) -> None:
        self.expect(node.child_by_field_name("name"), Label())
        self.children(node, scope)

    def declare_variable(
        self, target: Node, role: Role | None, home: Scope, value: Value | None
    ) -> Definition:
        """`constructor(private size)` declares a field, which the constructor sees directly."""
        holder, members = target.parent, home.instance
        if members and child_of_type(
            holder, "accessibility_modifier", "override_modifier", "readonly"
        ):
            definition = super().declare_variable(target, Role.FIELD, members, value)
            definition.is_override = child_of_type(holder, "override_modifier") is not None
            self._note_access(holder, definition)
            if definition.binding:
                home.bindings[definition.text] = definition.binding
        else:
            definition = super().declare_variable(target, role, home, value)
        definition.type = child_of_type(holder, "type_annotation")
        definition.is_fixed |= child_of_type(holder, "decorator") is not None
        return definition

    def describe_member(self, node: Node, member: Definition) -> None:
        super().describe_member(node, member)
        member.is_override = child_of_type(node, "override_modifier") is not None
        is_described = node.type == "method_signature" and member.home not in self.classes
        member.is_fixed = is_described or child_of_type(node, "declare") is not None
        self._note_access(node, member)

    def _note_access(self, node: Node | None, member: Definition) -> None:
        if text_of(child_of_type(node, "accessibility_modifier")) == "private":
            self.private.add(member)

    def bases_in(self, heritage: Node | None) -> list[str]:
        return [base for clause in parts_of(heritage) for base in _type_names(clause)]


def _type_names(clause: Node | None) -> list[str]:
    bases = (each for each in parts_of(clause) if each.type != "type_arguments")
    return [text_of(base).partition("<")[0][:200] for base in bases]

"""What JavaScript's constructs declare and refer to."""

from tree_sitter import Node

from naming_lint.languages.exemptions import UNKNOWN_BASE
from naming_lint.languages.javascript.syntax import is_wrapper, targets_of
from naming_lint.languages.lexical.scopes import Binding, Definition, Kind, Scope, Taken, Value
from naming_lint.languages.lexical.walker import Label, Member, Reference, Walker, handles
from naming_lint.languages.nodes import child_of_type, parts_of, text_of
from naming_lint.languages.source import Role, Routine

_FUNCTIONS = ("arrow_function", "function_expression", "generator_function")
_SHORTHAND = "shorthand_property_identifier_pattern"


class JavaScriptWalker(Walker):
    REFERENCES = f"identifier type_identifier {_SHORTHAND}"
    LABELS = "property_identifier statement_identifier"
    LITERALS = "number string_fragment"
    QUOTED = "string regex"
    IGNORED = "comment html_comment hash_bang_line escape_sequence html_character_reference"
    BLOCKS = "statement_block switch_body class_body"
    SEQUENCES = "switch_case switch_default"
    SCOPES = "for_statement"
    RETURNS = "return_statement"
    DOCUMENTATION = b"/"

    def __init__(self, code: bytes) -> None:
        super().__init__(code)
        self.shorthands: set[int] = set()
        """The tokens that are both a key and a variable."""
        self.tags: set[int] = set()
        """The tokens that JSX takes for components only because they start with a capital."""
        self.classes: set[Scope] = set()
        self.private: set[Definition] = set()
        """The members that a modifier hides from other classes."""
        self._holders: dict[tuple[Routine | None, str], Scope] = {}
        self._class_names: dict[Node, Definition] = {}
        """For the classes that take their name from a variable."""
        self._aliases: dict[Binding, Scope] = {}
        """The members behind `self` after `var self = this`, and behind a class's own name."""

    @handles("import_clause import_require_clause")
    def _import(self, node: Node, scope: Scope) -> None:
        for part in parts_of(node):
            for each in parts_of(part) if part.type == "named_imports" else [part]:
                *foreign, bound = parts_of(each) or [each]
                self.expect_labels(foreign)
                if bound.type == "identifier":
                    self.declare(bound, None, scope)
        self.children(node, scope)

    @handles("export_specifier")
    def _export(self, node: Node, scope: Scope) -> None:
        self.expect(node.child_by_field_name("alias"), Label())
        self.children(node, scope)

    @handles("function_declaration generator_function_declaration function_signature")
    def _declared_function(self, node: Node, scope: Scope) -> None:
        function = self.declare(node.child_by_field_name("name"), Role.FUNCTION, scope)
        inner = self._enter_function(node, scope, function)
        if function.text[:1].isupper():  # It may be a constructor.
            inner.instance = self._holder(node.child_by_field_name("name"), scope)
        self.walk_inside(node, inner)

    @handles(" ".join(_FUNCTIONS))
    def _function_value(self, node: Node, scope: Scope) -> None:
        name, function = node.child_by_field_name("name"), None
        if scope.routine is None and is_wrapper(node):
            inner = scope.inner(Kind.MODULE)
            inner.body_at = (node.child_by_field_name("body") or node).start_byte
            self.declare(name, None, inner)
            self._declare_parameters(node, inner)
            self.children(node, inner)
            return
        # In `const Row = memo(function Row() {})`, the second `Row` is the first again.
        if name and not scope.lookup(text_of(name), name.start_byte):
            scope = scope.inner(Kind.BLOCK)
            function = self.declare(name, Role.FUNCTION, scope)
        self.walk_inside(node, self._enter_function(node, scope, function))

    def _named_function(self, node: Node, value: Node, scope: Scope, function: Definition) -> None:
        """A function that takes its name from the variable or property that it is given to."""
        around, own_name = scope, value.child_by_field_name("name")
        if own_name:
            around = scope.inner(Kind.BLOCK)
            if function.binding and function.text == text_of(own_name):
                around.bindings[function.text] = function.binding
                self.expect(own_name, Member(function.home))
            else:
                self.declare(own_name, None, around)
        inner = self._enter_function(value, around, function)
        for child in node.named_children:
            if child == value:
                self.children(value, inner)
            else:
                self.visit(child, scope)
        self.close(inner)

    def _enter_function(self, node: Node, scope: Scope, function: Definition | None) -> Scope:
        body = node.child_by_field_name("body")
        inner = self.enter(scope, function, body)
        if function:
            function.type = node.child_by_field_name("return_type")
        if function and function.home.holds_members and node.type != "arrow_function":
            inner.instance = function.home
        elif node.type != "arrow_function":
            inner.instance = None
        elif body and body.type != "statement_block":
            inner.results.append(body)
        self._declare_parameters(node, inner)
        return inner

    def _declare_parameters(self, node: Node, inner: Scope) -> None:
        listed = node.child_by_field_name("parameters") or node.child_by_field_name("parameter")
        self._declare_pattern(listed, Role.PARAMETER, inner, Value(None))

    def _declare_pattern(
        self, pattern: Node | None, role: Role | None, home: Scope, value: Value | None
    ) -> None:
        for target in targets_of(pattern):
            is_whole = value is None or target == pattern
            taken = value if is_whole or value is None else Value(value.node, Taken.PART)
            if target.type in ("identifier", _SHORTHAND):
                self.declare_variable(target, role, home, taken)

    def declare_variable(
        self, target: Node, role: Role | None, home: Scope, value: Value | None
    ) -> Definition:
        definition = self.declare(target, role, home, value)
        definition.is_fixed = target.type == _SHORTHAND
        definition.declaration = target
        return definition

    @handles("lexical_declaration variable_declaration")
    def _variables(self, node: Node, scope: Scope) -> None:
        home = scope.function() if node.type == "variable_declaration" else scope
        for declarator in node.named_children:
            name = declarator.child_by_field_name("name")
            value = declarator.child_by_field_name("value")
            role = None if value and self._is_import(value) else self.variable_role(home)
            if name is None or value is None or name.type != "identifier":
                self._declare_pattern(name, role, home, Value(value) if value else None)
            elif value.type in _FUNCTIONS:
                function = self.declare(name, Role.FUNCTION, home)
                self._named_function(declarator, value, scope, function)
                continue
            elif value.type == "class" and not value.child_by_field_name("name"):
                self._class_names[value] = self.declare(name, Role.CLASS, home)
            else:
                binding = self.declare_variable(name, role, home, Value(value)).binding
                if binding and value.type == "this" and scope.instance:
                    self._aliases[binding] = scope.instance
            self.visit(declarator, scope)

    def _is_import(self, value: Node) -> bool:
        return self.stream.code.startswith((b"require(", b"await import("), value.start_byte)

    @handles("for_in_statement")
    def _for_each(self, node: Node, scope: Scope) -> None:
        inner, left = scope.inner(Kind.BLOCK), node.child_by_field_name("left")
        taken = Taken.EACH_ITEM if child_of_type(node, "of") else Taken.PART
        value = Value(node.child_by_field_name("right"), taken)
        if keyword := node.child_by_field_name("kind"):
            home = scope.function() if keyword.type == "var" else inner
            self._declare_pattern(left, self.variable_role(home), home, value)
        else:
            self._assign(left, value)
        self.children(node, inner)

    @handles("catch_clause")
    def _catch(self, node: Node, scope: Scope) -> None:
        inner = scope.inner(Kind.BLOCK)
        inner.body_at = (node.child_by_field_name("body") or node).start_byte
        self._declare_pattern(
            node.child_by_field_name("parameter"), self.variable_role(scope), inner, None
        )
        self.children(node, inner)

    @handles("assignment_expression augmented_assignment_expression")
    def _assignment(self, node: Node, scope: Scope) -> None:
        left, right = node.child_by_field_name("left"), node.child_by_field_name("right")
        is_plain = node.type == "assignment_expression"
        value = Value(right, Taken.WHOLE if is_plain else Taken.PART)
        if left is None or left.type != "member_expression":
            self._assign(left, value)
            self.children(node, scope)
            return
        receiver, member = left.child_by_field_name("object"), left.child_by_field_name("property")
        members = self._members_behind(receiver, member, scope)
        if right and right.type in _FUNCTIONS and text_of(member) != "exports":
            owner = scope.function().owner
            is_in_constructor = owner and owner.role is Role.FUNCTION
            home = members if members and not is_in_constructor else self._holder(receiver, scope)
            if home.routine is scope.routine:
                self._named_function(node, right, scope, self.declare(member, Role.METHOD, home))
                return
        if is_plain and members and text_of(member) not in members.bindings:
            self.declare(member, Role.FIELD, members, value)
        else:
            self.expect(member, Member(members, value=value))
        self.children(node, scope)

    def _holder(self, receiver: Node | None, scope: Scope) -> Scope:
        """The members that `Thing.prototype.member = ...` and the like add to an object."""
        path = text_of(receiver)[:200]
        text = path.removesuffix(".prototype").rpartition(".")[2]
        if (scope.routine, text) not in self._holders:
            members = self._holders[scope.routine, text] = scope.inner(Kind.OBJECT)
            is_name = text.isidentifier() and text != "this"
            members.owner = self.stand_in(text if is_name else "", Role.CLASS, scope)
            members.bases = [] if text == "exports" else [UNKNOWN_BASE]
        return self._holders[scope.routine, text]

    def _assign(self, pattern: Node | None, value: Value) -> None:
        for target in targets_of(pattern):
            taken = value if target == pattern else Value(value.node, Taken.PART)
            self.expect(target, Reference(value=taken))

    @handles("member_expression")
    def _member(self, node: Node, scope: Scope) -> None:
        member = node.child_by_field_name("property")
        if member and not self.is_expected(member):
            receiver = node.child_by_field_name("object")
            self.expect(member, Member(self._members_behind(receiver, member, scope)))
        self.children(node, scope)

    @handles("private_property_identifier")
    def _private(self, node: Node, scope: Scope) -> None:
        """It needs no receiver in `#size in other`."""
        if not self.is_expected(node):
            self.expect(node, Member(self._members_behind(None, node, scope)))
        self._label(node, scope)

    def _members_behind(
        self, receiver: Node | None, member: Node | None, scope: Scope
    ) -> Scope | None:
        if member and member.type == "private_property_identifier":
            return next((each for each in scope.outwards() if each in self.classes), None)
        if receiver and receiver.type == "identifier":
            binding = scope.lookup(text_of(receiver), receiver.start_byte)
            return self._aliases.get(binding) if binding and scope.routine else None
        return scope.instance if receiver and receiver.type == "this" else None

    @handles("shorthand_property_identifier")
    def _shorthand(self, node: Node, scope: Scope) -> None:
        self.shorthands.add(len(self.stream.tokens))
        self._reference(node, scope)

    @handles("class_declaration abstract_class_declaration class")
    def _class(self, node: Node, scope: Scope) -> None:
        name, definition = node.child_by_field_name("name"), self._class_names.pop(node, None)
        if name and node.type != "class":
            definition = self.declare(name, Role.CLASS, scope)
        elif name:
            scope = scope.inner(Kind.BLOCK)
            definition = self.declare(name, Role.CLASS, scope)
        members = self.open(Kind.OBJECT, scope, definition)
        members.bases = self.bases_in(child_of_type(node, "class_heritage"))
        self.classes.add(members)
        if definition and definition.binding:
            self._aliases[definition.binding] = members
        self._reserve(node.child_by_field_name("body"), members)
        self.walk_inside(node, members)

    def _reserve(self, body: Node | None, members: Scope) -> None:
        """`this.draw = this.draw.bind(this)` makes no field of a member that comes later."""
        for member in parts_of(body):
            names = map(member.child_by_field_name, ("key", "name", "property"))
            name = next(filter(None, names), member)
            if name.type.endswith("property_identifier") and text_of(name) != "constructor":
                self.bind(Definition(text_of(name), None, members))

    def bases_in(self, heritage: Node | None) -> list[str]:
        return [text_of(base)[:200] for base in parts_of(heritage)]

    @handles("class_static_block")
    def _static_block(self, node: Node, scope: Scope) -> None:
        self.walk_inside(node, self.enter(scope, None, node.child_by_field_name("body")))

    @handles("object")
    def _object(self, node: Node, scope: Scope) -> None:
        """Whoever receives an object may dictate its methods."""
        members = scope.inner(Kind.OBJECT)
        members.bases = [UNKNOWN_BASE]
        self._reserve(node, members)
        for child in node.named_children:
            key, value = child.child_by_field_name("key"), child.child_by_field_name("value")
            if child.type == "method_definition":
                self.visit(child, members)
            elif key and value and key.type == "property_identifier" and value.type in _FUNCTIONS:
                self._named_function(child, value, scope, self.declare(key, Role.METHOD, members))
            else:
                self.expect(key, Label(is_key=True))
                self.visit(child, scope)

    @handles("pair_pattern jsx_attribute")
    def _keyed(self, node: Node, scope: Scope) -> None:
        self.expect(child_of_type(node, "property_identifier"), Label(is_key=True))
        self.children(node, scope)

    @handles("method_definition method_signature abstract_method_signature")
    def _method(self, node: Node, scope: Scope) -> None:
        name = node.child_by_field_name("name")
        if name and name.type.endswith("property_identifier") and text_of(name) != "constructor":
            method = self.declare(name, Role.METHOD, scope)
            self.describe_member(node, method)
        else:
            method = self.stand_in(
                "constructor" if text_of(name) == "constructor" else "", Role.METHOD, scope
            )
        self.walk_inside(node, self._enter_function(node, scope, method))

    @handles("field_definition public_field_definition")
    def _field(self, node: Node, scope: Scope) -> None:
        name = node.child_by_field_name("property") or node.child_by_field_name("name")
        value = node.child_by_field_name("value")
        if name is None or not name.type.endswith("property_identifier"):
            self.children(node, scope)
        elif value and value.type in _FUNCTIONS:
            method = self.declare(name, Role.METHOD, scope)
            self.describe_member(node, method)
            self._named_function(node, value, scope, method)
        else:
            field = self.declare(name, Role.FIELD, scope, Value(value) if value else None)
            field.type = node.child_by_field_name("type")
            self.describe_member(node, field)
            self.children(node, scope)

    def describe_member(self, node: Node, member: Definition) -> None:
        previous = node.prev_named_sibling
        is_decorated = child_of_type(node, "decorator") or (
            previous and previous.type == "decorator"
        )
        member.is_doubtful = bool(is_decorated)

    @handles("jsx_opening_element jsx_closing_element jsx_self_closing_element")
    def _tag(self, node: Node, scope: Scope) -> None:
        """`<div>` is no variable, but `<Div>` is."""
        name = node.child_by_field_name("name")
        if text_of(name)[:1].islower():
            self.expect(name, Label())
        elif name and name.type == "identifier":
            self.tags.add(len(self.stream.tokens))
        self.children(node, scope)

    @handles("jsx_text")
    def _text(self, node: Node, scope: Scope) -> None:
        if words := text_of(node).split():
            self.stream.add(*node.byte_range, " ".join(words[:20]))

"""What the syntax proves about the values behind a name."""

from collections.abc import Iterator

from tree_sitter import Node

from naming_lint.languages.nodes import text_of
from naming_lint.languages.python.scopes import Binding, Definition
from naming_lint.languages.python.syntax import docstring_of, last_name
from naming_lint.languages.source import Role, Shape

_SHAPES = {
    key: shape
    for shape, keys in {
        Shape.TRUTH: "true false comparison_operator not_operator bool() isinstance() any() all()",
        Shape.NOTHING: "none",
        Shape.TEXT: "string concatenated_string str() repr()",
        Shape.NUMBER: "integer float len()",
        Shape.COLLECTION: "list dictionary set tuple expression_list list_comprehension "
        "set_comprehension dictionary_comprehension list() dict() set() sorted() tuple()",
        Shape.ITEM: "next()",
    }.items()
    for key in keys.split()
}
_GROUPS = ("pattern_list", "tuple_pattern", "expression_list", "tuple")
_LOOPS = ("for_statement", "for_in_clause")
_OTHER_SCOPES = ("function_definition", "class_definition", "lambda")


def value_of(definition: Definition) -> tuple[Node, bool] | None:
    """The expression that a binding draws on, and whether it takes exactly that value."""
    target, parent = definition.node, definition.node.parent
    if parent and parent.type == "attribute":
        target, parent = parent, parent.parent
    group = None
    while parent and parent.type in (*_GROUPS, "list_pattern", "list_splat_pattern"):
        group, parent = parent, parent.parent
    if parent is None:
        return None
    if parent.type == "as_pattern_target" and parent.parent:
        return parent.parent.named_children[0], False
    value = parent.child_by_field_name("right") or parent.child_by_field_name("value")
    if value is None:
        return None
    is_exact = parent.type in ("assignment", "named_expression")
    if group is None:
        return value, is_exact
    if (
        is_exact
        and value.type in _GROUPS
        and group.named_child_count == value.named_child_count < 20
    ):
        for part, source in zip(group.named_children, value.named_children, strict=True):
            if part == target:
                return source, True
    return value, False


def shapes_of(binding: Binding) -> set[Shape | None]:
    shapes: set[Shape | None] = set()
    for definition in binding.definitions:
        parent = definition.node.parent
        if definition.body and definition.role is not Role.CLASS:
            shapes |= _results(definition.body.node)
        elif parent and parent.type in _LOOPS:
            shapes.add(Shape.ITEM)
        else:
            value, is_exact = value_of(definition) or (None, False)
            shapes.add(_shape(value) if is_exact else None)
    return shapes


def _shape(node: Node | None) -> Shape | None:
    if node is None:
        return None
    if node.type == "call":
        return _SHAPES.get(text_of(node.child_by_field_name("function"))[:20] + "()")
    if node.type == "subscript":
        index = node.child_by_field_name("subscript")
        return Shape.ITEM if node.named_child_count == 2 and text_of(index) in ("0", "-1") else None
    if node.type == "integer" and text_of(node) in ("0", "1"):
        return None  # These often serve as truth values.
    return _SHAPES.get(node.type)


def _results(function: Node) -> set[Shape | None]:
    body = function.child_by_field_name("body")
    statements = body.named_children if body else []
    working = [node for node in statements if node.type != "comment" and not docstring_of(node)]
    if (
        not working
        or working[-1].type == "raise_statement"
        or text_of(working[-1]) in ("pass", "...", "return", "return None")
    ):
        return {None}
    shapes: set[Shape | None] = set()
    for node in _own_nodes(working):
        if node.type == "yield":
            return {None}
        if node.type == "return_statement":
            shapes.add(_shape(node.named_child(0)) if node.named_child_count else Shape.NOTHING)
    return shapes or {Shape.NOTHING}


def _own_nodes(statements: list[Node]) -> Iterator[Node]:
    waiting = list(statements)
    while waiting:
        node = waiting.pop()
        if node.type not in _OTHER_SCOPES:
            yield node
            waiting += node.named_children


def is_collection_use(identifier: Node) -> bool:
    """Whether the code loops over, indexes, unpacks, counts or fills the identifier's value."""
    parent = identifier.parent
    if parent is None:
        return False
    if parent.type in _LOOPS:
        return identifier != parent.child_by_field_name("left")
    if parent.type == "argument_list":
        return last_name(parent.parent) in _TAKE_COLLECTIONS
    if parent.type == "attribute":
        return last_name(parent) in _COLLECTION_METHODS
    if parent.type == "comparison_operator":
        return identifier.prev_sibling is not None and identifier.prev_sibling.type.endswith("in")
    return parent.type.endswith("splat") or identifier == parent.child_by_field_name("value")


_TAKE_COLLECTIONS = frozenset(
    "len zip enumerate sorted reversed list set tuple dict sum min max any all map filter iter "
    "join extend update array concatenate stack mean".split()
)
_COLLECTION_METHODS = frozenset(
    "append extend add update items keys values get pop sort insert remove index count "
    "shape size sum mean".split()
)

"""Questions about nodes of a JavaScript syntax tree."""

from collections.abc import Iterator

from tree_sitter import Node

from naming_lint.languages.nodes import parts_of

_TARGET_FIELDS = {
    "pair_pattern": "value",
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
    "required_parameter": "pattern",
    "optional_parameter": "pattern",
}
_GROUPS = ("object_pattern", "array_pattern", "rest_pattern", "formal_parameters")
_WRAPPER_NODES = 400


def targets_of(pattern: Node | None) -> Iterator[Node]:
    """What a pattern gives values to."""
    waiting = [pattern]
    while waiting:
        node = waiting.pop()
        if node and node.type in _TARGET_FIELDS:
            waiting.append(node.child_by_field_name(_TARGET_FIELDS[node.type]))
        elif node and node.type in _GROUPS:
            waiting += reversed(parts_of(node))
        elif node:
            yield node


def is_wrapper(function: Node) -> bool:
    """Whether a function only gives other functions a scope, as a module or a test suite does."""
    statements = parts_of(function.child_by_field_name("body"))
    nested = sum(each.descendant_count for each in statements if _holds_function(each, 4))
    return nested > max(_WRAPPER_NODES, 0.6 * function.descendant_count)


def _holds_function(node: Node, depth: int) -> bool:
    if "function" in node.type or node.type in ("class_declaration", "method_definition"):
        return True
    is_open = depth > 0 and node.type != "statement_block"
    return is_open and any(_holds_function(child, depth - 1) for child in node.named_children)

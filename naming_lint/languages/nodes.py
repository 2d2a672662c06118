"""Small questions about the nodes of any syntax tree."""

from tree_sitter import Node, Tree


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def node_at(tree: Tree, offset: int) -> Node:
    return tree.root_node.descendant_for_byte_range(offset, offset + 1) or tree.root_node


def parts_of(node: Node | None) -> list[Node]:
    """The named children, without comments."""
    return [child for child in node.named_children if not child.is_extra] if node else []


def child_of_type(node: Node | None, *types: str) -> Node | None:
    return next((child for child in node.children if child.type in types), None) if node else None

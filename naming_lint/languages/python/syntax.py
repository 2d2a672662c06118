"""Small questions about nodes of a Python syntax tree."""

from tree_sitter import Node

from naming_lint.languages.nodes import text_of


def last_name(node: Node | None) -> str:
    """`c` for `a.b.c`, `a.b.c(x)` and `a.b.c[x]`; empty for other expressions."""
    while node and node.type in ("call", "subscript", "generic_type", "type", "decorator"):
        node = node.named_child(0)
    if node and node.type == "attribute":
        node = node.child_by_field_name("attribute")
    return text_of(node) if node and node.type == "identifier" else ""


def decorators_of(node: Node | None) -> list[str]:
    if node is None or node.type != "decorated_definition":
        return []
    return [last_name(child) for child in node.named_children if child.type == "decorator"]


def docstring_of(statement: Node) -> str | None:
    """The text of a statement that is one plain string and nothing more."""
    if statement.type != "expression_statement" or statement.named_child_count != 1:
        return None
    string = statement.named_children[0]
    if string.type != "string" or string.named_child_count != 3:
        return None
    content = string.named_children[1]
    return text_of(content) if content.type == "string_content" else None

"""What a class inherits, as far as the project's source shows."""

import builtins
from collections.abc import Sequence

from tree_sitter import Node

from naming_lint.languages.exemptions import UNKNOWN_BASE
from naming_lint.languages.nodes import text_of
from naming_lint.languages.python.scopes import Definition
from naming_lint.languages.python.syntax import last_name
from naming_lint.languages.source import Outline, Surroundings

_EMPTY_BASES = frozenset({"ABC", "Generic", "Protocol", "NamedTuple"})
_EMPTY_HOMES = frozenset({"abc", "typing", "typing_extensions"})


def bases_of(definition: Definition) -> list[str]:
    """Each base as `package:Class`. The package is empty for a class of this file or package."""
    assert definition.body
    arguments = definition.body.node.child_by_field_name("superclasses")
    bases = [
        _describe(node, definition)
        for node in (arguments.named_children if arguments else [])
        if node.type not in ("keyword_argument", "comment")
    ]
    # A mixin overrides the members of classes that it never mentions.
    return [*bases, UNKNOWN_BASE] if "mixin" in text_of(definition.node).lower() else bases


def _describe(base: Node, definition: Definition) -> str:
    if base.type == "subscript":
        base = base.named_children[0]
    root = base
    while root.type == "attribute":
        root = root.named_children[0]
    if root.type != "identifier":
        return UNKNOWN_BASE
    binding = definition.scope.lookup(text_of(root))
    if binding is None:
        return f"builtins:{last_name(base)}"
    origin = binding.definitions[0] if binding.definitions else definition
    if origin is definition:
        return UNKNOWN_BASE
    if origin.role is not None:
        return f":{last_name(base)}" if origin.body else UNKNOWN_BASE
    item = origin.node.parent
    statement = item and item.parent
    if item is None or statement is None:
        return UNKNOWN_BASE
    imported = item.named_children[0]
    module = statement.child_by_field_name("module_name") or imported
    package = text_of(module).partition(".")[0]
    return f"{package}:{text_of(imported) if base == root else last_name(base)}"


def outlines_of(surroundings: Surroundings, base: str) -> Sequence[Outline]:
    package, _, name = base.partition(":")
    if package in _EMPTY_HOMES and name in _EMPTY_BASES:
        return [Outline(name, [], [])]
    if package == "builtins" and hasattr(builtins, name):
        return [Outline(name, [], dir(getattr(builtins, name)))]
    is_ours = package == "builtins" or is_in_project(surroundings, base)
    return surroundings.classes.get(name, []) if is_ours else []


def is_in_project(surroundings: Surroundings, base: str) -> bool:
    package = base.partition(":")[0]
    return not package or package in surroundings.modules


def may_be_related(surroundings: Surroundings, base: str, other: str) -> bool:
    """Two unknown bases are taken for unrelated only if they come from two outside packages."""
    packages = {each.partition(":")[0] for each in (base, other)}
    is_untraced = not packages.isdisjoint((UNKNOWN_BASE, "builtins"))
    is_ours = any(is_in_project(surroundings, each) for each in (base, other))
    return len(packages) == 1 or is_untraced or is_ours

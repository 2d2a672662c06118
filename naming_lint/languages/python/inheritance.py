"""What a class inherits, as far as the project's source shows."""

from __future__ import annotations

import builtins
from collections.abc import Iterable

from tree_sitter import Node

from naming_lint.languages.python.scopes import Definition
from naming_lint.languages.python.syntax import last_name, text_of
from naming_lint.languages.source import Surroundings

_UNKNOWN = "?"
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
    return [*bases, _UNKNOWN] if "mixin" in text_of(definition.node).lower() else bases


def _describe(base: Node, definition: Definition) -> str:
    if base.type == "subscript":
        base = base.named_children[0]
    root = base
    while root.type == "attribute":
        root = root.named_children[0]
    if root.type != "identifier":
        return _UNKNOWN
    binding = definition.scope.lookup(text_of(root))
    if binding is None:
        return f"builtins:{last_name(base)}"
    origin = binding.definitions[0] if binding.definitions else definition
    if origin is definition:
        return _UNKNOWN
    if origin.role is not None:
        return f":{last_name(base)}" if origin.body else _UNKNOWN
    item = origin.node.parent
    statement = item and item.parent
    if item is None or statement is None:
        return _UNKNOWN
    imported = item.named_children[0]
    module = statement.child_by_field_name("module_name") or imported
    package = text_of(module).partition(".")[0]
    return f"{package}:{text_of(imported) if base == root else last_name(base)}"


def inherited(bases: Iterable[str], surroundings: Surroundings) -> tuple[set[str], bool]:
    """The members of all known ancestors, and whether any ancestor is unknown."""
    members: set[str] = set()
    has_unknown = False
    waiting, seen = list(bases), set(bases)
    while waiting:
        package, _, name = waiting.pop().partition(":")
        if package in _EMPTY_HOMES and name in _EMPTY_BASES:
            continue
        if package == "builtins" and hasattr(builtins, name):
            members.update(dir(getattr(builtins, name)))
            continue
        is_ours = package in ("", "builtins") or package in surroundings.modules
        outlines = surroundings.classes.get(name, []) if is_ours else []
        has_unknown |= not outlines
        for outline in outlines:
            members.update(outline.members)
            waiting += [base for base in outline.bases if base not in seen]
            seen.update(outline.bases)
    return members, has_unknown

"""Have Python's compiler confirm that two texts differ only in the names of locals.

Their bytecode cannot be compared directly, because closures are laid out in alphabetical order.
So the syntax trees must be equal but for the renamed identifiers, and in each tree those
identifiers get a tag that makes them unique and keeps their place in the alphabet. If the tags
change neither tree's bytecode, the tagged identifiers were whole local variables before, and are
whole local variables after: no use was missed, and none was captured.

Nothing is ever run.
"""

import ast
import warnings
from collections.abc import Container
from types import CodeType
from typing import Any

_TAG = "!"  # Sorts before every character of an identifier.
_VARIABLE_FIELDS = {
    (ast.Name, "id"),
    (ast.Nonlocal, "names"),
    (ast.ExceptHandler, "name"),
    (ast.MatchAs, "name"),
    (ast.MatchStar, "name"),
    (ast.MatchMapping, "rest"),
    (ast.alias, "asname"),
}


def compiled(source: str | ast.Module, flags: int = 0) -> Any:
    """`compile`, unaffected by this interpreter's options and without the code's warnings."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return compile(source, "<rename>", "exec", flags, dont_inherit=True, optimize=0)


def is_same_program(before: str, after: str, renames: Container[tuple[str, str]]) -> bool:
    """`renames` holds the pairs of an old and a new name that may differ."""
    try:
        trees = [compiled(text, ast.PyCF_ONLY_AST) for text in (before, after)]
        if not _same_shape(trees[0], trees[1]):
            return False
        trees = [_Deoptimiser().visit(tree) for tree in trees]
        untagged = [compiled(tree) for tree in trees]
        return _tag(trees[0], trees[1], renames) and all(
            _same_code(code, compiled(tree)) for code, tree in zip(untagged, trees, strict=True)
        )
    except SyntaxError:
        return False


def _same_shape(before: ast.AST, after: ast.AST) -> bool:
    return [*map(type, ast.walk(before))] == [*map(type, ast.walk(after))]


class _Deoptimiser(ast.NodeTransformer):
    """Defeats the optimisations that depend on how a local is spelled. Scopes stay as they are."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """`a.b()` compiles differently if the module imports an `a`, even one a local hides."""
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute):
            node.func = ast.copy_location(ast.UnaryOp(ast.UAdd(), node.func), node)
        return node

    def visit_ListComp(self, node: ast.ListComp | ast.SetComp | ast.DictComp) -> ast.AST:
        """A comprehension shares slots with its function's locals of the same name.
        A generator has the same scope rules, and slots of its own."""
        self.generic_visit(node)
        parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        element = ast.copy_location(ast.Tuple(parts, ast.Load()), node)
        return ast.copy_location(ast.GeneratorExp(element, node.generators), node)

    visit_SetComp = visit_DictComp = visit_ListComp


def _tag(before: ast.AST, after: ast.AST, renames: Container[tuple[str, str]]) -> bool:
    """Tag the renamed identifiers in two trees of one shape. False if anything else differs."""
    for old_node, new_node in zip(ast.walk(before), ast.walk(after), strict=True):
        for field, old_value in ast.iter_fields(old_node):
            is_list = isinstance(old_value, list)
            new_value = getattr(new_node, field)
            olds, news = (old_value, new_value) if is_list else ([old_value], [new_value])
            if len(olds) != len(news):
                return False
            for index, (old, new) in enumerate(zip(olds, news, strict=True)):
                if type(old) is not type(new):
                    return False
                if isinstance(old, ast.AST) or old == new:
                    continue
                if (type(old_node), field) not in _VARIABLE_FIELDS or (old, new) not in renames:
                    return False
                olds[index], news[index] = _tagged(old, new), _tagged(new, old)
            if not is_list:
                setattr(old_node, field, olds[0])
                setattr(new_node, field, news[0])
    return True


def _tagged(name: str, counterpart: str) -> str:
    """It starts and ends like the name, so a class mangles it exactly if it mangles the name."""
    return _TAG.join([name, counterpart, name])


def _same_code(untagged: object, tagged: object) -> bool:
    if not (isinstance(untagged, CodeType) and isinstance(tagged, CodeType)):
        return untagged == tagged or repr(untagged) == repr(tagged)  # NaN equals nothing.
    return _layout(untagged) == _layout(tagged) and all(
        map(_same_code, untagged.co_consts, tagged.co_consts, strict=False)
    )


def _layout(code: CodeType) -> tuple[object, ...]:
    """Only locals lose their tag: on a global or in a class body, a tag is a difference."""
    slots = (code.co_varnames, code.co_cellvars, code.co_freevars)
    return (
        code.co_code,
        code.co_exceptiontable,
        code.co_flags,
        code.co_names,
        len(code.co_consts),
        [[name.partition(_TAG)[0] for name in names] for names in slots],
    )

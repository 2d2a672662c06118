"""Find the variable that a rename means, and refuse unless every use of it is known."""

import keyword
from collections import defaultdict
from functools import cache

from naming_lint.rename.bindings import Block, Occurrence, Use, Variable, identifier
from naming_lint.rename.request import RefusedError, Rename
from naming_lint.rename.survey import Survey

_FIELD = "it is a field, which code outside this file can use"
_FIXED_USES = {
    Use.PARAMETER: "it is a parameter, which callers outside this file can pass by name",
    Use.FUNCTION: "it is a function, whose name code outside this file can use",
    Use.CLASS: "it is a class, whose name code outside this file can use",
    Use.TYPE: "it is a type alias or type parameter, whose name code outside this file can use",
    Use.IMPORT: "it is imported under this name, which another module chose",
    Use.FIELD: _FIELD,
    Use.ATTRIBUTE: "it is a field or method, which code outside this file can use",
    Use.KEYWORD: "it is a keyword argument, which names a parameter or field defined elsewhere",
}
_MENTIONS = frozenset({Use.ATTRIBUTE, Use.KEYWORD})


class Safety:
    """Judges one file's renames in order. Each accepted one keeps its new name from later ones."""

    def __init__(self, survey: Survey) -> None:
        self._reflection = survey.reflection
        self._renamed: set[Variable] = set()
        self._why_fixed = cache(_why_fixed)
        # Keyed by line, name and column; and again with no column.
        self._at: dict[tuple[int, str, int | None], dict[Variable | Use, int]] = defaultdict(dict)
        for variable in survey.variables:
            for occurrence in variable.occurrences:
                self._index(occurrence, variable)
        for label in survey.labels:
            self._index(label, label.use)

    def accept(self, rename: Rename) -> Variable:
        variable = self._find(rename)
        new = identifier(rename.new)
        objection = (
            self._why_fixed(variable)
            or _why_unusable(new, rename.new, variable.name)
            or self._reflection.objection(variable, new)
        )
        if objection:
            raise RefusedError(objection)
        if variable in self._renamed:
            raise RefusedError("it is already being renamed")
        if any(new in namespace.taken for namespace in variable.reach):
            raise RefusedError(f"`{rename.new}` collides with a name in use in the same scope")
        self._renamed.add(variable)
        for namespace in variable.reach:
            namespace.taken.add(new)
        return variable

    def _index(self, occurrence: Occurrence, meaning: Variable | Use) -> None:
        for column in (occurrence.column, None):
            key = (occurrence.line, identifier(occurrence.spelling), column)
            self._at[key].setdefault(meaning, occurrence.column)

    def _find(self, rename: Rename) -> Variable:
        found = self._at.get((rename.line, identifier(rename.old), rename.column))
        if not found:
            column = f", column {rename.column}" if rename.column else ""
            raise RefusedError(f"there is no such name on line {rename.line}{column}")
        # In `size = box.size` and `f(size=size)`, only the variable can be meant.
        meanings = [one for one in found if one not in _MENTIONS] or list(found)
        reasons = [
            _FIXED_USES[one] if isinstance(one, Use) else self._why_fixed(one) for one in meanings
        ]
        match meanings:
            case [Variable() as variable]:
                return variable
            case _ if all(reasons):
                raise RefusedError("; or ".join(dict.fromkeys(filter(None, reasons))))
        columns = " and ".join(map(str, sorted(found[one] for one in meanings)))
        raise RefusedError(
            f"it is ambiguous: line {rename.line} has different names of that spelling"
            f" at columns {columns}; choose one with PATH:LINE:COLUMN"
        )


def _why_fixed(variable: Variable) -> str | None:
    """Why a variable can take no other name at all."""
    for occurrence in variable.occurrences:
        if occurrence.use in _FIXED_USES:
            return _FIXED_USES[occurrence.use]
    if variable.home.block is Block.CLASS:
        return _FIELD
    if variable.home.block is Block.MODULE:
        return "it is a global or builtin name, which code outside this file can use"
    if _is_special(variable.name):
        return "it is a special name, which Python or a tool may look for"
    for occurrence in variable.occurrences:
        if occurrence.shown_by:
            return f"{occurrence.shown_by} on line {occurrence.line} shows its name"
    return None


def _why_unusable(new: str, spelling: str, old: str) -> str | None:
    if not spelling.isidentifier():
        return f"`{spelling}` is not a valid Python name"
    if keyword.iskeyword(new):
        return f"`{spelling}` is a Python keyword"
    if _is_special(new):
        return f"`{spelling}` is a special name, which Python or a tool may look for"
    return "it already has that name" if new == old else None


def _is_special(name: str) -> bool:
    """Such as `__class__`, or pytest's `__tracebackhide__`."""
    return name.startswith("__") and name.endswith("__") and bool(name.strip("_"))

"""The ways in which a running function reaches its locals by name, unseen by the compiler."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import libcst as cst

from naming_lint.rename.bindings import Block, Namespace, Use, Variable, identifier

_FRAME_READERS = frozenset({"_getframe", "currentframe", "f_locals", "getargvalues"})
_READERS = _FRAME_READERS | {"locals", "vars", "dir", "eval", "exec"}
_HARMLESS_WITH_AN_ARGUMENT = frozenset({"vars", "dir"})
# pandas, numexpr, patsy, statsmodels and DuckDB look up a string's words in the caller's frame.
_EVALUATORS = frozenset(
    {"query", "eval", "evaluate", "dmatrix", "dmatrices", "from_formula", "sql"}
)

_ESCAPE = re.compile(r"\\[nrt]")
_WORD = re.compile(r"\w+")
_QUERY_VARIABLE = re.compile(r"(?<!\w)@(\w+)")
_FORMULA = re.compile(r"[\w)]\s*~\s*[\w(]")
_SELECT = re.compile(r"\bselect\b", re.IGNORECASE)
_TABLE = re.compile(r"\b(?:from|join)\s+(\w+)", re.IGNORECASE)


@dataclass(slots=True)
class _Evidence:
    """What a namespace and those inside it contain. Words map to a line where they stand."""

    reader: tuple[str, int] | None = None
    calls_evaluator: bool = False
    words: dict[str, int] = field(default_factory=dict)
    references: dict[str, int] = field(default_factory=dict)
    """The words that look like a variable's name, whatever is done with their string."""


class Reflection:
    def __init__(self) -> None:
        self._evidence: dict[Namespace, _Evidence] = defaultdict(_Evidence)
        self._query_variables: dict[str, int] = {}
        self._aliases: dict[str, str] = {}
        self._calls_with_an_argument: set[tuple[int, int]] = set()

    def note_string(self, text: str, here: Namespace, line: int, is_annotation: bool) -> None:
        text = identifier(_ESCAPE.sub(" ", text))
        words = dict.fromkeys(_WORD.findall(text), line)
        references = dict.fromkeys(_QUERY_VARIABLE.findall(text), line)
        self._query_variables |= references
        if is_annotation or _FORMULA.search(text):
            references = words
        elif _SELECT.search(text):
            references |= dict.fromkeys(_TABLE.findall(text), line)
        for namespace in here.outwards():
            self._evidence[namespace].words |= words
            self._evidence[namespace].references |= references

    def note_call(self, call: cst.Call, here: Namespace, line: int, column: int) -> None:
        match call:
            case cst.Call(func=cst.Name(), args=[cst.Arg(star=""), *_]):
                self._calls_with_an_argument.add((line, column))
        match call.func:
            case cst.Name(value=callee) | cst.Attribute(attr=cst.Name(value=callee)):
                if call.args and callee in _EVALUATORS:
                    for namespace in here.outwards():
                        self._evidence[namespace].calls_evaluator = True

    def note_attribute(self, attribute: cst.Attribute, here: Namespace, line: int) -> None:
        match attribute.value:
            case cst.Name("builtins" | "__builtins__"):
                readers = _READERS
            case _:
                readers = _FRAME_READERS
        if attribute.attr.value in readers:
            self._note_reader(attribute.attr.value, here, line)

    def note_alias(self, alias: cst.ImportAlias) -> None:
        if alias.evaluated_alias and alias.evaluated_name in _READERS:
            self._aliases[identifier(alias.evaluated_alias)] = alias.evaluated_name

    def note_variables(self, variables: Iterable[Variable]) -> None:
        """Only once names are resolved is the builtin `dir` told from a local called `dir`."""
        for variable in variables:
            reader = self._aliases.get(variable.name, variable.name)
            if reader not in _READERS or (reader == variable.name and _hides_builtin(variable)):
                continue
            for seen in variable.occurrences:
                has_argument = (seen.line, seen.column) in self._calls_with_an_argument
                is_harmless = has_argument and reader in _HARMLESS_WITH_AN_ARGUMENT
                if seen.use is Use.READ and not is_harmless:
                    self._note_reader(reader, seen.namespace, seen.line)

    def objection(self, variable: Variable, new: str) -> str | None:
        """Why the running program might notice the rename."""
        evidence = self._evidence[_function_of(variable.home)]
        if evidence.reader:
            reader, line = evidence.reader
            return f"the function uses `{reader}` on line {line}, which reaches locals by name"
        suspects = [evidence.references]
        if evidence.calls_evaluator:
            suspects += [evidence.words, self._query_variables]
        for name in (variable.name, new):
            for words in suspects:
                if name in words:
                    return f"a string on line {words[name]} may refer to `{name}`"
        return None

    def _note_reader(self, reader: str, here: Namespace, line: int) -> None:
        for namespace in here.outwards():
            evidence = self._evidence[namespace]
            evidence.reader = evidence.reader or (reader, line)


def _hides_builtin(variable: Variable) -> bool:
    return variable.home.block is not Block.MODULE and all(
        occurrence.use is not Use.IMPORT for occurrence in variable.occurrences
    )


def _function_of(home: Namespace) -> Namespace:
    """A comprehension counts as part of the function around it, if there is one."""
    outer = home.outside_comprehensions()
    return outer if outer.block is Block.FUNCTION else home

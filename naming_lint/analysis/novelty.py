"""Tell which names are new, or have new code, compared with earlier versions of their file."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache

from naming_lint.languages.source import STATEMENT, Name, Role, Source

_PUNCTUATION_OF_LAYOUT = re.compile(r"[\s(),\x02]")
"""Formatters add and drop brackets and trailing commas."""

Touched = dict[Name, tuple[Source, Name] | None]
"""Each new or changed name, with its earlier self if it has one."""


def touched_names(source: Source, earlier_versions: Sequence[Source]) -> Touched:
    """In a merge, a name must differ from every parent."""
    touched: Touched = dict.fromkeys(source.names)
    for earlier in reversed(earlier_versions):
        changed = _compare(source, earlier)
        touched = {name: changed[name] for name in touched if name in changed}
    return touched


def _compare(source: Source, earlier: Source) -> Touched:
    """Pair names off in the same place first, then wherever the same code has moved."""
    new, old = _signatures(source), _signatures(earlier)
    keys: list[Callable[[Name, Hashable], Hashable]] = [
        lambda name, code: (name.owners, code),
        lambda name, code: code,
    ]
    for key in keys:
        matches = Counter(key(*item) for item in new.items()) & Counter(
            key(*item) for item in old.items()
        )
        for side in (new, old):
            left = matches.copy()
            for name, code in list(side.items()):
                if left[key(name, code)]:
                    left[key(name, code)] -= 1
                    del side[name]
    namesakes = defaultdict(list)
    for name in old:
        namesakes[name.owners, name.role, name.text].append(name)
    candidates = {name: namesakes[name.owners, name.role, name.text] for name in new}
    return {
        name: (earlier, found[0]) if len(found) == 1 else None for name, found in candidates.items()
    }


def _signatures(source: Source) -> dict[Name, Hashable]:
    """A name's code is a function's body, a class's header, or the statements that mention a
    variable. Layout and comments are no part of it."""

    @cache
    def code(span: range) -> int:
        gaps = source.gaps[span.start : span.stop + 1]
        inner = " ".join(
            [gaps[0].rpartition(STATEMENT)[2], *gaps[1:-1], gaps[-1].partition(STATEMENT)[0]]
        )
        return hash((*source.tokens[span.start : span.stop], _PUNCTUATION_OF_LAYOUT.sub("", inner)))

    def spans(name: Name) -> list[range]:
        if name.role.kind == "function":
            return [range(name.definition, name.end)]
        tokens = [name.definition] if name.role is Role.CLASS else name.occurrences
        return list(dict.fromkeys(map(source.statement_at, tokens)))

    return {name: (name.role.kind, name.text, *map(code, spans(name))) for name in source.names}

"""Tell which names are new, or have new code, compared with earlier versions of their file."""

import re
import zlib
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from naming_lint.languages.source import BLOCK_END, STATEMENT, Name, Role, Source

_BOUNDARY = re.compile(f"[{STATEMENT}{BLOCK_END}]")
_PUNCTUATION_OF_LAYOUT = re.compile(r"[\s(),]")
"""Formatters add and drop brackets and trailing commas."""
_QUOTES = b"'\"\\"


class Signature(NamedTuple):
    """It can be stored as JSON."""

    owners: str
    role: int
    text: str
    code: int


Touched = dict[int, int | None]
"""The number of each new or changed name, with that of its earlier self if it has one."""


def touched_names(
    signatures: Sequence[Signature], earlier_versions: Sequence[Sequence[Signature]]
) -> Touched:
    """In a merge, a name must differ from every parent. Its earlier self is in the first."""
    touched: Touched = dict.fromkeys(range(len(signatures)))
    for earlier in reversed(earlier_versions):
        changed = _compare(dict(enumerate(signatures)), dict(enumerate(earlier)))
        touched = {number: changed[number] for number in touched if number in changed}
    return touched


def _compare(new: dict[int, Signature], old: dict[int, Signature]) -> Touched:
    """Pair names off in the same place first, then wherever the same code has moved."""
    keys: list[Callable[[Signature], Hashable]] = [
        lambda name: (name.owners, name.text, name.code),
        lambda name: (name.text, name.code),
    ]
    for key in keys:
        matches = Counter(map(key, new.values())) & Counter(map(key, old.values()))
        for side in (new, old):
            left = matches.copy()
            for number, name in list(side.items()):
                if left[match := key(name)]:
                    left[match] -= 1
                    del side[number]
    namesakes = defaultdict(list)
    for number, name in old.items():
        namesakes[name.owners, name.role, name.text].append(number)
    found = {number: namesakes[name.owners, name.role, name.text] for number, name in new.items()}
    return {number: each[0] if len(each) == 1 else None for number, each in found.items()}


@lru_cache(maxsize=1 << 14)
def _without_layout(gap: str) -> list[str]:
    """The gap's parts, cut where a statement starts or a block ends."""
    return [_PUNCTUATION_OF_LAYOUT.sub("", part) for part in _BOUNDARY.split(gap)]


def signatures_in(source: Source) -> list[Signature]:
    """A name's code is a function's body, a class's header, or the statements that mention a
    variable. Layout, quotes and comments are no part of it."""
    # A clause such as `else:` or `except ...:` starts where a block ends.
    gaps = list(map(_without_layout, source.gaps))
    starts = [0, *(token for token, parts in enumerate(gaps) if len(parts) > 1), len(source.tokens)]

    def statement_at(token: int) -> range:
        after = bisect_right(starts, token)
        return range(starts[after - 1], starts[after])

    @cache
    def code(span: range) -> int:
        inside = chain.from_iterable(gaps[span.start + 1 : span.stop])
        syntax = "".join([gaps[span.start][-1], *inside, gaps[span.stop][0]])
        return _checksum([syntax, *source.tokens[span.start : span.stop]])

    def declaration(parameter: Name, header: range) -> int:
        """Its own annotation and default. The rest of the header may change without it."""
        stop = parameter.definition + 1
        while stop < header.stop and not {",", "->"} & set(source.gaps[stop].split()):
            stop += 1
        return _checksum(source.tokens[parameter.definition : stop])

    def parts(name: Name) -> list[int]:
        if name.role.kind == "function":
            return [code(range(name.definition, name.end))]
        header = statement_at(name.definition)
        if name.role is Role.CLASS:
            return [code(header)]
        is_declared = (
            name.role is Role.PARAMETER and name.parent and name.parent.definition in header
        )
        return [
            declaration(name, span) if is_declared and span == header else code(span)
            for span in dict.fromkeys(map(statement_at, name.occurrences))
        ]

    return [
        Signature(name.owners, name.role, name.text, _checksum([name.role.kind, str(parts(name))]))
        for name in source.names
    ]


def _checksum(texts: list[str]) -> int:
    return zlib.crc32("\0".join(texts).encode().translate(None, _QUOTES))

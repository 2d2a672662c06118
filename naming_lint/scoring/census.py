"""What a part of the project names things. No network is needed to know this."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from naming_lint.languages.source import Name, Outline, Role, Source
from naming_lint.languages.words import Words, split_words

PARTS = (slice(None), slice(1), slice(-1, None))
"""All of a name's words, its first and its last."""


class Uses(NamedTuple):
    """Some of the project's names, in columns."""

    texts: list[str]
    pools: list[int]
    lines: list[int]
    groups: list[int]
    shapes: list[int]
    """Hashes of the code with its local names masked. Copies share them."""


class Summary(NamedTuple):
    """All that other files need from a file. It can be stored as JSON."""

    uses: Uses
    outlines: list[Outline]
    used_members: list[str]
    passed_around: list[str]


def summarise(source: Source) -> Summary:
    masked = list(source.tokens)
    for name in source.names:
        if name.routine or name.role.has_body:
            for token in name.occurrences:
                masked[token] = ""

    def shape(start: int, end: int) -> int:
        return zlib.crc32("\0".join(masked[start:end] + source.gaps[start + 1 : end]).encode())

    shapes = {routine: shape(routine.start, routine.end) for routine in source.routines}

    def shape_of(name: Name) -> int:
        at = name.definition
        if name.routine:
            return shapes[name.routine] + at - name.routine.start
        return shape(at + 1, name.end if name.role.has_body else at + 8)

    names = source.names
    uses = Uses(
        [name.text for name in names],
        [name.role.pool for name in names],
        [source.line_of(name.definition) for name in names],
        list(map(group_of, names)),
        list(map(shape_of, names)),
    )
    return Summary(
        uses, source.outlines(), sorted(source.used_members()), sorted(source.passed_around())
    )


def group_of(name: Name) -> int:
    """The names of one group read each other's spelling, so they may not vote for each other."""
    if name.routine:
        return name.routine.start + 1
    return -name.scope - 1 if name.role in (Role.FIELD, Role.METHOD) else 0


class Place(NamedTuple):
    path: str
    line: int
    text: str
    pool: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


class Census:
    """Files are summarised only when a rule asks about the project, which few commits need."""

    def __init__(
        self, paths: Iterable[str], summary_of: Callable[[str], Summary], modules: set[str]
    ) -> None:
        self._paths, self._summary_of = paths, summary_of
        self.modules = modules
        self._originals: dict[Words, list[int]] = {}

    @cached_property
    def summaries(self) -> dict[str, Summary]:
        return {path: self._summary_of(path) for path in self._paths}

    @cached_property
    def classes(self) -> dict[str, list[Outline]]:
        classes = defaultdict(list)
        for summary in self.summaries.values():
            for outline in summary.outlines:
                classes[outline.name].append(outline)
        return classes

    @cached_property
    def definers(self) -> Counter[str]:
        outlines = (outline for each in self.classes.values() for outline in each)
        pairs = {(outline.name, member) for outline in outlines for member in outline.members}
        return Counter(member for _, member in pairs)

    @cached_property
    def used_members(self) -> set[str]:
        return set().union(*(summary.used_members for summary in self.summaries.values()))

    @cached_property
    def passed_around(self) -> set[str]:
        return set().union(*(summary.passed_around for summary in self.summaries.values()))

    @cached_property
    def uses(self) -> Uses:
        """Of all files. A name is known by its row here."""
        files = (summary.uses for summary in self.summaries.values())
        columns = zip(Uses([], [], [], [], []), *files, strict=True)
        return Uses._make(list(chain.from_iterable(column)) for column in columns)

    @cached_property
    def paths(self) -> list[str]:
        """Each row's file."""
        return [path for path, summary in self.summaries.items() for _ in summary.uses.texts]

    @cached_property
    def rows_by_words(self) -> dict[Words, list[int]]:
        rows = defaultdict(list)
        for row, words in enumerate(map(split_words, self.uses.texts)):
            rows[words].append(row)
        return dict(rows)

    def place(self, row: int) -> Place:
        uses = self.uses
        return Place(self.paths[row], uses.lines[row], uses.texts[row], uses.pools[row])

    def originals(self, words: Words) -> list[int]:
        """The rows of a name. Of several copies of some code, the first stands for all."""
        if words not in self._originals:
            shapes, firsts = self.uses.shapes, dict[int, int]()
            for row in self.rows_by_words.get(words, ()):
                firsts.setdefault(shapes[row], row)
            self._originals[words] = list(firsts.values())
        return self._originals[words]

    def count(self, words: Words) -> int:
        return len(self.originals(words))

    @cached_property
    def beginnings(self) -> Counter[str]:
        """How many different names start with each two letters."""
        return Counter(words[0][:2] for words in self.rows_by_words if words)

    @cached_property
    def acronyms(self) -> set[Words]:
        """The names' sorted initials."""
        return set(map(initials, self.rows_by_words))

    @cached_property
    def names_with(self) -> dict[str, list[Words]]:
        """The different names that each word stands in."""
        names = defaultdict(list)
        for words in self.rows_by_words:
            for word in words:
                names[word].append(words)
        return dict(names)

    @cached_property
    def definitions(self) -> Counter[Words]:
        """The names of functions and classes."""
        uses = zip(self.uses.texts, self.uses.pools, strict=True)
        return Counter(split_words(text) for text, pool in uses if pool >= Role.METHOD)

    @cached_property
    def words_of_definitions(self) -> list[Counter[str]]:
        """For each of `PARTS`, how many different definitions' names have each word there."""
        return [
            Counter(word for words in self.definitions for word in set(words[part]))
            for part in PARTS
        ]

    @cached_property
    def habits(self) -> dict[Words, list[Words]]:
        """The names that the project uses again and again, by their sorted initials."""
        habits = defaultdict(list)
        for words, rows in self.rows_by_words.items():
            if len(rows) >= 3 and self.count(words) >= 3:
                habits[initials(words)].append(words)
        return habits

    def prefers_camel_case(self, name: Name) -> bool | None:
        """By the other names of its kind. None if they do not tell."""
        lead = self._camel_case_lead[name.role.has_body] - _camel_case_vote(name.text)
        return lead > 0 if lead else None

    @cached_property
    def _camel_case_lead(self) -> Counter[bool]:
        lead: Counter[bool] = Counter()
        uses = Counter(zip(self.uses.pools, self.uses.texts, strict=True))
        for (pool, text), count in uses.items():
            lead[pool >= Role.METHOD] += _camel_case_vote(text) * count
        return lead


def initials(words: Words) -> Words:
    return tuple(sorted(word[0] for word in words))


def _camel_case_vote(text: str) -> int:
    text = text.strip("_")
    if not text[:1].islower():
        return 0
    return -1 if "_" in text else int(not text.islower())

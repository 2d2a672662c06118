"""Python files as Hu reads them: a sequence of identifiers, and the entities that those name."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import tree_sitter_python
from tree_sitter import Language, Parser, Query, QueryCursor

from naming_lint.errors import UnreadableError
from naming_lint.languages import read_text
from naming_lint.languages.nodes import text_of
from naming_lint.languages.source import Name, Source
from naming_lint.languages.words import split_words
from naming_lint.progress import track
from naming_lint.training.repositories import Clone

_GRAMMAR = Language(tree_sitter_python.language())
_IDENTIFIERS = Query(_GRAMMAR, "(identifier) @identifier")
_TRAINING_BYTES = 2_500_000
"""The most that one project adds, as in the product's corpus."""
_ALL_BYTES = 1 << 40


class Text(NamedTuple):
    identifiers: list[str]
    lines: list[int]
    """Each identifier's line."""


class Entity(NamedTuple):
    text: str
    places: list[int]
    """Indexes into the file's identifiers."""
    kind: str | None = None
    definition: tuple[int, int] | None = None
    """A binding has a kind, and the line and column of its definition."""

    @property
    def is_chosen(self) -> bool:
        """Whether the file's author chose it, as `naming-lint evaluate` decides."""
        return bool(self.kind and split_words(self.text)) and not self.text.endswith("__")


class Exam(NamedTuple):
    """A test file."""

    clone: Clone
    path: str
    text: Text
    entities: list[Entity]


def read_texts(clones: Sequence[Clone], lines: int) -> list[Text]:
    """Files in random order, until so many lines have an identifier."""
    files = [file for clone in track(clones, "Reading") for file in _decode(clone, _TRAINING_BYTES)]
    texts = []
    for _, code in random.Random(0).sample(files, len(files)):
        if lines > 0 and (text := _scan(code.encode(errors="replace"))[0]).identifiers:
            texts.append(text)
            lines -= len(set(text.lines))
    return texts


def draw_exams(clone: Clone, count: int) -> list[Exam]:
    """A seeded draw from the project's files that bind a name, its tests too."""
    exams = []
    for path, code in _decode(clone, _ALL_BYTES):
        with suppress(UnreadableError):
            if len(exams) < count and (source := clone.language.parse(code, path)).names:
                text, offsets = _scan(source.code)
                exams.append(Exam(clone, path, text, _entities(source, text, offsets)))
    return exams


def _decode(clone: Clone, budget: int) -> Iterator[tuple[str, str]]:
    for path, content in clone.sample_files(budget):
        with suppress(UnreadableError):
            yield path, read_text(clone.language, content)


def _scan(code: bytes) -> tuple[Text, list[int]]:
    """Also gives each identifier's offset. The product's own stream leaves out `self`."""
    found = QueryCursor(_IDENTIFIERS).captures(Parser(_GRAMMAR).parse(code).root_node)
    nodes = sorted(found.get("identifier", []), key=lambda node: node.start_byte)
    text = Text([text_of(node) for node in nodes], [node.start_point.row for node in nodes])
    return text, [node.start_byte for node in nodes]


def _entities(source: Source, text: Text, offsets: list[int]) -> list[Entity]:
    """Each binding, and each other spelling: imports, builtins, other objects' members."""
    bound = {source.offsets[token]: name for token, name in source.name_at.items()}
    places: dict[Name | str, list[int]] = defaultdict(list)
    for place, (identifier, offset) in enumerate(zip(text.identifiers, offsets, strict=True)):
        places[bound.get(offset, identifier)].append(place)

    def entity(key: Name | str) -> Entity:
        if isinstance(key, str):
            return Entity(key, places[key])
        definition = source.line_of(key.definition), source.column_of(key.definition)
        return Entity(key.text, places[key], key.role.kind, definition)

    return list(map(entity, places))

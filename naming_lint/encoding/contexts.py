"""Turn a file's names into masked passages.

The model reads a passage one token at a step. A function is one passage, in which the function's
own name and every name bound inside it are masked, so one reading serves them all. Any other name
gets a passage of windows around its occurrences. A step keeps its spelling even when masked: the
network shows that to the *other* names only.
"""

import re
import zlib
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from unicodedata import normalize

import numpy as np
from numpy.typing import NDArray

from naming_lint.encoding.vocabulary import END, PAD, Vocabulary
from naming_lint.languages.source import Name, Role, Routine, Source
from naming_lint.languages.words import identifiers_in

Ints = NDArray[np.int32]

SPELLING_WIDTH = 6
ANCHORS = 6
MARKS = 2048
"""Keywords, punctuation and masks are hashed into this many embeddings."""
SPELLING, GAP_BEFORE, GAP_AFTER, MASK, OWNER = range(5)
"""The columns of `Contexts.steps`."""
PIECES_BEFORE, PIECES_AFTER = 5, 3

_SUMMARY_WORDS = 12
_MEMBERS = 24
_SUMMARY = re.compile(r"\s*(.*?)(?:\.\s|\n\s*\n|$)", re.DOTALL)


@dataclass
class Contexts:
    """The passages of some names, as arrays."""

    spellings: Ints
    """Rows of word numbers, closed by END where they fit."""
    gaps: Ints
    """Rows of marks: a gap as the next token sees it, then as the previous one does."""
    steps: Ints
    passages: Ints
    """The step at which each passage starts."""
    roles: Ints
    anchors: Ints
    """For each name, the steps around which the network looks; -1 for none."""
    owners: Ints
    """For each name, what the OWNER column holds at its own occurrences."""

    def only(self, names: NDArray[np.int64] | NDArray[np.bool_]) -> Contexts:
        return replace(
            self, roles=self.roles[names], anchors=self.anchors[names], owners=self.owners[names]
        )

    def arrays(self) -> dict[str, Ints]:
        return {column.name: getattr(self, column.name) for column in fields(self)}


def concatenate(parts: Sequence[Contexts]) -> Contexts:
    shifted = []
    spellings = gaps = steps = 0
    for part in parts:
        shift = np.array([spellings, gaps, gaps, 0, 0], np.int32)
        anchors = np.where(part.anchors < 0, -1, part.anchors + steps)
        moved = {"steps": part.steps + shift, "passages": part.passages + steps, "anchors": anchors}
        shifted.append(part.arrays() | moved)
        spellings += len(part.spellings)
        gaps += len(part.gaps)
        steps += len(part.steps)
    return Contexts(**{key: np.concatenate([part[key] for part in shifted]) for key in shifted[0]})


def encode_names(
    source: Source, path: str, names: Sequence[Name], vocabulary: Vocabulary
) -> Contexts:
    """A name's context does not depend on which other names are asked for."""
    writer = _PassageWriter(source, path)
    anchors = [(writer.anchors_of(name) + [-1] * ANCHORS)[:ANCHORS] for name in names]
    steps = np.array([writer.texts, writer.before, writer.after, writer.masks, writer.owners])
    spellings = [_row(vocabulary.encode_text(text)) for text in writer.text_numbers]
    return Contexts(
        spellings=np.array(spellings, np.int32).reshape(-1, SPELLING_WIDTH),
        gaps=np.array([_gap_marks(gap) for gap in writer.gap_numbers], np.int32),
        steps=np.ascontiguousarray(steps.T, np.int32),
        passages=np.array(writer.passages, np.int32),
        roles=np.array([name.role for name in names], np.int32),
        anchors=np.array(anchors, np.int32).reshape(-1, ANCHORS),
        owners=np.array([name.definition for name in names], np.int32),
    )


def _row(spelling: tuple[int, ...]) -> tuple[int, ...]:
    closed = (*spelling, END) if spelling else ()
    return (closed + (PAD,) * SPELLING_WIDTH)[:SPELLING_WIDTH]


@lru_cache(maxsize=1 << 12)
def _mark(label: str) -> int:
    return 1 + zlib.crc32(label.encode()) % (MARKS - 1)


@lru_cache(maxsize=1 << 14)
def _gap_marks(gap: str) -> list[int]:
    pieces = gap.split()
    before = [_mark(f"before {n} {piece}") for n, piece in enumerate(reversed(pieces))]
    after = [_mark(f"after {n} {piece}") for n, piece in enumerate(pieces)]
    padding = [0] * PIECES_BEFORE
    return (before + padding)[:PIECES_BEFORE] + (after + padding)[:PIECES_AFTER]


def _spread(positions: list[int], count: int) -> list[int]:
    """The first two, and the rest at even distances up to the last."""
    if len(positions) <= count:
        return positions
    last = len(positions) - 1
    return positions[:2] + [
        positions[1 + (last - 1) * n // (count - 2)] for n in range(1, count - 1)
    ]


class _PassageWriter:
    def __init__(self, source: Source, path: str) -> None:
        self.source = source
        self.title = source.title(path)
        self.text_numbers: dict[str, int] = {}
        self.gap_numbers: dict[str, int] = {"": 0}
        self.texts: list[int] = []
        self.before: list[int] = []
        self.after: list[int] = []
        self.masks: list[int] = []
        self.owners: list[int] = []
        self.passages: list[int] = []
        self._routine_shifts: dict[Routine, tuple[int, int]] = {}
        self._locals: dict[Routine | None, list[Name]] = defaultdict(list)
        self._members: dict[Name | None, list[Name]] = defaultdict(list)
        self._routine_at: dict[int, Routine] = {}
        for name in source.names:
            self._locals[name.routine].append(name)
            self._members[name.parent].append(name)
        for routine in source.routines:
            if routine.owner and routine.start <= routine.owner.definition < routine.end:
                self._routine_at[routine.owner.definition] = routine

    def anchors_of(self, name: Name) -> list[int]:
        routine = name.routine or self._routine_at.get(name.definition)
        if name.role.has_body:
            return self._definition_anchors(name, routine)
        others = [token for token in name.occurrences if token != name.definition]
        chosen = [name.definition, *_spread(others, ANCHORS - 2)]
        if routine:
            start, shift = self._routine(routine)
            return [start, *(token + shift for token in chosen)]
        start = self._begin(name.parent)
        first = self._window(name, name.definition, 2, 10)
        return [start, first, *(self._window(name, token, 3, 3) for token in chosen[1:])]

    def _definition_anchors(self, name: Name, routine: Routine | None) -> list[int]:
        """Notes on a function or class, its start, its end, and two places that use it."""
        if routine:
            shift = self._routine(routine)[1]
            body = [name.definition + shift, name.end - 1 + shift]
        else:
            body = self._class_outline(name)
        start = self._begin(name.parent)
        for peer in self.source.peers_of(name, 2):
            self._note(peer.text, "before" if peer.definition < name.definition else "after")
        summary = _SUMMARY.match(normalize("NFC", name.summary)[:400])
        mentions = identifiers_in(summary[1]) if summary else []
        for text in mentions[:_SUMMARY_WORDS]:
            self._note("" if text in name.text.split(":") else text, "summary")
        uses = [token for token in name.occurrences if not name.definition - 1 <= token < name.end]
        if not uses:
            return [start, *body]
        self.passages.append(len(self.texts))
        return [start, *body, *(self._window(name, token, 3, 3) for token in uses[:2])]

    def _class_outline(self, name: Name) -> list[int]:
        self.passages.append(len(self.texts))
        members = self._members[name][:_MEMBERS]
        head = (
            members[0].definition - name.definition - 1
            if members
            else name.end - name.definition - 1
        )
        definition = self._window(name, name.definition, 0, max(0, min(head, 6)))
        for member in members:
            self._note(member.text, member.role.kind)
        return [definition, len(self.texts) - 1]

    def _routine(self, routine: Routine) -> tuple[int, int]:
        """Where the routine's passage starts, and how far its tokens are from their steps."""
        if routine not in self._routine_shifts:
            start = self._begin(routine.owner.parent if routine.owner else None)
            shift = self._copy(routine.start, routine.end)
            self._routine_shifts[routine] = start, shift
            counts = dict.fromkeys(Role, 0)
            for name in self._locals[routine]:
                label = f"{name.role.name} {counts[name.role] % 12}"
                counts[name.role] += 1
                self._mask(name, label, routine.start, routine.end, shift)
            if routine.owner:
                self._mask(routine.owner, "owner", routine.start, routine.end, shift)
        return self._routine_shifts[routine]

    def _window(self, name: Name, token: int, before: int, after: int) -> int:
        start, end = max(token - before, 0), min(token + after + 1, len(self.source.tokens))
        shift = self._copy(start, end)
        self.masks[start + shift] = _mark("window")
        self._mask(name, f"only {name.role.name}", start, end, shift)
        return token + shift

    def _begin(self, parent: Name | None) -> int:
        self.passages.append(start := len(self.texts))
        self._note(self.title, "file")
        self._note(parent.text if parent else "", "parent")
        return start

    def _note(self, text: str, label: str) -> None:
        self.texts.append(self.text_numbers.setdefault(text, len(self.text_numbers)))
        self.before.append(self.gap_numbers.setdefault(f"<{label}>", len(self.gap_numbers)))
        self.after.append(0)
        self.masks.append(0)
        self.owners.append(-1)

    def _copy(self, start: int, end: int) -> int:
        shift = len(self.texts) - start
        texts, gaps = self.text_numbers, self.gap_numbers
        self.texts += [texts.setdefault(text, len(texts)) for text in self.source.tokens[start:end]]
        around = [gaps.setdefault(gap, len(gaps)) for gap in self.source.gaps[start : end + 1]]
        self.before += around[:-1]
        self.after += around[1:]
        self.masks += [0] * (end - start)
        self.owners += [-1] * (end - start)
        return shift

    def _mask(self, name: Name, label: str, start: int, end: int, shift: int) -> None:
        mark, occurrences = _mark(label), name.occurrences
        for token in occurrences[bisect_left(occurrences, start) : bisect_left(occurrences, end)]:
            self.masks[token + shift] = mark
            self.owners[token + shift] = name.definition

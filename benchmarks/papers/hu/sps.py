"""Single Point Suggestion: the share of entities whose one suggestion is their name."""

import re
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean

from benchmarks.papers.hu.files import Entity, Exam
from benchmarks.papers.results import Figures, percent

Suggestions = list[str | None]
"""One for each entity of a file. None is a miss."""


def fold(identifier: str) -> str:
    """All that the character model can spell, so all that any system is asked to get right."""
    return re.sub("[^a-z0-9]", "", identifier.lower())


def measure(exams: Sequence[Exam], suggestions: Iterable[Suggestions]) -> Figures:
    files = [
        list(zip(exam.entities, each, strict=True))
        for exam, each in zip(exams, suggestions, strict=True)
    ]
    pairs = [pair for file in files for pair in file]
    chosen = [pair for pair in pairs if pair[0].is_chosen]

    return {
        "sps": _share(chosen),
        "sps_all": _share(pairs),
        "sps_verbatim": _share(chosen, str),
        "sps_by_kind": {
            kind: _share([pair for pair in chosen if pair[0].kind == kind])
            for kind in sorted({entity.kind for entity, _ in chosen})
        },
        "sps_all_of_single_files": middle_range([_share(file) for file in files]),
    }


def middle_range(values: Sequence[float]) -> list[float]:
    """Without the lowest and the highest twentieth."""
    ordered, cut = sorted(values), len(values) // 20
    return [ordered[cut], ordered[-1 - cut]]


def _share(pairs: Sequence[tuple[Entity, str | None]], key: Callable[[str], str] = fold) -> float:
    def is_hit(name: str, guess: str | None) -> bool:
        return guess == name or bool(guess and key(name) and key(guess) == key(name))

    return percent(fmean(is_hit(entity.text, guess) for entity, guess in pairs))

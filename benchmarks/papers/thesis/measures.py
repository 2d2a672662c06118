"""The thesis's measures, and its table of exact matches by a name's length and novelty."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from benchmarks.papers.results import Figures, percent
from benchmarks.papers.thesis.methods import COLON, Method
from naming_lint.languages.words import Words
from naming_lint.training.metrics import average, score

_LONG_NAME = 5


def measure(guesses: Sequence[Words], methods: Sequence[Method]) -> Figures:
    """An exact match needs every colon. A colon is no word, so it earns no precision or recall."""
    pairs = list(zip(guesses, (method.name for method in methods), strict=True))
    by_token = average([score([guess], name) for guess, name in pairs])
    by_word = average([score([_words(guess)], _words(name)) for guess, name in pairs])
    return {
        "exact": percent(by_token.exact),
        "precision": percent(by_word.precision),
        "recall": percent(by_word.recall),
        "f1": percent(by_word.f1),
        "exact_without_colons": percent(by_word.exact),
        "f1_with_colons": percent(by_token.f1),
    }


def exact_by_length(
    guesses: Sequence[Words], methods: Sequence[Method], train: Sequence[Method]
) -> Figures:
    """A name is novel if no training method has it."""
    known = {method.name for method in train}
    cells: dict[str, list[bool]] = defaultdict(list)
    for guess, method in zip(guesses, methods, strict=True):
        novelty = "seen" if method.name in known else "novel"
        length = len(_words(method.name))
        for column in (length if length < _LONG_NAME else f"{_LONG_NAME}+", "all"):
            cells[f"{novelty} {column}"].append(guess == method.name)
    return {
        cell: {"methods": len(matches), "exact": percent(fmean(matches))}
        for cell, matches in sorted(cells.items())
    }


def _words(name: Words) -> Words:
    return tuple(token for token in name if token != COLON)

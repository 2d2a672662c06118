"""How well suggestions match the names that the authors chose."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from naming_lint.languages.words import Words, overlap


class Scores(NamedTuple):
    exact: float
    precision: float
    recall: float
    f1: float
    top5: float


def score(guesses: Sequence[Words], truth: Words) -> Scores:
    """Precision and recall are over the first guess's words, in any order."""
    first = guesses[0] if guesses else ()
    shared = len(set(first) & set(truth))
    precision, recall = (shared / len(set(words)) if shared else 0 for words in (first, truth))
    return Scores(first == truth, precision, recall, overlap(first, truth), truth in guesses[:5])


def average(scores: Sequence[Scores]) -> Scores:
    return Scores(*map(fmean, zip(*scores, strict=True)))

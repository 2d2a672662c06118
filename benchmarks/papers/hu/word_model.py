"""What the models over whole identifiers share: their perplexity, and how they suggest a name."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from benchmarks.papers.hu.files import Exam, Text
from benchmarks.papers.hu.sps import Suggestions, middle_range
from benchmarks.papers.numbering import PAD, UNKNOWN, Numbering
from benchmarks.papers.results import Figures
from naming_lint.encoding.batches import Indexes

NOWHERE = -1
SHORTLIST = 10
PERPLEXITY_IDENTIFIERS = 500
_VOCABULARY = 15_000


def commonest_identifiers(texts: Sequence[Text]) -> Numbering:
    counts = Counter(identifier for text in texts for identifier in text.identifiers)
    return Numbering(identifier for identifier, _ in counts.most_common(_VOCABULARY))


def windows(count: int, width: int) -> Indexes:
    """The places before each place."""
    return np.maximum(np.arange(count)[:, None] + np.arange(-width, 0), NOWHERE)


class WordModel(ABC):
    def __init__(self, train: Sequence[Text]) -> None:
        self.numbering = commonest_identifiers(train)

    @abstractmethod
    def views(self, text: Text) -> Indexes:
        """For each identifier, the places that it is predicted from, padded with NOWHERE."""

    @abstractmethod
    def score(self, contexts: Indexes, targets: Indexes) -> NDArray[np.floating]:
        """Each target's natural log-probability after its context."""

    @abstractmethod
    def shortlist(self, contexts: Indexes) -> Indexes:
        """The known identifiers that best follow all of these contexts at once."""

    def encode(self, text: Text) -> Indexes:
        """With PAD at NOWHERE."""
        return np.append(self.numbering.encode(text.identifiers), PAD)

    def perplexity(self, exams: Sequence[Exam]) -> Figures:
        """Over each file's first identifiers. All unknown ones count as one word."""
        scores = []
        for exam in exams:
            numbers, views = self.encode(exam.text), self.views(exam.text)[:PERPLEXITY_IDENTIFIERS]
            scores.append(self.score(numbers[views], numbers[: len(views)]))
        whole, *files = (round(math.exp(-each.mean()), 1) for each in (np.hstack(scores), *scores))
        return {"perplexity": whole, "perplexity_of_single_files": middle_range(files)}

    def suggest(self, exam: Exam) -> Suggestions:
        numbers, views = self.encode(exam.text), self.views(exam.text)
        best = (self._best(numbers, views, entity.places) for entity in exam.entities)
        return [*self.numbering.decode(best)]

    def _best(self, numbers: Indexes, views: Indexes, places: list[int]) -> int:
        """Hide the entity, then put each candidate in its places and keep the likeliest file."""
        is_own = np.zeros(len(numbers), bool)
        is_own[places] = True
        candidates = self.shortlist(np.where(is_own, UNKNOWN, numbers)[views[places]])
        changed = np.flatnonzero(is_own[:-1] | is_own[views].any(1))
        files = np.where(is_own, candidates[:, None], numbers)
        contexts = files[:, views[changed]].reshape(-1, views.shape[1])
        scores = self.score(contexts, files[:, changed].ravel())
        return int(candidates[scores.reshape(len(candidates), -1).sum(1).argmax()])

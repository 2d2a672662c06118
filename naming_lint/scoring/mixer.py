"""Rank candidate names by what both the network and project memory say for them."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from naming_lint.languages.source import Role
from naming_lint.languages.words import Words
from naming_lint.scoring.memory import Recollection

Table = NDArray[np.float64]

_SHARP, _SOFT = 24, 8
_REMEMBERED = 5
_FLOOR = -16.0


class Ballot:
    """The neighbours' votes on one name."""

    def __init__(self, role: Role, recollection: Recollection) -> None:
        self.role, self.recollection = role, recollection
        neighbours = recollection.neighbours
        self.top = neighbours[0].similarity if neighbours else 0.0
        self.sharp: dict[Words, float] = defaultdict(float)
        self.soft: dict[Words, float] = defaultdict(float)
        self.nearest: dict[Words, float] = {}
        self._nearest_in_file: dict[Words, float] = {}
        self._by_word: dict[str, float] = defaultdict(float)
        for votes, sharpness in ((self.sharp, _SHARP), (self.soft, _SOFT)):
            weights = [math.exp(sharpness * (each.similarity - self.top)) for each in neighbours]
            total = sum(weights)
            for neighbour, weight in zip(neighbours, weights, strict=True):
                votes[neighbour.words] += weight / total
        for words, similarity, place in neighbours:
            self.nearest.setdefault(words, similarity)
            if place.path == recollection.path:
                self._nearest_in_file.setdefault(words, similarity)
        for words, share in self.soft.items():
            for word in dict.fromkeys(words):
                self._by_word[word] += share

    def favourites(self) -> list[Words]:
        named = [words for words in self.nearest if words]
        return sorted(named, key=lambda words: -self.sharp[words] - self.soft[words])[:_REMEMBERED]

    def evidence(self, likelihoods: Mapping[Words, float], best: float) -> Table:
        """A row of the mixer's inputs for each candidate. `best` is the search's top score."""
        shared = [self.top, max(best, _FLOOR) / 4, *(float(self.role is role) for role in Role)]
        rows = []
        for words, likelihood in likelihoods.items():
            shares = [self._by_word.get(word, 0) for word in words] or [0]
            rows.append([
                likelihood / 4,
                max(likelihood - best, -8) / 4,
                math.log(self.sharp.get(words, 0) + 0.003) / 3,
                math.log(self.soft.get(words, 0) + 0.01) / 3,
                self.nearest.get(words, 0) * 2,
                self.nearest.get(words, 0) ** 8 * 2,
                self._nearest_in_file.get(words, 0) * 2,
                math.log1p(self.recollection.count(words)) / 2,
                math.log1p(self.recollection.count_in_file(words)),
                sum(shares) / len(shares) * 2,
                min(shares) * 2,
                min(len(words), 6) / 2,
                float(sum(map(len, words)) <= 2),
                *shared,
            ])  # fmt: skip
        return np.array(rows)


class Mixer:
    """A network of one hidden layer that corrects a candidate's log-probability."""

    def __init__(self, weights: Mapping[str, Any]) -> None:
        self._hidden, self._bias, self._output, self._direct = (
            np.array(weights[key]) for key in ("hidden", "bias", "output", "direct")
        )

    def scores(self, evidence: Table) -> list[float]:
        hidden = np.tanh(evidence @ self._hidden + self._bias)
        return list((hidden @ self._output + evidence @ self._direct).tolist())


class WordMixer:
    """Turns the evidence on words into their chances of being in a name.

    A bundle that has no weights for this goes by each word's share of the guesses.
    """

    def __init__(self, weights: Mapping[str, Any] | None) -> None:
        self._mixer = Mixer(weights) if weights else None

    def chances(self, words: Sequence[str], evidence: Table) -> dict[str, float]:
        chances = evidence[:, 0]
        if self._mixer:
            chances = 1 / (1 + np.exp(np.negative(self._mixer.scores(evidence))))
        return dict(zip(words, chances.tolist(), strict=True))

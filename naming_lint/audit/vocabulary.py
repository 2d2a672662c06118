"""The words that names are made of: novelty, each package's keywords, and similar packages."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

from naming_lint.audit.schema import Similar, Vocabulary, WordCount

Vector = dict[str, float]

_LISTED_WORDS, _KEYWORDS, _SIMILAR = 40, 8, 3
_SEARCH_WIDTH = 30
"""Bounds the words that a package is looked up by, the packages per word, and the candidates."""
_GLUE = frozenset({"and", "are", "for", "from", "has", "not", "the", "with"})


def describe_vocabulary(words: Counter[str], novel: Collection[str]) -> Vocabulary:
    def commonest(counts: Mapping[str, int]) -> list[WordCount]:
        return [WordCount(word=word, count=words[word]) for word in _top(counts, _LISTED_WORDS)]

    return Vocabulary(
        total=words.total(),
        unique=len(words),
        novel=len(novel),
        commonest=commonest(words),
        commonest_novel=commonest({word: words[word] for word in novel}),
    )


class Topics:
    """The TF-IDF vectors of a repository's packages, each of length 1."""

    def __init__(self, packages: Mapping[str, Counter[str]]) -> None:
        spread = Counter(word for words in packages.values() for word in words)
        self._vectors: dict[str, Vector] = {}
        by_word: dict[str, Vector] = defaultdict(dict)
        for package, words in packages.items():
            weights = {
                word: (1 + math.log(count)) * math.log((len(packages) + 1) / spread[word])
                for word, count in words.items()
                if len(word) > 2 and word not in _GLUE
            }
            length = math.sqrt(math.fsum(weight**2 for weight in weights.values()))
            self._vectors[package] = {word: weight / length for word, weight in weights.items()}
            for word, weight in self._vectors[package].items():
                by_word[word][package] = weight
        self._users = {
            word: _top(users, _SEARCH_WIDTH) for word, users in by_word.items() if len(users) > 1
        }

    def keywords(self, package: str) -> list[str]:
        return _top(self._vectors[package], _KEYWORDS)

    def similar(self, package: str) -> list[Similar]:
        """By cosine. Only packages that share weighty words are compared, not every pair."""
        vector = self._vectors[package]
        shared = {word: weight for word, weight in vector.items() if word in self._users}
        overlaps: Vector = defaultdict(float)
        for word in _top(shared, _SEARCH_WIDTH):
            for other in self._users[word]:
                if other != package:
                    overlaps[other] += vector[word] * self._vectors[other][word]
        cosines = {
            other: round(_dot(vector, self._vectors[other]), 3)
            for other in _top(overlaps, _SEARCH_WIDTH)
        }
        return [Similar(package=each, similarity=cosines[each]) for each in _top(cosines, _SIMILAR)]


def _dot(left: Vector, right: Vector) -> float:
    return math.fsum(left[word] * right[word] for word in left.keys() & right.keys())


def _top(weights: Mapping[str, float], count: int) -> list[str]:
    return heapq.nsmallest(count, weights, key=lambda key: (-weights[key], key))

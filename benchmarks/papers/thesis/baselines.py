"""The thesis's two baselines, which name a method with three words."""

import random
from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.papers.thesis.methods import Method
from naming_lint.languages.words import Words

_WORDS = 3


def random_names(train: Sequence[Method], count: int) -> list[Words]:
    words = sorted({word for method in train for word in method.name})
    rng = random.Random(0)
    return [tuple(rng.sample(words, _WORDS)) for _ in range(count)]


def tfidf_names(train: Sequence[Method], bodies: Sequence[Words]) -> list[Words]:
    """Each body's weightiest words, the weightiest first."""
    vectoriser = TfidfVectorizer(analyzer=lambda body: [each for each in body if each.isalnum()])
    weights = vectoriser.fit(method.body for method in train).transform(bodies)
    words = vectoriser.get_feature_names_out()
    return [
        tuple(words[row.indices[np.argsort(-row.data, kind="stable")[:_WORDS]]]) for row in weights
    ]

"""Count in how many projects each word stands, for the rules that judge spelling."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import Any

from naming_lint.encoding.lexicon import trigrams
from naming_lint.languages.words import split_words
from naming_lint.training.repositories import Clone

FEWEST_PROJECTS = 3
"""Rarer words are kept out of the bundle, so that it holds no one project's text."""
_LETTERS = re.compile(rb"(?<![\\\w])[A-Za-z_]{3,60}\b")


def words_of(budget: int, clone: Clone) -> set[str]:
    runs = {run for _, content in clone.sample_files(budget) for run in _LETTERS.findall(content)}
    return {word for run in runs for word in split_words(run.decode())}


def build_lexicon(projects: Iterable[set[str]], dictionary: Iterable[str]) -> dict[str, Any]:
    spread = Counter(word for words in projects for word in words)
    by_spread = defaultdict(list)
    runs: Counter[str] = Counter()
    for word in sorted(spread):
        if spread[word] >= FEWEST_PROJECTS:
            by_spread[spread[word]].append(word)
        if spread[word] >= 2 * FEWEST_PROJECTS and len(word) > 4:
            runs.update(set(trigrams(word)))
    english = sorted({word for word in dictionary if re.fullmatch("[a-z]{3,20}", word)})
    return {
        "english": {
            initial: f" {' '.join(words)} " for initial, words in groupby(english, itemgetter(0))
        },
        "words": {count: " ".join(by_spread[count]) for count in sorted(by_spread)},
        "trigrams": " ".join(sorted(run for run, count in runs.items() if count >= 2)),
    }

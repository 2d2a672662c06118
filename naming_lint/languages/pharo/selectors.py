"""Spell words as a selector that takes a given number of arguments."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from naming_lint.languages.spelling import camel_case_of
from naming_lint.languages.words import split_words

_CONJUNCTIONS = frozenset("and or if while when then else".split())
_LINKS = frozenset(
    """with put to from in into on at by for of as do using between after before over under
    named""".split()
)
"""Words that lead to an argument, from the start of a keyword or from its end."""
_ARTICLES = frozenset({"a", "an"})


def selector_of(words: Sequence[str], arguments: Sequence[str]) -> str:
    """With too few words, the selector takes too few arguments."""
    if not arguments:
        return camel_case_of(words)
    count = min(len(arguments), len(words))

    @cache
    def best(number: int, start: int) -> tuple[float, tuple[int, ...]]:
        """The fitness and the ends of the keywords from this one on."""
        if number == count:
            return 0, ()
        last = len(words) - (count - number - 1)
        options = []
        for end in range(last if number == count - 1 else start + 1, last + 1):
            rest, ends = best(number + 1, end)
            fitness = _fitness(words[start:end], arguments[number], is_first=not number)
            options.append((fitness + rest, (end, *ends)))
        return max(options)

    return _joined(words, best(0, 0)[1])


def _joined(words: Sequence[str], ends: Sequence[int]) -> str:
    return "".join(f"{camel_case_of(words[start:end])}:" for start, end in pairwise([0, *ends]))


def _fitness(keyword: Sequence[str], argument: str, is_first: bool) -> float:
    """How much some words look like a keyword for this argument."""
    first, last = keyword[0], keyword[-1]
    hints = set(split_words(argument)) - _ARTICLES
    fitness = 2.0 * (last in _LINKS) + 1.5 * (last in hints)
    fitness -= 4 * (last in _CONJUNCTIONS and len(keyword) > 1)
    if is_first:
        return fitness
    fitness += 4 * (first in _CONJUNCTIONS) + 3 * (first in _LINKS) + 1.5 * (first in hints)
    fitness -= 3 * any(a in _LINKS and b in _LINKS for a, b in pairwise(keyword))
    return fitness - 0.5 * math.pow(len(keyword), 1.5) - 9 * first.isdigit()

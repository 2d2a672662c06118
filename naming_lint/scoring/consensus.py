"""Choose the guess that has the most in common with the others."""

from collections.abc import Mapping, Sequence

from naming_lint.languages.words import Words, overlap

_FLATNESS = 0.7
_WORD_BONUS = 1.35
"""The guesses stand in for all that the search left out, which are longer and less likely."""


def consensus_first(guesses: Sequence[Words], chances: Mapping[Words, float]) -> list[Words]:
    """The guess that is expected to have the most words right, then the others in their order.

    Of `load`, `load_config` and `read_config`, the first may be the likeliest, and yet the second
    is nearer the mark.
    """
    weights = {words: chances[words] ** _FLATNESS * _WORD_BONUS ** len(words) for words in guesses}

    def support(words: Words) -> float:
        return round(sum(overlap(words, other) * weight for other, weight in weights.items()), 9)

    best = max(guesses, key=support, default=None)
    return sorted(guesses, key=lambda words: words != best)

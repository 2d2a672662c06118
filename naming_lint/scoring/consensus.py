"""Choose the guess that is expected to have the most words right."""

from collections.abc import Mapping, Sequence

from naming_lint.languages.words import Words

_UNGUESSED_WORDS = 0.8
"""How many words of a name are in no guess, about."""
_WHOLE_NAME_BONUS = 0.05


def consensus_first(
    guesses: Sequence[Words], chances: Mapping[Words, float], word_chances: Mapping[str, float]
) -> list[Words]:
    """That guess, then the others in their order.

    Of `load`, `load_config` and `read_config`, the first may be the likeliest, and yet the second
    is nearer the mark.
    """
    expected_length = sum(word_chances.values()) + _UNGUESSED_WORDS

    def merit(guess: Words) -> float:
        words = dict.fromkeys(guess)
        overlap = 2 * sum(word_chances[word] for word in words) / (len(words) + expected_length)
        return round(overlap + _WHOLE_NAME_BONUS * chances[guess], 9)

    best = max(guesses, key=merit, default=None)
    return sorted(guesses, key=lambda guess: guess != best)

"""Which words programmers use, in code, comments and documentation."""

from collections.abc import Iterable, Mapping
from typing import Any

from naming_lint.languages.words import possible_singulars


def trigrams(word: str) -> list[str]:
    padded = f"^{word}$"
    return [padded[start : start + 3] for start in range(len(word))]


class Lexicon:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self._spread: dict[str, int] = {}
        for projects, words in stored["words"].items():
            self._spread.update(dict.fromkeys(words.split(), int(projects)))
        self._english: dict[str, str] = stored["english"]
        self._trigrams = frozenset(stored["trigrams"].split())

    def is_english(self, word: str) -> bool:
        return f" {word} " in self._english.get(word[0], "")

    def spread(self, word: str) -> int:
        """How many training projects use the word. 0 stands for fewer than three."""
        return self._spread.get(word, 0)

    def spread_of_stem(self, word: str) -> int:
        return max(map(self.spread, [word, *possible_singulars(word)]))

    def oddness(self, word: str) -> float:
        """The share of the word's runs of three letters that few real words have."""
        return sum(run not in self._trigrams for run in trigrams(word)) / len(word)

    def is_compound(self, word: str) -> bool:
        """Whether the word is two common ones written together, such as `filename`."""
        halves: Iterable[tuple[str, str]] = (
            (word[:cut], word[cut:]) for cut in range(3, len(word) - 2)
        )
        return any(min(self.spread(left), self.spread(right)) >= 40 for left, right in halves)

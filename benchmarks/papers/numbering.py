"""The closed vocabulary of the papers' models."""

from collections.abc import Iterable

import numpy as np

from naming_lint.encoding.batches import Indexes

PAD, UNKNOWN, FIRST_WORD = range(3)


class Numbering:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = ["<pad>", "<unknown>", *words]
        self._numbers = {word: number for number, word in enumerate(self._words)}

    def __len__(self) -> int:
        return len(self._words)

    def encode(self, words: Iterable[str]) -> Indexes:
        return np.array([self._numbers.get(word, UNKNOWN) for word in words], np.int64)

    def decode(self, numbers: Iterable[int]) -> list[str]:
        return [self._words[number] for number in numbers]

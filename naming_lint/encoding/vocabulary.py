"""Number the words that the model reads and writes."""

import zlib
from collections.abc import Iterable, Sequence

from naming_lint.languages.words import Words, plural, possible_singulars, split_words

PAD, END, UNKNOWN, PLURAL = range(4)
SPECIAL_WORDS = ("<pad>", "<end>", "<unknown>", "<plural>")

Spelling = tuple[int, ...]


class Vocabulary:
    """Known words have their rank as their number. Any other word has a hash above those, so
    the model can still tell it apart and copy it. A plural is its singular and then PLURAL."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self._numbers = {word: number for number, word in enumerate(words)}
        self._strangers: dict[int, str] = {}
        self._spellings: dict[str, Spelling] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._numbers

    def singular(self, word: str) -> str | None:
        if word in self._numbers:
            return None
        return next((stem for stem in possible_singulars(word) if stem in self._numbers), None)

    def encode(self, words: Iterable[str]) -> Spelling:
        return tuple(number for word in words for number in self._encode_word(word))

    def encode_text(self, text: str) -> Spelling:
        spelling = self._spellings.get(text)
        if spelling is None:
            spelling = self._spellings[text] = self.encode(split_words(text))
        return spelling

    def decode(self, spelling: Iterable[int]) -> Words:
        words: list[str] = []
        for number in spelling:
            if number == PLURAL:
                words[-1] = plural(words[-1])
            else:
                words.append(self._strangers.get(number) or self.words[number])
        return tuple(words)

    def _encode_word(self, word: str) -> Spelling:
        if word in self._numbers:
            return (self._numbers[word],)
        if stem := self.singular(word):
            return (self._numbers[stem], PLURAL)
        number = len(self.words) + zlib.crc32(word.encode()) % (1 << 30)
        self._strangers[number] = word
        return (number,)

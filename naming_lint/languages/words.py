"""Split identifiers into words, and inflect words."""

import re
from functools import lru_cache
from unicodedata import normalize

Words = tuple[str, ...]

_WORD = re.compile(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")


@lru_cache(maxsize=1 << 16)
def split_words(text: str) -> Words:
    """`HTTPServer2`, `http_server_2` and `httpServer2` all give `http`, `server`, `2`."""
    return tuple(map(str.lower, _WORD.findall(normalize("NFC", text))))


def identifiers_in(prose: str) -> list[str]:
    return re.findall(r"\w+", normalize("NFC", prose))


def replace_word(text: str, words: Words) -> str | None:
    """The text with one word exchanged, in that word's case, if that makes it these words."""
    matches = list(_WORD.finditer(text))
    if len(matches) != len(words):
        return None
    changes = [pair for pair in zip(matches, words, strict=True) if pair[0][0].lower() != pair[1]]
    if len(changes) != 1 or not (changes[0][0][0] + changes[0][1]).isalpha():
        return None
    old, new = changes[0]
    if old[0][0].isupper():
        is_shouted = text.isupper() or (len(old[0]) > 1 and old[0].isupper() and "_" in text)
        new = new.upper() if is_shouted else new.capitalize()
    return text[: old.start()] + new + text[old.end() :]


def overlap(words: Words, others: Words) -> float:
    """The F1 of two names' words, in any order."""
    first, second = set(words), set(others)
    return 2 * len(first & second) / (len(first) + len(second) or 1)


def plural(word: str) -> str:
    if word.endswith(("s", "x", "ch", "sh")):
        return word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"


def possible_singulars(word: str) -> list[str]:
    """The strings whose regular plural is this word. Not all of them need be words."""
    if not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return []
    stems = (word[:-1], word[:-2], word[:-3] + "y")
    return [stem for stem in stems if len(stem) > 1 and plural(stem) == word]


def shares_a_word(words: Words, others: set[str]) -> bool:
    """Loosely: `config` matches `configuration`, `entries` `entry`, and `name` `filename`."""
    if not others.isdisjoint(words):
        return True
    return any(
        word[:4] == other[:4] or word in other or other in word
        for word in words
        if len(word) > 2
        for other in others
        if len(other) > 2
    )

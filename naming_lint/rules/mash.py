"""Letters that were struck for the sake of having a name."""

import re
from itertools import pairwise

from naming_lint.encoding.lexicon import Lexicon

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {
    key: (row, column) for row, keys in enumerate(_KEYBOARD) for column, key in enumerate(keys)
}
_KEYBOARD_TEXT = " ".join([*_KEYBOARD, *(keys[::-1] for keys in _KEYBOARD)])
_RUNS = (*_KEYBOARD, "abcdefghijklmnopqrstuvwxyz", "azerty", "qwertz")
_NOTATION = re.compile(r"(yy|mm|dd|hh|ss)+|(.)x\2y(\2z)?|[a-w][xyz]+|x+y+z*")
"""A date's format, the parts of a vector (`qxqyqz`) or a tensor's indices (`wxxyz`)."""
_COMMON = 60
"""So many training projects use a common word."""


def is_mash(word: str, lexicon: Lexicon) -> bool:
    """A held key, a run along the keyboard or the alphabet, or letters that no word has."""
    if len(word) < 3 or not set(word) <= _KEYS.keys():
        return False
    if len(word) > 3 and _NOTATION.fullmatch(word):
        return False
    if len(set(word)) == 1:
        return word != "www"
    if lexicon.is_english(word):
        return False
    half = word[: len(word) // 2]
    if word == half * 2 and is_mash(half, lexicon):
        return True
    if any(run.startswith(word) for run in _RUNS):
        return True
    if len(word) < 5:  # Four keys of another row meet by chance, as in `erty` beside `ertx`.
        return len(word) == 4 and word in _KEYBOARD[1]
    return word in _KEYBOARD_TEXT or (_looks_struck(word) and not _has_reading(word, lexicon))


def _looks_struck(word: str) -> bool:
    """Abbreviations such as `ctxkwds` look odd too, and the keys of `cfgrdr` are neighbours by
    chance. They seldom have three keys of a row in order, or many rare letters."""
    steps = pairwise(_KEYS[key] for key in word)
    is_walk = all(abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1 for a, b in steps)
    has_run = any(word[at : at + 3] in _KEYBOARD_TEXT for at in range(len(word) - 2))
    is_drummed = len({_KEYS[key][0] for key in word}) == 1
    is_rare = sum(letter in "jkqvwxz" for letter in word) >= 0.7 * len(word)
    return is_rare or (has_run and (is_drummed or (is_walk and len(word) > 5)))


def _has_reading(word: str, lexicon: Lexicon) -> bool:
    """Whether it is in use, spelled as words are, or a common word with a short mark (`seedxy`)."""
    cores = (word[1:], word[2:], word[:-1], word[:-2])
    return (
        lexicon.spread(word) >= 6
        or lexicon.oddness(word) < 0.4
        or any(lexicon.spread(core) >= _COMMON and not is_mash(core, lexicon) for core in cores)
    )

"""How little a name says, judged from its parts."""

import re
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise

from naming_lint.encoding.lexicon import Lexicon
from naming_lint.languages.words import Words, possible_singulars


class Emptiness(IntEnum):
    MEANINGFUL = 0
    GLUE = 1
    """Articles, digits and single letters. They neither add meaning nor take it away."""
    GENERIC = 2
    """True of any value or function, but often all that can be said."""
    PROVISIONAL = 3
    """What people write until they think of a name."""
    NONSENSE = 4


def _grades(**words: str) -> dict[str, Emptiness]:
    return {word: Emptiness[grade] for grade, listed in words.items() for word in listed.split()}


_COMMON = _grades(
    GLUE="a an the it this that of and one two new other another final little more old",
    GENERIC="data value val object obj item elem info result res ret retval rv output out list lst "
    "array arr dict dct str string num number element entity var variable aux misc holder "
    "placeholder flag",
    PROVISIONAL="tmp temp my some dummy scratch unnamed untitled",
    NONSENSE="foo foobar baz qux quux quuz corge grault garply waldo plugh xyzzy thud blah bla "
    "blub blabla yada stuff thing thingy thingie thingamajig thingamabob doohickey doodad "
    "whatsit whatever whatnot something junk crap shit lol lolol wtf meh wibble "
    "toto tata titi tutu hoge fuga piyo pippo idk dunno",
)
_FOR_VALUES = _COMMON | _grades(GENERIC="bar spam test helper func fn")
_FOR_ACTIONS = _COMMON | _grades(
    GLUE="all get set make go for with on to now again check update fix",
    GENERIC="do handle process run execute exec perform manage work deal compute calc calculate "
    "action operation op task job logic routine procedure proc code impl fun call manager class "
    "func function fn method util utility",
    PROVISIONAL="helper magic doit",
    NONSENSE="bar everything",
)
CONCRETE = frozenset(
    """list lst array arr dict dct str string num number element entity output out flag test class
    task job op operation action call code proc run exec execute compute calc calculate manager res
    fn bar dummy placeholder scratch""".split()
)
"""Empty words that some domain or data structure often gives a meaning."""
_NOT_PLURALS = ("temps", "bars", "blas")
"""These are temperatures, a chart's or a score's bars, and an acronym."""
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {
    key: (row, column) for row, keys in enumerate(_KEYBOARD) for column, key in enumerate(keys)
}
_KEYBOARD_TEXT = " ".join([*_KEYBOARD, *(keys[::-1] for keys in _KEYBOARD)])
_RUNS = (*_KEYBOARD, "abcdefghijklmnopqrstuvwxyz", "azerty", "qwertz")
_NOTATION = re.compile(r"(yy|mm|dd|hh|ss)+|(.)x\2y(\2z)?")
"""A date's format, or the parts of a vector, as in `qxqyqz`."""
_STRETCHED = re.compile(r"(.)\1+")


def empty_words(grade: Emptiness, is_action: bool) -> list[str]:
    grades = _FOR_ACTIONS if is_action else _FOR_VALUES
    return [word for word in grades if grades[word] is grade]


def emptiness(words: Words, is_action: bool, lexicon: Lexicon) -> Emptiness:
    """A name with one meaningful word is meaningful. Any other is as empty as its worst word."""
    worst = Emptiness.MEANINGFUL
    for word in words:
        grade = grade_word(word, is_action, lexicon)
        if grade is Emptiness.MEANINGFUL:
            return grade
        worst = max(worst, grade)
    is_shrug = is_action and len(words) > 1 and words[-1] == "it"  # `do_it` is `do_whatever`.
    return Emptiness.NONSENSE if is_shrug else worst


@lru_cache(maxsize=1 << 14)
def grade_word(word: str, is_action: bool, lexicon: Lexicon) -> Emptiness:
    grades = _FOR_ACTIONS if is_action else _FOR_VALUES
    for form in (word, *possible_singulars(word)):
        if form in grades and (form == word or (len(form) > 2 and word not in _NOT_PLURALS)):
            return grades[form]
    if not word.isascii() or len(word) > 40:
        return Emptiness.MEANINGFUL
    if word.isdigit() or len(word) == 1:
        return Emptiness.GLUE
    if is_mash(word, lexicon):
        return Emptiness.NONSENSE
    if lexicon.spread(word) >= 25 or lexicon.is_english(word):
        return Emptiness.MEANINGFUL
    for form in (_STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)):
        if len(form) > 2 and grades.get(form, Emptiness.GLUE) > Emptiness.GENERIC:
            return grades[form]
    return max(grades.get(part, Emptiness.MEANINGFUL) for part in parts_of(word, is_action))


def parts_of(word: str, is_action: bool) -> Words:
    """Two empty words that are run together, as in `tmpout`, or else the word alone."""
    grades = _FOR_ACTIONS if is_action else _FOR_VALUES
    cuts = () if word in grades else range(2, len(word) - 1)
    halves = ((word[:cut], word[cut:]) for cut in cuts)
    return next((pair for pair in halves if all(half in grades for half in pair)), (word,))


def parts_of_all(words: Words, is_action: bool) -> Words:
    return tuple(part for word in words for part in parts_of(word, is_action))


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
    if any(run.startswith(word) for run in _RUNS) or (len(word) > 3 and word in _KEYBOARD_TEXT):
        return True
    if len(word) < 5 or lexicon.spread(word) >= 6:
        return False
    if max(lexicon.spread(word[1:]), lexicon.spread(word[:-1])) >= 60:  # As `seedx`.
        return False
    # Abbreviations such as `ctxkwds` look odd too, but have few neighbouring keys or rare letters.
    steps = pairwise(_KEYS[key] for key in word)
    is_walk = all(abs(a[0] - b[0]) <= 1 and abs(a[1] - b[1]) <= 1 for a, b in steps)
    has_run = any(word[at : at + 3] in _KEYBOARD_TEXT for at in range(len(word) - 2))
    is_drummed = has_run and len({_KEYS[key][0] for key in word}) == 1
    is_rare = sum(letter in "jkqvwxz" for letter in word) >= 0.7 * len(word)
    return (is_walk or is_drummed or is_rare) and lexicon.oddness(word) >= 0.4

"""How little a name says, judged from its parts."""

import re
from enum import IntEnum
from functools import lru_cache

from naming_lint.encoding.lexicon import Lexicon
from naming_lint.languages.words import Words, possible_singulars
from naming_lint.rules.mash import is_mash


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
    PROVISIONAL="tmp temp my some dummy junk scratch unnamed untitled",
    NONSENSE="foo foobar baz qux quux quuz corge grault garply waldo plugh xyzzy thud blah bla "
    "blub blabla yada stuff thing thingy thingie thingamajig thingamabob doohickey doodad "
    "whatsit whatever whatnot something crap shit lol lolol wtf meh wibble "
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
    fn bar dummy junk placeholder scratch""".split()
)
"""Empty words that some domain or data structure often gives a meaning."""
_NOT_PLURALS = ("temps", "bars", "blas")
"""These are temperatures, a chart's or a score's bars, and an acronym."""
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

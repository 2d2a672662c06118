"""Empty words that are the custom where they stand, or that say something together."""

import re

from naming_lint.languages.source import Role
from naming_lint.languages.words import Words, split_words
from naming_lint.rules.base import Subject
from naming_lint.rules.emptiness import Emptiness, emptiness, parts_of_all
from naming_lint.rules.mash import is_mash

_CONVERTERS = "get to make new all on with for set check update fix".split()
_CALLABLES = {"func", "fn"}
_AXES = {"xxx", "yyy", "zzz"}
_ILLUSTRATIONS = re.compile(r"(?i)(^|/)(docs?|examples|samples|demos?|tutorials?)/")
_STAND_INS = {"foo", "bar", "baz", "qux", "foobar", "spam", "my", "some"}
_OTHER_SENSES = {"bar": ("bar", "bars"), "baz": ("az", "azimuth"), "temp": ("temperature",)}
"""Fillers that are also terms, with the words that show it. `baz` is a back azimuth."""
_NEARBY = 500
_REPEATS = 2
_HOUSE_STYLE = 12
"""From so many different names, a prefix is how the project writes."""


def is_customary(subject: Subject, grade: Emptiness, stem: Words) -> bool:
    """`stem` is the name's words without a closing number."""
    name, is_numbered = subject.name, stem != subject.words
    is_leftover = is_numbered and grade is Emptiness.PROVISIONAL
    if subject.is_test and (name.role.has_body or not is_leftover):
        return True  # Tests use `Foo`, `thing` and `obj1` on purpose, to stand for anything.
    parts = parts_of_all(subject.words, name.role.has_body)
    if not _STAND_INS.isdisjoint(parts) and _ILLUSTRATIONS.search(subject.path):
        return True  # So do examples.
    if any(word.isdigit() and len(word) > 1 and not "1234".startswith(word) for word in stem):
        return True  # As in `temp56`, a large number is a size.
    if subject.source.is_idiom(name) and len(stem) > 1:
        return True
    if name.role is Role.CLASS and not (is_numbered or grade > Emptiness.GENERIC):
        return True
    if grade is Emptiness.GENERIC:  # `result`, `run`, `to_dict` and `num_items` say enough.
        if len(stem) == 1:
            return not is_numbered or _has_telling_number(subject)
        return stem[0] in _CONVERTERS or not name.role.has_body or _names_a_value(subject, stem)
    if mash := next((word for word in stem if is_mash(word, subject.lexicon)), None):
        return _is_symbol(subject, mash)
    if len(subject.words) == 1 and _has_other_sense(subject, stem[0]):
        return True
    if grade is Emptiness.NONSENSE and len(stem) == 1 and _is_term(subject, stem[0]):
        return True
    if parts[-1] == "temp" and name.role is not Role.LOCAL:
        return True  # In `get_temp` or `self.temp`, it is a temperature.
    if grade is Emptiness.PROVISIONAL and not is_numbered and _is_convention(subject, parts):
        return True
    if len(subject.words) == 1 and grade is Emptiness.PROVISIONAL and is_swap(subject):
        return True
    if stem in (("my",), ("some",), ("everything",), ("get", "everything")):
        return True  # The first is a coordinate beside `mx`, and the others say how many.
    return _has_ordinary_reading(subject, stem)


def _has_telling_number(subject: Subject) -> bool:
    """`value0` is the one to start from, `rv1` is a symbol like `x1`, `item1` goes with `rows1`,
    and the class `Func2` has a `Func3` in another file."""
    (word, number), name, parent = subject.words, subject.name, subject.name.parent
    sources = [] if name.role.has_body else subject.origin
    return (
        number.startswith("0")
        or (len(word) < 3 and not name.role.has_body)
        or is_in_series(subject)
        or (name.role is Role.CLASS and any(map(subject.census.count, _siblings(subject))))
        or any(len(words) > 1 and words[-1] == number for words in sources)
        or bool(parent and number in split_words(parent.text))
    )


def _is_convention(subject: Subject, parts: Words) -> bool:
    """`myobj` in every `clone`, or a template's `helper`, is meant to stay. `tmp` never is.
    Functions that do different things under one name are no convention."""
    census, words = subject.census, subject.words
    firsts = census.count(words) if subject.name.role.has_body else 1
    repeats = len(census.rows_by_words.get(words, ())) - firsts
    return repeats >= _REPEATS and {"tmp", "temp"}.isdisjoint(parts)


def _has_other_sense(subject: Subject, word: str) -> bool:
    signs = _OTHER_SENSES.get(word, ())
    return sum(compounds_with(subject, sign) for sign in signs) > 1 or any(
        is_near(subject, (sign,)) for sign in signs if sign != word
    )


def _is_term(subject: Subject, word: str) -> bool:
    """As in `things = FlyingThings3D()`."""
    return not subject.name.role.has_body and any(
        word in words and not emptiness(words, True, subject.lexicon) for words in subject.origin
    )


def compounds_with(subject: Subject, word: str) -> int:
    """How many of the project's meaningful names have the word."""
    names = subject.census.names_with.get(word, [])[:30]
    return sum(not emptiness(words, True, subject.lexicon) for words in names)


def _names_a_value(subject: Subject, stem: Words) -> bool:
    """Whether a function is named for what it returns, as `final_results` is."""
    return bool(emptiness(stem, False, subject.lexicon)) and _CALLABLES.isdisjoint(stem)


def _is_symbol(subject: Subject, mash: str) -> bool:
    """As in `ABCD_matrix`, `aaa = AstArcAnalyzer()`, `abc = a * b * c` and `wxtwx = wx.T @ wx`."""
    acronyms = ("".join(word[0] for word in words) for words in subject.origin)
    if re.search("[A-Z]{2}", subject.name.text) or any(mash in each for each in acronyms):
        return True
    if mash in ("abc", "abcd") and len(subject.words) > 1 and not subject.words[-1].isdigit():
        return True  # `abc_values` are those of a, b and c.
    if len(set(mash)) == 1:
        if tuple(mash) in subject.census.acronyms:
            return True  # As `ppp`, in a project that has `points_per_period`.
        is_axis = mash in _AXES and any(is_near(subject, (axis,)) for axis in _AXES - {mash})
        return is_axis or any(mash in "".join(words) for words in subject.origin)
    factors = subject.origin_words
    return set(mash) <= factors or any(
        len(factor) > 1 and len(mash.replace(factor, "")) < 2 for factor in factors
    )


def _has_ordinary_reading(subject: Subject, stem: Words) -> bool:
    """`update_bar` is about a bar, and `my_item` is `item` where many names begin with `my`."""
    is_action = subject.name.role.has_body
    parts = parts_of_all(stem, is_action)
    is_mine = parts[0] == "my"
    others = parts[1:] if is_mine else tuple(part for part in parts if part != "bar")
    if not others or emptiness(others, is_action, subject.lexicon) > Emptiness.GENERIC:
        return False
    return not is_mine or subject.census.beginnings["my"] >= _HOUSE_STYLE


def is_swap(subject: Subject) -> bool:
    """Whether the variable only keeps a value whose place the next statement overwrites."""
    source, name = subject.source, subject.name
    values = [] if name.role.has_body else source.values_of(name)
    if not values or not values[0] or len(name.occurrences) > 3 * len(values):
        return False
    kept, after = values[0], values[0].stop
    following = source.tokens[after : after + len(kept)]
    return all(map(str.startswith, following, source.tokens[kept.start : after], strict=False))


def is_in_series(subject: Subject) -> bool:
    """Whether it is one of several equals, like `list1` and `list2` in a comparison."""
    return any(is_near(subject, sibling) for sibling in _siblings(subject))


def _siblings(subject: Subject) -> list[Words]:
    *stem, number = subject.words
    return [(*stem, f"{int(number) + step:0{len(number)}}") for step in (-1, 1)]


def is_near(subject: Subject, words: Words) -> bool:
    """Whether a name in the same scope is spelled with these words."""
    source, name = subject.source, subject.name
    nearby = set(source.tokens[max(name.definition - _NEARBY, 0) : name.definition + _NEARBY])
    return any(split_words(text) == words and not source.may_become(name, text) for text in nearby)

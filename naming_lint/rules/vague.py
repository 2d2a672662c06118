"""The name says nothing, and the model has one that does."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from naming_lint.encoding.words import Words
from naming_lint.languages.source import Freedom, Role
from naming_lint.rules.base import Claim, Example, Rule, Subject, Suspicion, log_chance
from naming_lint.rules.emptiness import Emptiness, emptiness, is_mash

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_CEILINGS = {Emptiness.GENERIC: -5.5, Emptiness.PROVISIONAL: -1.5, Emptiness.NONSENSE: -1.0}
_CONVERTERS = ("get", "to", "make", "new", "all", "on", "with", "for")


def suspect(subject: Subject) -> Iterator[Suspicion]:
    words, role = subject.words, subject.name.role
    grade = emptiness(words, role.has_body, subject.lexicon)
    is_numbered = len(words) > 1 and words[-1].isdigit() and len(words[-1]) == 1
    if grade is Emptiness.GLUE and role.has_body:
        is_bare = all(len(word) == 1 or word.isdigit() for word in words)
        grade = Emptiness.GENERIC if is_bare else grade
    if grade <= Emptiness.GLUE or words[0].isdigit():
        return
    if grade is Emptiness.GENERIC and role.has_body and words[0] in _CONVERTERS and not is_numbered:
        return  # `to_dict` and `get_value` say what they give.
    could_be_dictated = grade is Emptiness.GENERIC and not is_numbered and len(words) == 1
    if subject.is_free or (subject.freedom is Freedom.DOUBTFUL and not could_be_dictated):
        ceiling = _CEILINGS[grade] + 2 * (is_numbered and grade is Emptiness.GENERIC)
        yield Suspicion(partial(_conclude, subject, grade, is_numbered), ceiling=ceiling)


def _conclude(
    subject: Subject, grade: Emptiness, is_numbered: bool, prediction: Prediction, _: Suspicion
) -> Claim | None:
    words, role = subject.words, subject.name.role
    better = [guess for guess in prediction.guesses if _says_more(subject, guess)]
    if not better:
        return None
    is_mashed = any(is_mash(word, subject.lexicon) for word in words)
    what = {Role.CLASS: "it is", Role.METHOD: "it does", Role.FUNCTION: "it does"}.get(
        role, "it holds"
    )
    if is_mashed:
        reason = "is not a word, and says nothing about what"
    elif is_numbered:
        reason = "is a numbered leftover that says nothing about what"
    else:
        reason = "could name anything, and says nothing about what"
    stem = words[:-1] if is_numbered else words
    evidence = {
        "generic": grade is Emptiness.GENERIC,
        "provisional": grade is Emptiness.PROVISIONAL,
        "nonsense": grade is Emptiness.NONSENSE,
        "numbered": is_numbered,
        "paired": is_numbered and _has_first(subject, stem),
        "several_words": len(stem) > 1,
        "generic_action": grade is Emptiness.GENERIC and role.has_body,
        "generic_echoed": grade is Emptiness.GENERIC and bool(subject.context_words & set(stem)),
        "better_chance": math.sqrt(prediction.chances[better[0]]),
        "better_in_code": set(better[0]) <= subject.context_words,
        "unexpected": min(-log_chance(prediction, words), 12) / 6,
    }
    return Claim(f"`{subject.name.text}` {reason} {what}", better, evidence)


def _says_more(subject: Subject, guess: Words) -> bool:
    is_empty = emptiness(guess, subject.name.role.has_body, subject.lexicon)
    return not is_empty and sum(map(len, guess)) > 2


def _has_first(subject: Subject, stem: Words) -> bool:
    """Whether it is one of a pair of equals, like `list1` and `list2` in a comparison."""
    other = "2" if subject.words[-1] == "1" else "1"
    return not subject.source.may_become(subject.name, subject.spell((*stem, other)))


RULE = Rule(
    "vague",
    "The name says nothing, and the model has one that does.",
    "Reports a name made only of filler (`tmp`, `stuff`, `do_it`), a numbered leftover (`data2`) "
    "or keyboard mash. A generic word such as `data` or `result` is reported only where the code "
    "clearly calls for something else. A number that belongs to the word (`sha256`, `x1`) is fine.",
    [
        Example(
            """
            import requests


            def fetch_profile(user_id):
                tmp2 = requests.get(f"https://example.com/users/{user_id}", timeout=10)
                tmp2.raise_for_status()
                if tmp2.status_code == 204:
                    return None
                return tmp2.json()
            """,
            flagged="tmp2",
        ),
        Example(
            """
            import json


            def do_stuff(config_path):
                with open(config_path) as config_file:
                    config = json.load(config_file)
                config.setdefault("retries", 3)
                return config
            """,
            flagged="do_stuff",
        ),
        Example(
            """
            import hashlib


            def fingerprint(text, x1, x2):
                utf8 = text[x1:x2].encode("utf-8")
                sha256 = hashlib.new("sha256")
                sha256.update(utf8)
                return sha256.hexdigest()
            """
        ),
    ],
    suspect,
)

"""The name says nothing, and the model has one that does."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from naming_lint.languages.source import Freedom, Role
from naming_lint.languages.words import Words, possible_singulars, shares_a_word
from naming_lint.rules.base import Claim, Example, Rule, Subject, Suspicion, log_chance
from naming_lint.rules.customs import compounds_with, is_customary, is_in_series, is_near, is_swap
from naming_lint.rules.emptiness import CONCRETE, Emptiness, emptiness, grade_word, parts_of_all
from naming_lint.rules.mash import is_mash

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_CEILINGS = {Emptiness.GENERIC: -6.0, Emptiness.PROVISIONAL: -1.5, Emptiness.NONSENSE: -1.0}


def suspect(subject: Subject) -> Iterator[Suspicion]:
    words = subject.words
    grade = emptiness(words, subject.name.role.has_body, subject.lexicon)
    if grade <= Emptiness.GLUE or words[0].isdigit():
        return
    is_numbered = (
        len(words) > 1 and words[-1].isdigit() and len(words[-1]) < 3 and int(words[-1]) < 16
    )
    stem = words[:-1] if is_numbered else words
    if is_customary(subject, grade, stem):
        return
    could_be_dictated = grade is Emptiness.GENERIC and len(words) == 1
    if subject.is_free or (subject.freedom is Freedom.DOUBTFUL and not could_be_dictated):
        ceiling = _CEILINGS[grade] + 3 * (is_numbered and grade is Emptiness.GENERIC)
        yield Suspicion(partial(_conclude, subject, grade, stem), ceiling=ceiling)


def _conclude(
    subject: Subject, grade: Emptiness, stem: Words, prediction: Prediction, _: Suspicion
) -> Claim | None:
    words, role, lexicon = subject.words, subject.name.role, subject.lexicon
    better = [guess for guess in prediction.guesses if _says_more(subject, guess)]
    if not better:
        return None
    is_numbered, is_generic = stem != words, grade is Emptiness.GENERIC
    what = "it is" if role is Role.CLASS else "it does" if role.has_body else "it holds"
    if any(is_mash(word, lexicon) for word in words):
        reason = f"is not a word, and says nothing about what {what}"
    elif is_numbered:
        reason = f"is a numbered leftover that says nothing about what {what}"
    else:
        reason = f"could name anything, and says nothing about what {what}"
    stem = parts_of_all(stem, role.has_body)
    worst = max(stem, key=lambda word: grade_word(word, role.has_body, lexicon))
    is_term = worst not in ("tmp", "temp", "do", "my", "some")
    is_bare = grade is Emptiness.PROVISIONAL and len(stem) == 1 and not is_numbered
    better_chance = math.sqrt(prediction.chances[better[0]])
    mash_length = max((len(word) for word in stem if is_mash(word, lexicon)), default=0)
    evidence = {
        "generic": is_generic,
        "provisional": grade is Emptiness.PROVISIONAL,
        "nonsense": grade is Emptiness.NONSENSE,
        "numbered": is_numbered,
        "lone_number": is_numbered and not (is_in_series(subject) or is_near(subject, stem)),
        "generic_number": is_numbered and is_generic,
        "bare": is_bare,
        "bare_life": is_bare * math.log(min(subject.life, 100) / 8),
        "bare_habit": is_bare * math.log1p(subject.namesakes) / 2,
        "several_words": len(stem) > 1,
        "marked": len(stem) > 1 and any(len(word) == 1 for word in stem),
        "generic_action": is_generic and role.has_body,
        "generic_chance": is_generic * better_chance,
        "generic_unexpected": is_generic * min(-log_chance(prediction, words), 12) / 6,
        # In a compiler, `variable` and `placeholder` are what the code is about.
        "term_in_code": shares_a_word(
            ("temp" if worst == "tmp" else worst,), subject.origin_words - {"tmp", "temp"}
        ),
        "own_likelihood": max(prediction.likelihoods[words] / len(words), -12) / 6,
        "expected_letter": sum(
            prediction.chances[guess] for guess in prediction.guesses if len("".join(guess)) <= 2
        ),
        "expected_filler": sum(
            prediction.chances[guess]
            for guess in prediction.guesses
            if emptiness(guess, role.has_body, lexicon) > Emptiness.GLUE
        ),
        "term_in_project": is_term * math.log1p(compounds_with(subject, worst)) / 2,
        "expected_word": math.sqrt(
            sum(prediction.chances[guess] for guess in prediction.guesses if _has_kin(guess, worst))
        ),
        "term_nearby": _has_kin(tuple(subject.context_words - set(words)), worst),
        "concrete": grade < Emptiness.NONSENSE and any(map(_is_concrete, stem)),
        "bare_temp": stem == ("temp",) and not is_numbered,
        "numbered_in_series": is_numbered and any(guess[-1].isdigit() for guess in better[:3]),
        "any_thing": stem == ("thing",) and role is Role.PARAMETER,
        "thing": words == ("thing",),
        "mash": mash_length > 0,
        "long_mash": mash_length > 4,  # `abc` and `ddd` are often symbols.
        "alphabet": stem == ("abc",),
        "is_swap": is_swap(subject),
        # Repeating a mild filler makes it the project's habit. Repeating `do_stuff` does not.
        "filler_habit": (grade < Emptiness.NONSENSE) * math.log1p(subject.namesakes) / 2,
        "better_chance": better_chance,
        "better_sure": better_chance**4,
        "better_in_code": set(better[0]) <= subject.context_words,
        "better_likelihood": max(prediction.likelihoods[better[0]], -12) / 6,
        "better_english": all(len(word) > 2 and lexicon.is_english(word) for word in better[0]),
        "better_short": len("".join(better[0])) < 5,
        "spelled_temp": worst == "temp",
    }
    if not role.has_body:
        evidence |= _use_of_variable(subject)
    return Claim(f"`{subject.name.text}` {reason}", prediction.for_showing(better), evidence)


def _use_of_variable(subject: Subject) -> dict[str, float]:
    """A filler hurts where the reader meets it far from its value, or where it is filled bit by
    bit, so that no one statement tells what it holds."""
    source, name = subject.source, subject.name
    lines = source.line_of(name.occurrences[-1]) - source.line_of(name.occurrences[0]) + 1
    values = source.values_of(name)
    return {
        "span": math.log(min(lines, 100) / 8),
        "starts_empty": bool(values) and not values[0],
    }


def _is_concrete(word: str) -> bool:
    return not CONCRETE.isdisjoint((word, *possible_singulars(word)))


def _has_kin(words: Words, filler: str) -> bool:
    """`temperature` and `tempfile` explain `temp`, and `tmpdir` explains `tmp`."""
    starts = ("tmp", "temp") if filler in ("tmp", "temp") else (filler,)
    return len(filler) > 2 and any(word.startswith(starts) for word in words)


def _says_more(subject: Subject, guess: Words) -> bool:
    is_empty = emptiness(guess, subject.name.role.has_body, subject.lexicon)
    return not is_empty and sum(map(len, guess)) > 2


RULE = Rule(
    "vague",
    "The name says nothing, and the model has one that does.",
    "Reports a name made only of filler (`tmp`, `stuff`, `do_it`), a numbered leftover (`data2`) "
    "or keyboard mash. A plain `data` or `result` is fine, and so are single letters, a series "
    "(`list1`, `list2`) and a number that belongs to the word (`sha256`, `x1`).",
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

"""Give good names typical faults, to show the filter cases that reviewed code seldom has."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from naming_lint.languages.source import Role
from naming_lint.languages.words import Words
from naming_lint.rules.base import Subject
from naming_lint.rules.emptiness import CONCRETE, Emptiness, emptiness, empty_words
from naming_lint.rules.opposites import OPPOSITES

_PER_FAULT = 8

Fault = Callable[[random.Random, Subject, Sequence[Subject]], Subject | None]


def plant(subjects: Sequence[Subject]) -> Iterator[tuple[Subject, Sequence[str]]]:
    """Some of the subjects under a faulty spelling, each with the rule that should notice.

    Functions are drawn apart from variables. They are fewer, and real faults in them are rarer.
    """
    for roles in ((Role.LOCAL, Role.PARAMETER), (Role.METHOD, Role.FUNCTION)):
        yield from _plant_among([each for each in subjects if each.name.role in roles])


def _plant_among(subjects: Sequence[Subject]) -> Iterator[tuple[Subject, Sequence[str]]]:
    rng = random.Random(0)
    sound = [
        each
        for each in subjects
        if len(each.name.text) > 3
        and not (each.is_test or emptiness(each.words, each.name.role.has_body, each.lexicon))
    ]
    faults: dict[str, Fault] = {
        "vague": _filler,
        "misleading": _opposite,
        "unrelated": _stale,
    }
    for rule, fault in faults.items():
        planted = 0
        for subject in rng.sample(sound, min(len(sound), 20 * _PER_FAULT)):
            if planted < _PER_FAULT and (faulty := fault(rng, subject, sound)):
                planted += 1
                yield faulty, [rule]


def _filler(rng: random.Random, subject: Subject, _: Sequence[Subject]) -> Subject:
    is_action = subject.name.role.has_body
    grade = rng.choice([each for each in Emptiness if each > Emptiness.GLUE])
    word = rng.choice([each for each in empty_words(grade, is_action) if each not in CONCRETE])
    qualifier = rng.choice(
        ["do", "handle", "process", "my"] if is_action else ["my", "tmp", "some"]
    )
    forms: list[Words] = [(word, rng.choice("123")), (qualifier, word)]
    if grade is Emptiness.NONSENSE:  # A bare `tmp` is common enough in real code, and often fine.
        forms.append((word,))
        forms.append(
            ("".join(rng.choices(rng.choice(["asdfjkl", "qwzxvkj"]), k=rng.randint(5, 8))),)
        )
    return replace(subject, words=rng.choice(forms))


def _opposite(rng: random.Random, subject: Subject, _: Sequence[Subject]) -> Subject | None:
    word = next((word for word in subject.words if word in OPPOSITES), None)
    flipped = tuple(OPPOSITES[each][0] if each == word else each for each in subject.words)
    return replace(subject, words=flipped) if word else None


def _stale(rng: random.Random, subject: Subject, others: Sequence[Subject]) -> Subject | None:
    donor = rng.choice(others)
    is_unrelated = set(donor.words).isdisjoint(subject.words)
    return replace(subject, words=donor.words) if is_unrelated else None

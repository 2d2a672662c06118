"""Give good names typical faults, to show the filter cases that reviewed code seldom has."""

from __future__ import annotations

import copy
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from naming_lint.encoding.words import split_words
from naming_lint.languages.source import Role
from naming_lint.rules.base import Subject
from naming_lint.rules.emptiness import Emptiness, emptiness, empty_words
from naming_lint.rules.opposites import OPPOSITES

_PER_FAULT = 8

Fault = Callable[[random.Random, Subject, Sequence[Subject]], Subject | None]


def plant(subjects: Sequence[Subject]) -> Iterator[tuple[Subject, Sequence[str]]]:
    """Some of the subjects under a faulty spelling, each with the rule that should notice."""
    rng = random.Random(0)
    sound = [
        each
        for each in subjects
        if each.name.role in (Role.LOCAL, Role.PARAMETER, Role.METHOD, Role.FUNCTION)
        and len(each.name.text) > 3
        and not (each.is_test or emptiness(each.words, each.name.role.has_body, each.lexicon))
    ]
    faults: dict[str, Fault] = {
        "vague": _filler,
        "misleading": _opposite,
        "unrelated": _stale,
        "drifted": _drift,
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
    word = rng.choice(empty_words(grade, is_action))
    qualifier = rng.choice(["do", "handle", "my"] if is_action else ["my", "tmp", "some"])
    forms = [(word, rng.choice("123")), (qualifier, word), (word,)]
    return replace(subject, words=rng.choice(forms))


def _opposite(rng: random.Random, subject: Subject, _: Sequence[Subject]) -> Subject | None:
    word = next((word for word in subject.words if word in OPPOSITES), None)
    return _exchanged(subject, word, OPPOSITES[word][0]) if word else None


def _stale(rng: random.Random, subject: Subject, others: Sequence[Subject]) -> Subject | None:
    donor = rng.choice(others)
    is_alike = donor.name.role.has_body == subject.name.role.has_body
    is_unrelated = is_alike and set(donor.words).isdisjoint(subject.words)
    return replace(subject, words=donor.words) if is_unrelated else None


def _drift(rng: random.Random, subject: Subject, others: Sequence[Subject]) -> Subject | None:
    """Invent an earlier version, in which name and code had another word for one they share."""
    word = next((word for word in subject.words if word in subject.origin_words), None)
    if word is None:
        return None
    former = rng.choice(rng.choice(others).words)
    source = copy.copy(subject.source)
    source.tokens = [
        "_".join(former if each == word else each for each in split_words(token))
        if word in token.lower()
        else token
        for token in source.tokens
    ]
    stale = _exchanged(subject, word, former)
    return replace(stale, earlier=replace(stale, source=source))


def _exchanged(subject: Subject, old: str, new: str) -> Subject:
    return replace(subject, words=tuple(new if word == old else word for word in subject.words))

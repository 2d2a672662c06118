"""One word of the name contradicts the code."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from naming_lint.languages.source import Freedom, Name, Role, Shape, Source
from naming_lint.languages.words import Words, possible_singulars, split_words
from naming_lint.rules.base import Claim, Example, Rule, Subject, Suspicion, lead
from naming_lint.rules.opposites import OPPOSITES

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_QUESTIONS = ("is", "has", "can", "should", "are")
_ANSWERS = {Shape.NOTHING, Shape.TEXT, Shape.NUMBER, Shape.COLLECTION}


def suspect(subject: Subject) -> Iterator[Suspicion]:
    for look in (_opposite, _plural, _broken_promise, _swapped):
        for suspicion in look(subject):
            if subject.freedom is not Freedom.DICTATED:
                yield suspicion


def _opposite(subject: Subject) -> Iterator[Suspicion]:
    words = subject.words
    if subject.is_test or subject.name.role not in (Role.LOCAL, Role.METHOD, Role.FUNCTION):
        return  # Only these have code of their own that could contradict them.
    rivals = [
        subject.with_word(position, opposite)
        for position, word in enumerate(words)
        for opposite in OPPOSITES.get(word, ())
        if opposite not in words
        and (opposite in subject.origin_words or not _is_borne_out(word, subject))
    ]
    if rivals:
        yield Suspicion(partial(_conclude_opposite, subject), rivals, margin=3.5)


def _is_borne_out(word: str, subject: Subject) -> bool:
    """`decrypt()` bears out `decrypted`."""
    stems = (word, word.removesuffix("d"), word.removesuffix("ed"), word.removesuffix("er"))
    return not subject.origin_words.isdisjoint(stems)


def _conclude_opposite(
    subject: Subject, prediction: Prediction, suspicion: Suspicion
) -> Claim | None:
    words = subject.words
    rival = max(suspicion.rivals, key=prediction.chances.__getitem__)
    if not subject.source.may_become(subject.name, subject.spell(rival)):
        return None
    word, opposite = next(pair for pair in zip(words, rival, strict=True) if pair[0] != pair[1])
    is_stated = opposite in subject.origin_words and word not in subject.origin_words
    evidence = {
        "opposite": 1,
        "opposite_lead": lead(prediction, rival, words) / 6,
        "opposite_chance": math.sqrt(prediction.agreement(rival)),
        "opposite_sure": lead(prediction, rival, words) / 4 * prediction.agreement(rival),
        "opposite_stated": is_stated,
        "opposite_is_value": is_stated
        and (opposite,) in subject.origin[:2]
        and len(subject.origin) < 4,
        "opposite_in_code": opposite in subject.context_words,
        "own_word_in_code": word in subject.context_words,
        "opposite_habit": math.log1p(subject.census.count(rival)) / 2,
        "opposite_first": prediction.guesses[:1] == [rival],
        "opposite_expected": math.sqrt(_expectation(prediction, opposite)),
        "own_word_expected": math.sqrt(_expectation(prediction, word)),
        "opposite_of_short": min(len(word), len(opposite)) < 4,
        "opposite_own_habit": math.log1p(subject.namesakes),
    }
    reason = (
        f"the code says `{opposite}`" if is_stated else f"`{opposite}` fits the code far better"
    )
    return Claim(f"`{subject.name.text}` says `{word}`, but {reason}", [rival], evidence)


def _expectation(prediction: Prediction, word: str) -> float:
    """How likely the right name is to have a word."""
    return sum(prediction.chances[guess] for guess in prediction.guesses if word in guess)


def _plural(subject: Subject) -> Iterator[Suspicion]:
    name, (*head, last) = subject.name, subject.words
    stems = [
        stem
        for stem in possible_singulars(last)
        if len(stem) > 2 and subject.lexicon.spread(stem) > 30
    ]
    is_item = stems and name.role is Role.LOCAL and subject.source.shapes_of(name) == {Shape.ITEM}
    if is_item and not subject.source.is_used_as_collection(name):
        rivals = [(*head, stem) for stem in stems]
        yield Suspicion(partial(_conclude_plural, subject), rivals, margin=3.0)


def _conclude_plural(
    subject: Subject, prediction: Prediction, suspicion: Suspicion
) -> Claim | None:
    singular = next((guess for guess in prediction.guesses[:3] if guess in suspicion.rivals), None)
    if singular is None:
        return None
    source = subject.source
    evidence = {
        "plural": 1,
        "plural_lead": lead(prediction, singular, subject.words) / 6,
        "plural_has_members": any(
            source.gaps[token + 1] == "." for token in subject.name.occurrences
        ),
    }
    return Claim(f"`{subject.name.text}` is a plural, but holds one item", [singular], evidence)


def _broken_promise(subject: Subject) -> Iterator[Suspicion]:
    name, words = subject.name, subject.words
    if len(words) < 2 or name.role in (Role.CLASS, Role.PARAMETER, Role.FIELD):
        return
    is_question, is_getter = words[0] in _QUESTIONS, words[0] == "get" and name.role.has_body
    if not (is_question or is_getter):
        return
    shapes = subject.source.shapes_of(name)
    if subject.is_test:
        return
    if is_getter and shapes == {Shape.NOTHING}:
        message = f"`{name.text}` starts with `get`, but returns nothing"
        yield Suspicion(partial(_conclude_promise, subject, message, "getter"), ceiling=-3.0)
    elif is_question and shapes <= _ANSWERS and (name.role.has_body or shapes != {Shape.NOTHING}):
        shape = next((shape for shape in Shape if shape in shapes - {Shape.NOTHING}), Shape.NOTHING)
        verb = "returns" if name.role.has_body else "holds"
        message = f"`{name.text}` reads as a yes-or-no question, but {verb} {shape.value}"
        yield Suspicion(partial(_conclude_promise, subject, message, "question"), ceiling=-3.0)


def _conclude_promise(
    subject: Subject, message: str, promise: str, prediction: Prediction, _: Suspicion
) -> Claim | None:
    honest = [guess for guess in prediction.guesses if guess[0] not in (*_QUESTIONS, "get", "test")]
    if not honest:
        return None
    reworded = [(honest[0][0], *subject.words[1:])] if subject.name.role.has_body else []
    closest = sorted(honest, key=lambda guess: -len(set(guess) & set(subject.words)))
    has_verb = bool(reworded) and honest[0][0] in _VERBS and honest[0][0] not in subject.words
    still_expected = sum(
        prediction.chances[guess] for guess in prediction.guesses if guess[0] == subject.words[0]
    )
    return Claim(
        message,
        reworded if has_verb else closest,
        {
            promise: 1,
            "promise_expected": still_expected,
            "promise_verb": has_verb,
            "promise_likelihood": max(
                prediction.likelihoods[subject.words] / len(subject.words), -12
            )
            / 6,
        },
    )


_VERBS = frozenset(
    "set update load check validate print show save write add fetch init build parse create "
    "download run log display collect compute fill ensure assert".split()
)


def _swapped(subject: Subject) -> Iterator[Suspicion]:
    """As in `width, height = image.height, image.width`."""
    source, name = subject.source, subject.name
    taken_from = _taken_from(source, name) if name.role in (Role.LOCAL, Role.FIELD) else None
    if taken_from is None or taken_from == subject.words:
        return
    for token in range(max(name.definition - 6, 0), name.definition + 7):
        other = source.name_at.get(token)
        if other is None or other.definition != token or other.scope != name.scope:
            continue
        if split_words(other.text) == taken_from and _taken_from(source, other) == subject.words:
            yield Suspicion(partial(_conclude_swapped, subject, other), [taken_from], margin=0.0)


def _taken_from(source: Source, name: Name) -> Words | None:
    """The member or key that a variable's only value ends in."""
    if len(name.assignments) > 1 or name.role.has_body:
        return None
    values = source.values_of(name)
    if not values or len(values[0]) != 2 or values[0][-1] in source.name_at:
        return None
    return split_words(source.tokens[values[0][-1]])


def _conclude_swapped(
    subject: Subject, other: Name, prediction: Prediction, suspicion: Suspicion
) -> Claim:
    message = f"`{subject.name.text}` and `{other.text}` are swapped: each takes the other's value"
    holder = subject.origin[0][-1:] if subject.origin else ()
    return Claim(message, [(*holder, *suspicion.rivals[0])], {"swapped": 1})


RULE = Rule(
    "misleading",
    "One word of the name contradicts the code.",
    "Reports a word whose opposite fits far better, a plural that holds one item, an `is_…` that "
    "gives no truth value, a `get_…` that returns nothing, and two names that are swapped.",
    [
        Example(
            """
            def describe_prices(orders):
                prices = [order.price for order in orders]
                min_price = max(prices)
                print(f"The most expensive order costs {min_price}")
                return min_price
            """,
            flagged="min_price",
        ),
        Example(
            """
            def greet_everyone(database):
                for users in database.all_users():
                    print("Hello,", users.name, users.email)
            """,
            flagged="users",
        ),
        Example(
            """
            def is_valid_email(address, errors):
                if "@" not in address:
                    errors.append(f"{address} has no @")
            """,
            flagged="is_valid_email",
        ),
        Example(
            """
            def describe_prices(orders):
                prices = [order.price for order in orders]
                min_price = max(0, min(prices))
                return f"Orders start at {min_price}"
            """
        ),
    ],
    suspect,
)

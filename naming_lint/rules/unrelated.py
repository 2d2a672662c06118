"""The name belongs to other code."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from naming_lint.languages.source import Role
from naming_lint.languages.words import Words, shares_a_word
from naming_lint.rules.base import Claim, Example, Rule, Subject, Suspicion, lead
from naming_lint.rules.emptiness import emptiness
from naming_lint.scoring.census import Place

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction


def suspect(subject: Subject) -> Iterator[Suspicion]:
    name, words = subject.name, subject.words
    if name.role not in (Role.LOCAL, Role.METHOD, Role.FUNCTION) or sum(map(len, words)) < 4:
        return
    line = subject.source.line_of(name.definition)
    elsewhere = (
        place
        for place in map(subject.census.place, subject.census.originals(words))
        if (place.path, place.line) != (subject.path, line)
        and (place.pool >= Role.METHOD) == name.role.has_body
    )
    home = next(elsewhere, None)
    if home is None or emptiness(words, name.role.has_body, subject.lexicon):
        return
    if not shares_a_word(words, subject.context_words) and subject.is_free:
        yield Suspicion(partial(_conclude, subject, home), ceiling=-10.0)


def _conclude(subject: Subject, home: Place, prediction: Prediction, _: Suspicion) -> Claim | None:
    words, ballot = subject.words, prediction.ballot
    if not prediction.guesses or ballot.sharp.get(words, 0) > 0.01:
        return None
    guess: Words = prediction.guesses[0]
    if any(shares_a_word(words, set(each)) for each in prediction.guesses[:5]):
        return None
    is_stated = shares_a_word(guess, subject.context_words)
    twin = next((each for each in ballot.recollection.neighbours if each.words == guess), None)
    if (
        prediction.chances[guess] < 0.4
        or not (is_stated or twin)
        or emptiness(guess, subject.name.role.has_body, subject.lexicon)
    ):
        return None
    evidence = {
        "guess_chance": prediction.chances[guess],
        "guess_stated": is_stated,
        "twin": twin.similarity if twin else 0,
        "lead": lead(prediction, guess, words) / 6,
        "own_habit": math.log1p(subject.namesakes),
        "several_words": len(words) > 1,
    }
    message = f"nothing here bears out `{subject.name.text}`, which names other code at {home}"
    if twin:
        message += f"; code like this is called `{twin.place.text}` at {twin.place}"
    return Claim(message, [guess], evidence)


_COPIED = """
    def total_price(cart):
        shipping_cost = cart.weight * cart.shipping_rate
        return cart.subtotal + shipping_cost


    def find_owner(database, user_id):
        user = database.get_user(user_id)
        return user.name if user else None


    def send_welcome(database, mailer, user_id):
        NAME = database.get_user(user_id)
        if NAME is None:
            raise LookupError(user_id)
        mailer.send(NAME.email, f"Welcome, {NAME.name}")
"""

RULE = Rule(
    "unrelated",
    "The name belongs to other code, as after copy and paste.",
    "Reports a name that shares no word with its code and is used elsewhere for something unlike "
    "it, when the model is sure of another name that the code or a near-identical place supplies.",
    [
        Example(_COPIED.replace("NAME", "shipping_cost"), flagged="shipping_cost"),
        Example(_COPIED.replace("NAME", "newcomer")),
    ],
    suspect,
)

"""The name fitted the old code, and does not fit the new."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from naming_lint.encoding.words import shares_a_word
from naming_lint.languages.source import Role
from naming_lint.rules.base import Claim, Example, Rule, Subject, Suspicion
from naming_lint.rules.emptiness import emptiness

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_SMALLEST_FALL = 3.0


def suspect(subject: Subject) -> Iterator[Suspicion]:
    earlier, role = subject.earlier, subject.name.role
    if earlier is None or role in (Role.PARAMETER, Role.CLASS):
        return
    lost = [
        word
        for word in subject.words
        if len(word) > 2
        and word in earlier.origin_words
        and not shares_a_word((word,), subject.origin_words)
        and not emptiness((word,), role.has_body, subject.lexicon)
    ]
    if lost and subject.is_free:
        yield Suspicion(partial(_conclude, subject, earlier, lost), ceiling=-4.0)


def _conclude(
    subject: Subject,
    earlier: Subject,
    lost: list[str],
    prediction: Prediction,
    suspicion: Suspicion,
) -> Claim | None:
    words = subject.words
    fall = suspicion.earlier_likelihood - prediction.likelihoods[words]
    arrived = {
        word
        for word in subject.origin_words - earlier.origin_words
        if len(word) > 2 and not emptiness((word,), subject.name.role.has_body, subject.lexicon)
    }
    guess = next((guess for guess in prediction.guesses[:3] if arrived & set(guess)), None)
    if fall < _SMALLEST_FALL or guess is None or shares_a_word(tuple(lost), set(guess)):
        return None
    newcomer = next(word for word in guess if word in arrived)
    evidence = {
        "fall": min(fall, 14) / 6,
        "fitted": math.exp(suspicion.earlier_likelihood / len(words)),
        "guess_chance": math.sqrt(prediction.chances[guess]),
        "lost_still_near": shares_a_word(tuple(lost), subject.context_words),
        "guess_keeps_rest": len(words) > 1 and set(words) - set(lost) <= set(guess),
        "one_for_one": len(earlier.origin_words - subject.origin_words) == len(arrived) == 1,
    }
    change = f"this change replaced `{lost[0]}` by `{newcomer}`"
    message = f"`{subject.name.text}` fitted the old code, but {change}"
    return Claim(message, [guess], evidence)


_REPORT = """
    import statistics


    def summarise(orders):
        prices = [order.price for order in orders]
        mean_price = statistics.mean(prices)
        return round(mean_price, 2)
"""

RULE = Rule(
    "drifted",
    "The name fitted the old code, and no longer fits the new.",
    "Looks at changes only (`--staged`, `--diff`). Reports a name that stayed while the code that "
    "it took one of its words from was replaced, when the model's score for it fell sharply.",
    [
        Example(_REPORT.replace(".mean(", ".median("), flagged="mean_price", earlier=_REPORT),
        Example(_REPORT.replace(".mean(", ".fmean("), earlier=_REPORT),
    ],
    suspect,
)

"""The name fitted the old code, and does not fit the new."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from naming_lint.languages.source import Role
from naming_lint.languages.words import shares_a_word
from naming_lint.rules.base import Claim, Example, Rule, Subject, Suspicion, lead
from naming_lint.rules.emptiness import emptiness

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_SMALLEST_FALL = 2.0
_MOST_LOST, _MOST_ARRIVED = 3, 3
"""After a larger rewrite, a name that its code no longer spells out is mostly still right."""


def suspect(subject: Subject) -> Iterator[Suspicion]:
    if subject.find_earlier is None or subject.name.role in (Role.PARAMETER, Role.CLASS):
        return
    earlier, words = subject.find_earlier(), subject.words
    lost, arrived = _only_in(earlier, subject), _only_in(subject, earlier)
    if len(lost) > _MOST_LOST or not 0 < len(arrived) <= _MOST_ARRIVED:
        return
    rivals = [
        (*words[:position], newcomer, *words[position + 1 :])
        for position, word in enumerate(words)
        if word in lost
        for newcomer in arrived
        if newcomer not in words
    ]
    if rivals and subject.is_free:
        conclude = partial(_conclude, subject, len(lost) + len(arrived))
        yield Suspicion(conclude, rivals, margin=3.0, earlier=earlier)


def _only_in(subject: Subject, other: Subject) -> list[str]:
    return [
        word
        for word in sorted(subject.origin_words - other.origin_words)
        if len(word) > 2
        and not emptiness((word,), subject.name.role.has_body, subject.lexicon)
        and not shares_a_word((word,), other.origin_words)
    ]


def _conclude(
    subject: Subject, changes: int, prediction: Prediction, suspicion: Suspicion
) -> Claim | None:
    words = subject.words
    fall = suspicion.earlier_likelihood - prediction.likelihoods[words]
    if fall < _SMALLEST_FALL:
        return None
    rival = max(suspicion.rivals, key=prediction.chances.__getitem__)
    old, new = next(pair for pair in zip(words, rival, strict=True) if pair[0] != pair[1])
    evidence = {
        "fall": min(fall, 14) / 6,
        "rival_lead": lead(prediction, rival, words) / 6,
        "rival_chance": math.sqrt(prediction.agreement(rival)),
        "lost_still_near": shares_a_word((old,), subject.context_words),
        "other_changes": changes - 2,
        "one_word": len(words) == 1,
    }
    change = f"this change replaced `{old}` by `{new}`"
    return Claim(f"`{subject.name.text}` fitted the old code, but {change}", [rival], evidence)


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
    "Looks at changes only (`--staged`, `--diff`). Reports a name that stayed while one of its "
    "words was replaced in its code, when the model's score for it fell and the new word fits.",
    [
        Example(_REPORT.replace(".mean(", ".median("), flagged="mean_price", earlier=_REPORT),
        Example(_REPORT.replace(".mean(", ".fmean("), earlier=_REPORT),
    ],
    suspect,
)

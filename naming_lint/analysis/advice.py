"""Choose what a finding suggests: legal names that would not be reported in their turn."""

from dataclasses import replace
from typing import TYPE_CHECKING

from naming_lint.languages.words import Words
from naming_lint.rules import RULE_NAMES, load_rule
from naming_lint.rules.base import Claim, Subject
from naming_lint.rules.emptiness import emptiness

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_SUGGESTIONS = 3
_SMALLEST_SHARE = 0.01


def advise(subject: Subject, claim: Claim, prediction: Prediction) -> list[Words]:
    """The claim's proposals that will do, without those far less likely than the first."""
    chosen: list[Words] = []
    chances = prediction.chances
    for words in claim.proposals:
        is_unlikely = chosen and chances.get(words, 0) < _SMALLEST_SHARE * chances.get(chosen[0], 0)
        if len(chosen) == _SUGGESTIONS or is_unlikely:
            break
        is_legal = subject.source.may_become(subject.name, subject.spell(words))
        if is_legal and words != subject.words and not _is_suspect(subject, words, prediction):
            chosen.append(words)
    return chosen


def _is_suspect(subject: Subject, words: Words, prediction: Prediction) -> bool:
    """A name's spelling has no effect on its prediction, so the rules can be tried on another."""
    if emptiness(words, subject.name.role.has_body, subject.lexicon) or sum(map(len, words)) < 3:
        return True
    trial, likelihoods = replace(subject, words=words, find_earlier=None), prediction.likelihoods
    for rule in RULE_NAMES:
        for suspicion in load_rule(rule).suspect(trial):
            scored = [rival for rival in suspicion.rivals if rival in likelihoods]
            if words not in likelihoods or (suspicion.rivals and not scored):
                # A rival that is no candidate has no chance, but a slip is one regardless.
                if rule == "misspelt":
                    return True
                continue
            suspicion.rivals = scored
            if suspicion.stands(words, likelihoods) and suspicion.conclude(prediction, suspicion):
                return True
    return False

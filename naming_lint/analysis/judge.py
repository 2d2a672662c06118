"""Run the rules on names, and turn their claims into findings with a confidence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from naming_lint.analysis.advice import advise
from naming_lint.analysis.district import District
from naming_lint.analysis.rating import rating_of
from naming_lint.findings import Finding
from naming_lint.languages.source import Role
from naming_lint.rules import load_rule
from naming_lint.rules.base import Subject, Suspicion
from naming_lint.rules.circumstances import circumstances
from naming_lint.scoring.questions import Question

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_EXCERPT = 160
_CERTAIN_CONFIDENCE, _CERTAIN_CHANCE = 0.7, 0.5


@dataclass
class _Case:
    subject: Subject
    suspicions: list[tuple[str, Suspicion]]

    @property
    def question(self) -> Question:
        subject = self.subject
        rivals = [rival for _, suspicion in self.suspicions for rival in suspicion.rivals]
        return Question(subject.path, subject.source, subject.name, [subject.words, *rivals])


def judge(district: District, trials: Iterable[tuple[Subject, Sequence[str]]]) -> list[Finding]:
    """Every claim, however unlikely, of the rules that come with each subject."""
    cases = []
    for subject, rules in trials:
        if found := [(rule, each) for rule in rules for each in load_rule(rule).suspect(subject)]:
            cases.append(_Case(subject, found))
    for case, likelihoods in zip(
        cases, district.score([case.question for case in cases]), strict=True
    ):
        words = case.subject.words
        case.suspicions = [pair for pair in case.suspicions if pair[1].stands(words, likelihoods)]
    cases = [case for case in cases if case.suspicions]
    _score_earlier_versions(district, cases)
    predictions = district.predict([case.question for case in cases])
    return [
        finding
        for case, prediction in zip(cases, predictions, strict=True)
        for finding in _findings(district, case, prediction)
    ]


def _score_earlier_versions(district: District, cases: list[_Case]) -> None:
    changed = [
        (each, old) for case in cases for _, each in case.suspicions if (old := each.earlier)
    ]
    questions = [Question(old.path, old.source, old.name, [old.words]) for _, old in changed]
    for (suspicion, old), likelihoods in zip(changed, district.score(questions), strict=True):
        suspicion.earlier_likelihood = likelihoods[old.words]


def _findings(district: District, case: _Case, prediction: Prediction) -> Iterator[Finding]:
    subject, name = case.subject, case.subject.name
    for rule, suspicion in case.suspicions:
        claim = suspicion.conclude(prediction, suspicion)
        advice = advise(subject, claim, prediction) if claim else []
        if not (claim and advice):
            continue
        gathered = circumstances(subject) | claim.evidence
        evidence = {key: round(float(value), 4) for key, value in gathered.items()}
        rating = rating_of(case.question, prediction, map(subject.spell, advice))
        confidence = district.model.calibration.confidence(rating.language, rule, evidence)
        line = subject.source.text_of(rating.line)
        start = max(rating.column - 1 - _EXCERPT // 2, 0) if len(line) > _EXCERPT else 0
        is_sure = claim.is_evident or prediction.chances.get(advice[0], 0) >= _CERTAIN_CHANCE
        # Where a name contradicts its code, the code may be what is wrong.
        may_fix = name.role is Role.LOCAL and rule not in ("misleading", "drifted")
        yield Finding(
            **asdict(rating),
            rule=rule,
            message=claim.message,
            confidence=confidence,
            excerpt=line[start : start + _EXCERPT + len(name.text)],
            excerpt_column=rating.column - start,
            is_certain_fix=may_fix and is_sure and confidence >= _CERTAIN_CONFIDENCE,
            evidence=evidence,
        )

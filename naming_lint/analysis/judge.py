"""Run the rules on names, and turn their claims into findings with a confidence."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING

from naming_lint.analysis.district import District
from naming_lint.analysis.novelty import Touched, touched_names
from naming_lint.analysis.rating import rating_of
from naming_lint.encoding.words import Words, split_words
from naming_lint.errors import UnreadableError
from naming_lint.findings import Finding
from naming_lint.languages import language_for, read_text
from naming_lint.languages.source import Name, Role, Source
from naming_lint.rules import RULE_NAMES, load_rule
from naming_lint.rules.base import Claim, Subject, Suspicion
from naming_lint.rules.emptiness import emptiness
from naming_lint.scoring.questions import Question

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_SUGGESTIONS = 3
_OPERATORS = ("+", "-", "*", "/", "@", "%")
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


def judge(district: District, rules_by_path: Mapping[str, Sequence[str]]) -> list[Finding]:
    """Every claim, however unlikely. If the project has changes, only those on touched names."""
    cases = [
        case
        for path, rules in rules_by_path.items()
        for subject in _subjects(district, path)
        if (case := _open_case(subject, rules)).suspicions
    ]
    if not cases:
        return []
    whole_files = [] if district.survey.project.changes else list(rules_by_path)
    scores = district.score([case.question for case in cases], whole_files)
    for case, likelihoods in zip(cases, scores, strict=True):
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


def _subjects(district: District, path: str) -> Iterator[Subject]:
    source, language = district.source(path), language_for(path)
    is_test = bool(language.test_paths.search(path))

    def subject(source: Source, name: Name, earlier: Subject | None = None) -> Subject:
        lexicon = district.model.lexicon
        return Subject(
            path, source, name, split_words(name.text), district.census, lexicon, is_test, earlier
        )

    for name, earlier in _names_to_check(district, path).items():
        if split_words(name.text):
            yield subject(source, name, subject(*earlier) if earlier else None)


def _names_to_check(district: District, path: str) -> Touched:
    changes, language = district.survey.project.changes, language_for(path)
    versions = []
    for content in changes.earlier_versions(path) if changes else []:
        with suppress(UnreadableError):
            versions.append(language.parse(read_text(language, content)))
    return touched_names(district.source(path), versions)


def _open_case(subject: Subject, rules: Sequence[str]) -> _Case:
    return _Case(
        subject, [(rule, each) for rule in rules for each in load_rule(rule).suspect(subject)]
    )


def _score_earlier_versions(district: District, cases: list[_Case]) -> None:
    changed = [(case, earlier) for case in cases if (earlier := case.subject.earlier)]
    questions = [Question(old.path, old.source, old.name, [old.words]) for _, old in changed]
    for (case, earlier), likelihoods in zip(changed, district.score(questions), strict=True):
        for _, suspicion in case.suspicions:
            suspicion.earlier_likelihood = likelihoods[earlier.words]


def _findings(district: District, case: _Case, prediction: Prediction) -> Iterator[Finding]:
    subject, name = case.subject, case.subject.name
    for rule, suspicion in case.suspicions:
        claim = suspicion.conclude(prediction, suspicion)
        suggestions = _suggestions(subject, claim, prediction) if claim else []
        if not (claim and suggestions):
            continue
        evidence = {
            key: round(float(value), 4)
            for key, value in (_general_evidence(subject) | claim.evidence).items()
        }
        confidence = district.model.calibration.confidence(rule, evidence)
        rating = rating_of(case.question, prediction, suggestions, district.census)
        line = subject.source.text_of(rating.line) if rating.column < 100_000 else ""
        start = max(rating.column - 1 - _EXCERPT // 2, 0) if len(line) > _EXCERPT else 0
        is_sure = rule == "misspelt" or prediction.chances.get(suggestions[0], 0) >= _CERTAIN_CHANCE
        yield Finding(
            **asdict(rating),
            rule=rule,
            message=claim.message,
            confidence=confidence,
            excerpt=line[start : start + _EXCERPT + len(name.text)] or name.text,
            excerpt_column=rating.column - start if line else 1,
            # Where a name contradicts its code, the code may be what is wrong.
            is_certain_fix=is_sure
            and confidence >= _CERTAIN_CONFIDENCE
            and rule not in ("misleading", "drifted")
            and name.role is Role.LOCAL,
            evidence=evidence,
        )


def _general_evidence(subject: Subject) -> dict[str, float]:
    name = subject.name
    is_local = name.role.pool is Role.LOCAL
    return {
        "in_test": subject.is_test,
        "doubtful": not subject.is_free,
        "parameter": name.role is Role.PARAMETER,
        "definition": name.role.has_body,
        "shared": not (is_local or name.role.has_body),
        "life": math.log(min(subject.life, 100) / 8) if is_local else 0,
        "arithmetic": _share_beside(subject, _OPERATORS),
        "has_members": _share_beside(subject, (".",)),
        "mentions": math.log(min(len(name.occurrences), 30) / 4) if is_local else 0,
    }


def _share_beside(subject: Subject, marks: tuple[str, ...]) -> float:
    """Of the name's occurrences, the share that one of the marks follows."""
    tokens = subject.name.occurrences
    return sum(subject.source.gaps[token + 1][:1] in marks for token in tokens) / len(tokens)


def _suggestions(subject: Subject, claim: Claim, prediction: Prediction) -> list[Words]:
    chosen: list[Words] = []
    for words in dict.fromkeys([*claim.proposals, *prediction.guesses]):
        is_legal = subject.source.may_become(subject.name, subject.spell(words))
        if (
            is_legal
            and words != subject.words
            and not _might_be_flagged(subject, words, prediction)
        ):
            chosen.append(words)
        elif not chosen and words == claim.proposals[-1]:
            break  # The message would speak of a name that is not offered.
        if len(chosen) == _SUGGESTIONS:
            break
    return chosen


def _might_be_flagged(subject: Subject, words: Words, prediction: Prediction) -> bool:
    """A name's spelling has no effect on its prediction, so the rules can be tried on another."""
    if emptiness(words, subject.name.role.has_body, subject.lexicon) or sum(map(len, words)) < 3:
        return True
    if words not in prediction.likelihoods:
        return False
    trial = replace(subject, words=words, earlier=None)
    for _, suspicion in _open_case(trial, RULE_NAMES).suspicions:
        suspicion.rivals = (
            [rival for rival in suspicion.rivals if rival in prediction.likelihoods]
            if suspicion.rivals
            else ()
        )
        is_comparable = suspicion.rivals or suspicion.margin == -math.inf
        if (
            is_comparable
            and suspicion.stands(words, prediction.likelihoods)
            and suspicion.conclude(prediction, suspicion)
        ):
            return True
    return False

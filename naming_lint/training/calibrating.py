"""Fit the filter to labelled findings, and choose each rule's threshold."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from naming_lint.analysis.model import Model
from naming_lint.errors import LintError
from naming_lint.progress import track
from naming_lint.rules import RULE_NAMES
from naming_lint.rules.calibration import terms_of
from naming_lint.training.labels import Label, Reference
from naming_lint.training.projects import claims_in, projects_of, reference_to
from naming_lint.workspace.project import Project

BAR = 0.7
"""A rule is on by default if this share of its findings is worthwhile."""
_AIM = 0.78
_FEWEST_FINDINGS = 10
_LOWEST_THRESHOLD = 0.5
_FOLDS = 8


class Sample(NamedTuple):
    rule: str
    evidence: Mapping[str, float]
    label: Label


def labelled_claims(
    model: Model, corpus: Path, labels: Mapping[Reference, Label]
) -> Iterator[Sample]:
    """Only validation projects are used, whatever else the labels point at."""
    paths = defaultdict(set)
    for reference in labels:
        paths[reference.repository, reference.commit].add(reference.path)
    for repository, folder in track(projects_of(corpus, "validation").items(), "Checking"):
        labelled = sorted(paths[repository.slug, repository.commit])
        for claim in claims_in(Project(folder), model, labelled):
            if label := labels.get(reference_to(claim, repository)):
                yield Sample(claim.rule, claim.evidence, label)


def fit_calibration(samples: Sequence[Sample]) -> dict[str, Any]:
    """Thresholds are chosen on confidences from filters that did not see the sample's project."""
    repositories = sorted({sample.label.reference.repository for sample in samples})
    if len(repositories) < _FOLDS:
        raise LintError(f"the labels match findings in fewer than {_FOLDS} validation projects")
    vectoriser = DictVectorizer(sparse=False)
    terms = vectoriser.fit_transform([terms_of(sample.rule, sample.evidence) for sample in samples])
    outcomes = np.array([sample.label.is_worthwhile for sample in samples])
    folds = np.array(
        [repositories.index(each.label.reference.repository) % _FOLDS for each in samples]
    )

    def fit(rows: Any) -> Any:
        return LogisticRegression(C=0.7, fit_intercept=False, max_iter=1000).fit(
            terms[rows], outcomes[rows]
        )

    confidences = np.zeros(len(samples))
    for fold in range(_FOLDS):
        confidences[folds == fold] = fit(folds != fold).predict_proba(terms[folds == fold])[:, 1]
    rules = np.array([sample.rule for sample in samples])
    points = {
        rule: _operating_point(
            confidences[rules == rule].tolist(), outcomes[rules == rule].tolist()
        )
        for rule in RULE_NAMES
    }
    weights = zip(vectoriser.feature_names_, fit(slice(None)).coef_[0].tolist(), strict=True)
    return {
        "default_rules": [rule for rule, point in points.items() if point.meets_bar],
        "thresholds": {rule: point.threshold for rule, point in points.items()},
        "validation": {
            rule: {
                "labelled": int((rules == rule).sum()),
                "shown": point.shown,
                "worthwhile": point.worthwhile,
            }
            for rule, point in points.items()
        },
        "weights": {term: round(weight, 3) for term, weight in weights},
    }


class _Point(NamedTuple):
    threshold: float
    shown: int
    worthwhile: int

    @property
    def meets_bar(self) -> bool:
        return self.shown >= _FEWEST_FINDINGS and self.worthwhile >= BAR * self.shown


def _operating_point(confidences: list[float], outcomes: list[bool]) -> _Point:
    """The lowest threshold that reaches the aim, or else the bar."""
    points = []
    for percent in range(math.ceil(_LOWEST_THRESHOLD * 100), 100):
        shown = [
            outcome
            for confidence, outcome in zip(confidences, outcomes, strict=True)
            if confidence >= percent / 100
        ]
        points.append(_Point(percent / 100, len(shown), sum(shown)))
    passing = [point for point in points if point.meets_bar]
    return next(
        (point for point in passing if point.worthwhile >= _AIM * point.shown),
        passing[0] if passing else points[0],
    )

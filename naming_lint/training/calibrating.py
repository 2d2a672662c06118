"""Fit the filter to labelled findings."""

import zlib
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.special import expit
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from naming_lint.errors import LintError
from naming_lint.rules import RULE_NAMES
from naming_lint.rules.calibration import terms_of
from naming_lint.training.samples import Sample
from naming_lint.training.thresholds import Judged, choose_defaults

_FOLDS = 8
_STIFFNESS = 1 / 0.7
_PLANTED_WEIGHT = 0.35
_REPEATS = 3
"""The labels on one name of one project together weigh no more than so many."""


def fit_calibration(samples: Sequence[Sample]) -> dict[str, Any]:
    """Planted faults help to rank claims. Only real ones set the confidences' scale and the
    thresholds, each scored by a filter that did not see its project."""
    repositories = sorted({sample.repository for sample in samples if not sample.is_planted})
    if len(repositories) < _FOLDS:
        raise LintError(f"the labels match findings in fewer than {_FOLDS} validation projects")
    vectoriser = DictVectorizer(sparse=False)
    terms = vectoriser.fit_transform(
        [terms_of(each.claim.language, each.claim.rule, each.claim.evidence) for each in samples]
    )
    outcomes = np.array([sample.is_worthwhile for sample in samples])
    is_real = np.array([not sample.is_planted for sample in samples])
    rules = np.array([sample.claim.rule for sample in samples])
    folds = np.array([zlib.crc32(sample.repository.encode()) % _FOLDS for sample in samples])
    importance = _importance(samples)

    def fit(rows: Any) -> Any:
        regression = LogisticRegression(alpha=_STIFFNESS, fit_intercept=False, max_iter=1000)
        return regression.fit(terms[rows], outcomes[rows], importance[rows]).coef_[0]

    scores = np.zeros(len(samples))
    for fold in range(_FOLDS):
        scores[folds == fold] = terms[folds == fold] @ fit(folds != fold)
    coefficients = fit(slice(None))
    for rule in RULE_NAMES:
        if rule in vectoriser.vocabulary_:
            real = is_real & (rules == rule)
            shift = _shift(scores[real], outcomes[real], importance[real])
            coefficients[vectoriser.vocabulary_[rule]] += shift
            scores[real] += shift
    judged = [
        Judged(each.claim.language, each.claim.rule, confidence, each.is_worthwhile, weight)
        for each, confidence, weight in zip(
            samples, expit(scores).tolist(), importance.tolist(), strict=True
        )
        if not each.is_planted
    ]
    weights = zip(vectoriser.feature_names_, coefficients.tolist(), strict=True)
    return {
        "languages": choose_defaults(judged),
        "weights": {term: round(weight, 3) for term, weight in weights},
    }


def _importance(samples: Sequence[Sample]) -> Any:
    keys = [(each.repository, each.claim.name, each.claim.rule) for each in samples]
    repeats = Counter(key for key, each in zip(keys, samples, strict=True) if not each.is_planted)
    return np.array(
        [
            _PLANTED_WEIGHT if each.is_planted else min(_REPEATS / repeats[key], 1)
            for key, each in zip(keys, samples, strict=True)
        ]
    )


def _shift(scores: Any, outcomes: Any, importance: Any) -> float:
    """What to add to the scores, so that the mean confidence is the share of worthwhile claims."""
    shifts = np.linspace(-4, 4, 161)
    errors = np.abs((expit(scores + shifts[:, None]) - outcomes) @ importance)
    return float(shifts[np.argmin(errors + 0.01 * np.abs(shifts))])

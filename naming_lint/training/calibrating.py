"""Fit the filter to labelled findings."""

import zlib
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

    def fit(rows: Any) -> Any:
        regression = LogisticRegression(alpha=_STIFFNESS, fit_intercept=False, max_iter=1000)
        weights = np.where(is_real, 1, _PLANTED_WEIGHT)
        return regression.fit(terms[rows], outcomes[rows], weights[rows]).coef_[0]

    scores = np.zeros(len(samples))
    for fold in range(_FOLDS):
        scores[folds == fold] = terms[folds == fold] @ fit(folds != fold)
    coefficients = fit(slice(None))
    for rule in RULE_NAMES:
        if rule in vectoriser.vocabulary_:
            real = is_real & (rules == rule)
            shift = _shift(scores[real], outcomes[real])
            coefficients[vectoriser.vocabulary_[rule]] += shift
            scores[real] += shift
    judged = [
        Judged(sample.claim.language, sample.claim.rule, confidence, sample.is_worthwhile)
        for sample, confidence in zip(samples, expit(scores).tolist(), strict=True)
        if not sample.is_planted
    ]
    weights = zip(vectoriser.feature_names_, coefficients.tolist(), strict=True)
    return {
        "languages": choose_defaults(judged),
        "weights": {term: round(weight, 3) for term, weight in weights},
    }


def _shift(scores: Any, outcomes: Any) -> float:
    """What to add to the scores, so that the mean confidence is the share of worthwhile claims."""
    shifts = np.linspace(-4, 4, 161)
    errors = np.abs(expit(scores + shifts[:, None]).sum(1) - outcomes.sum())
    return float(shifts[np.argmin(errors + 0.01 * np.abs(shifts))])

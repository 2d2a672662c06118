"""The supervised filter that turns a claim's evidence into a confidence."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from naming_lint.scoring.bundle import CALIBRATION, Bundle


def terms_of(rule: str, evidence: Mapping[str, float]) -> dict[str, float]:
    """Each piece of evidence has a weight that all rules share, and a correction for each rule."""
    own = {f"{rule}.{key}": value for key, value in evidence.items()}
    return {rule: 1.0, **evidence, **own}


class Calibration:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self._weights: dict[str, float] = stored["weights"]
        self.thresholds: dict[str, float] = stored["thresholds"]
        """The confidence from which each rule's findings are shown."""
        self.default_rules: list[str] = stored["default_rules"]

    @classmethod
    def of(cls, bundle: Bundle) -> Calibration:
        return cls(bundle.read_json(CALIBRATION))

    def confidence(self, rule: str, evidence: Mapping[str, float]) -> float:
        terms = terms_of(rule, evidence)
        score = sum(self._weights.get(key, 0) * value for key, value in terms.items())
        return round(1 / (1 + math.exp(-max(score, -30))), 3)

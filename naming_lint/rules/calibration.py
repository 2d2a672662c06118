"""The supervised filter that turns a claim's evidence into a confidence."""

import math
from collections.abc import Mapping
from typing import Any

from naming_lint.scoring.bundle import CALIBRATION, Bundle


def terms_of(language: str, rule: str, evidence: Mapping[str, float]) -> dict[str, float]:
    """Each piece of evidence has a weight that all rules share, and a correction for each rule.
    A language only shifts a rule's confidences."""
    own = {f"{rule}.{key}": value for key, value in evidence.items()}
    return {rule: 1.0, f"{rule} in {language}": 1.0, **evidence, **own}


class Calibration:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self._weights: dict[str, float] = stored["weights"]
        # A bundle of format 1 is for Python alone, and has that language's entry at the top.
        self._languages: dict[str, Any] = stored.get("languages") or {"python": stored}

    @classmethod
    def of(cls, bundle: Bundle) -> Calibration:
        return cls(bundle.read_json(CALIBRATION))

    def default_rules(self, language: str) -> list[str]:
        """None, in a language that the bundle was not calibrated for."""
        return list(self._languages.get(language, {}).get("default_rules", []))

    def threshold(self, language: str, rule: str) -> float:
        """The confidence from which a rule's findings are shown."""
        entries = (
            [self._languages[language]] if language in self._languages else self._languages.values()
        )
        return float(max(entry["thresholds"][rule] for entry in entries))

    def confidence(self, language: str, rule: str, evidence: Mapping[str, float]) -> float:
        terms = terms_of(language, rule, evidence)
        score = sum(self._weights.get(key, 0) * value for key, value in terms.items())
        return round(1 / (1 + math.exp(-max(score, -30))), 3)

"""Choose, for each language, which rules are on and from what confidence."""

from collections.abc import Sequence
from statistics import median
from typing import Any, NamedTuple

from naming_lint.rules import RULE_NAMES

BAR = 0.7
"""A rule is on by default if this share of its findings is worthwhile."""
_AIMS = (0.97, 0.88, 0.8)
"""Above the bar where possible: the rules were designed on the validation projects, and do worse on
others."""
_SMALLEST_YIELD = 0.2
"""An aim must leave this share of the worthwhile claims."""
_FEWEST_FINDINGS = 20
_FEWEST_TO_FOLLOW = 30
_FEWEST_IN_LANGUAGE = 10
_BLATANT = 0.9
_FLOORS = {("java", "vague"): 0.95}
"""Where projects that the rules were not designed on missed the bar below this confidence."""
_THRESHOLDS = [percent / 100 for percent in range(75, 96)]
"""A claim with less confidence is itself near the bar or below it, however good the average."""


class Judged(NamedTuple):
    """A labelled claim, scored by a filter that did not see its project."""

    language: str
    rule: str
    confidence: float
    is_worthwhile: bool
    weight: float = 1
    """Less for one of many claims on the same name."""


class _Point(NamedTuple):
    threshold: float
    shown: int
    worthwhile: int
    is_on: bool = True

    def reaches(self, precision: float) -> bool:
        return self.worthwhile >= precision * self.shown


def choose_defaults(judged: Sequence[Judged]) -> dict[str, Any]:
    languages: dict[str, Any] = {
        language: {"default_rules": [], "thresholds": {}, "validation": {}}
        for language in sorted({each.language for each in judged})
    }
    for rule in RULE_NAMES:
        claims = [each for each in judged if each.rule == rule]
        pooled = _pooled_point(claims)
        for language, entry in languages.items():
            own = [each for each in claims if each.language == language]
            point = _own_point(own, pooled)
            if point.is_on and (floor := _FLOORS.get((language, rule), 0)) > point.threshold:
                point = _point(own, floor)
            entry["default_rules"] += [rule] * point.is_on
            entry["thresholds"][rule] = point.threshold
            labelled = _point(own, 0).shown
            counts = {"labelled": labelled, "shown": point.shown, "worthwhile": point.worthwhile}
            entry["validation"][rule] = counts
    return languages


def _point(claims: Sequence[Judged], threshold: float, is_on: bool = True) -> _Point:
    shown = [each for each in claims if each.confidence >= threshold]
    worthwhile = sum(each.weight for each in shown if each.is_worthwhile)
    return _Point(threshold, round(sum(each.weight for each in shown)), round(worthwhile), is_on)


def _pooled_point(claims: Sequence[Judged]) -> _Point:
    """The lowest threshold that reaches the highest aim within reach, in all languages together."""
    points = [_point(claims, threshold) for threshold in _THRESHOLDS]
    worthwhile = _point(claims, 0).worthwhile
    for aim in (*_AIMS, BAR):
        fewest = max(_FEWEST_FINDINGS, (aim > BAR) * _SMALLEST_YIELD * worthwhile / aim)
        for point in points:
            if point.shown >= fewest and point.reaches(aim):
                return point
    # Whoever selects the rule gets its better half, if the labels can tell which that is.
    can_rank = worthwhile >= _FEWEST_FINDINGS
    middle = round(median(each.confidence for each in claims), 2) if can_rank else 0
    return _point(claims, middle, is_on=False)


def _own_point(claims: Sequence[Judged], pooled: _Point) -> _Point:
    """A language follows the others only if its own labels show that it reaches the bar there.
    Otherwise it shows only the blatant, unless its labels show that those miss the bar too."""
    usual = _point(claims, pooled.threshold, pooled.is_on)
    if not usual.is_on or (usual.shown >= _FEWEST_TO_FOLLOW and usual.reaches(BAR)):
        return usual
    blatant = _point(claims, max(pooled.threshold, _BLATANT))
    return blatant._replace(is_on=blatant.shown < _FEWEST_IN_LANGUAGE or blatant.reaches(BAR))

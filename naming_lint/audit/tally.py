"""Add up one repository's districts. The order in which they arrive has no effect."""

import heapq
import math
import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import cast

from naming_lint.analysis.checking import active_rules, is_confident, one_per_name
from naming_lint.analysis.model import Model
from naming_lint.audit.schema import FindingRow, NameRow, Totals
from naming_lint.audit.task import Examined
from naming_lint.audit.variants import Spellings
from naming_lint.findings import Finding, Rating
from naming_lint.languages.words import split_words
from naming_lint.workspace.baseline import Entry, accepts
from naming_lint.workspace.project import Project
from naming_lint.workspace.suppressions import without_suppressed

LOWEST_CONFIDENCE = 0.3
_LOWEST_AGREEMENTS = 100
_AGREEMENT_UNITS = 10_000


@dataclass
class Counts:
    files: int = 0
    lines: int = 0
    names: int = 0
    findings: int = 0
    agreement: int = 0
    """Summed in whole units, because a sum of floats depends on their order."""
    words: Counter[str] = field(default_factory=Counter)

    def totals(self) -> Totals:
        return Totals(
            files=self.files,
            lines=self.lines,
            names=self.names,
            findings=self.findings,
            agreement=round(self.agreement / max(self.names, 1) / _AGREEMENT_UNITS, 4),
        )


class Tally:
    def __init__(self, project: Project, model: Model, baseline: set[Entry]) -> None:
        self.project, self.model, self._baseline = project, model, baseline
        self.whole = Counts()
        self.packages: dict[str, Counts] = defaultdict(Counts)
        self.findings: list[FindingRow] = []
        self.lower_confidence: list[FindingRow] = []
        self.lowest_agreement: list[NameRow] = []
        self.spellings = Spellings()
        self.examined: set[str] = set()
        self.skipped = dict(project.unlisted)

    def add(self, district: Mapping[str, Examined]) -> None:
        for path, file in district.items():
            if file.verdict.skipped:
                self.skipped[path] = file.verdict.skipped
            else:
                self._add_file(path, file)
        self.lowest_agreement = heapq.nsmallest(
            _LOWEST_AGREEMENTS,
            self.lowest_agreement,
            key=lambda row: (row["agreement"], -row["reach"], *_place(row)),
        )

    def _add_file(self, path: str, file: Examined) -> None:
        self.examined.add(path)
        policy, calibration = self.project.settings.policy_for(path), self.model.calibration
        claims = [
            claim
            for claim in without_suppressed(file.verdict.claims, file.verdict.suppressions)
            if not policy.allows(claim.name)
        ]
        active = active_rules(path, policy, calibration)
        findings = one_per_name(
            [
                each
                for each in claims
                if each.rule in active and is_confident(each, policy, calibration)
            ]
        )
        reported = {(finding.line, finding.column) for finding in findings}
        self.findings += map(self._finding_row, findings)
        self.lower_confidence += [
            self._finding_row(claim)
            for claim in one_per_name(claims)
            if claim.confidence
            >= min(LOWEST_CONFIDENCE, calibration.threshold(claim.language, claim.rule))
            and (claim.line, claim.column) not in reported
        ]
        silenced = {line for line, rules in file.verdict.suppressions if not rules}
        for rating in file.ratings:
            if not (policy.allows(rating.name) or rating.line in silenced):
                self.lowest_agreement.append(_name_row(rating))
                self.spellings.add(rating)
        words = [word for each in file.ratings for word in split_words(each.name) if word.isalpha()]
        for counts in (self.whole, self.packages[posixpath.dirname(path) or "."]):
            counts.files += 1
            counts.lines += file.lines
            counts.names += len(file.ratings)
            counts.findings += len(findings)
            counts.agreement += sum(
                round(each.agreement * _AGREEMENT_UNITS) for each in file.ratings
            )
            counts.words.update(words)

    def _finding_row(self, finding: Finding) -> FindingRow:
        details = {
            "excerpt": finding.excerpt,
            "excerpt_column": finding.excerpt_column,
            "baselined": accepts(self._baseline, finding),
            "new": False,
        }
        return cast(FindingRow, {**_name_row(finding), **details})


def ranked(findings: Iterable[FindingRow]) -> list[FindingRow]:
    """What to fix first: by confidence, and by how often a reader meets the name."""
    return sorted(
        findings, key=lambda row: (-row["confidence"] * math.log2(1 + row["reach"]), *_place(row))
    )


def _name_row(rating: Rating) -> NameRow:
    return cast(NameRow, rating.row() | {"scope": rating.owners, "reach": rating.reach})


def _place(row: NameRow) -> tuple[str, int, int]:
    return row["path"], row["line"], row["column"]

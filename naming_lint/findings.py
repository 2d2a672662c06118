"""What the commands report."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(slots=True)
class Rating:
    """A name, and what the model makes of it."""

    path: str
    """With `/`. Relative to the working directory in reports, and to the project before that."""
    line: int
    column: int
    language: str
    kind: str
    name: str
    agreement: float
    suggestions: list[str]
    owners: str
    """The classes and functions around the name, joined by dots."""
    reach: int
    """How often the name occurs in its file."""

    def row(self) -> dict[str, Any]:
        """As `--format json` prints it."""
        keys = ("path", "line", "column", "language", "kind", "name", "agreement", "suggestions")
        return {key: getattr(self, key) for key in keys}


@dataclass(slots=True)
class Finding(Rating):
    rule: str
    message: str
    confidence: float
    excerpt: str
    """The definition's line, cut down to the part around the name if it is very long."""
    excerpt_column: int
    """Where the name starts in the excerpt, from 1."""
    is_certain_fix: bool = False
    """Whether the first suggestion is good enough to apply unseen."""
    evidence: dict[str, float] = field(default_factory=dict)

    def row(self) -> dict[str, Any]:
        details = {"rule": self.rule, "message": self.message, "confidence": self.confidence}
        return Rating.row(self) | details


@dataclass
class Report:
    """The result of `check`."""

    findings: list[Finding] = field(default_factory=list)
    """By path, line and column."""
    checked: int = 0
    skipped: list[tuple[str, str]] = field(default_factory=list)
    """The path of each file that could not be checked, and the cause."""
    notices: list[str] = field(default_factory=list)
    baselined: int = 0
    """Findings that the baseline accepts, and that are left out."""

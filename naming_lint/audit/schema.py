"""The shape of `audit.json`. A change to what a key means needs a new VERSION."""

from typing import TypedDict

VERSION = 1


class NameRow(TypedDict):
    path: str
    """Relative to the repository."""
    line: int
    column: int
    language: str
    kind: str
    name: str
    agreement: float
    suggestions: list[str]
    scope: str
    reach: int


class FindingRow(NameRow):
    rule: str
    message: str
    confidence: float
    excerpt: str
    excerpt_column: int
    baselined: bool
    new: bool


class Totals(TypedDict):
    files: int
    lines: int
    names: int
    findings: int
    agreement: float


class Point(Totals):
    """One audit in a history."""

    created: str
    new: int
    fixed: int


class Similar(TypedDict):
    package: str
    similarity: float


class Package(Totals):
    name: str
    keywords: list[str]
    similar: list[Similar]


class Spelling(TypedDict):
    name: str
    count: int
    path: str
    line: int


class Variants(TypedDict):
    kind: str
    spellings: list[Spelling]


class WordCount(TypedDict):
    word: str
    count: int


class Vocabulary(TypedDict):
    total: int
    unique: int
    novel: int
    commonest: list[WordCount]
    commonest_novel: list[WordCount]


class Skipped(TypedDict):
    path: str
    cause: str


class Repository(TypedDict):
    name: str
    error: str | None
    model: str
    totals: Totals
    findings: list[FindingRow]
    lower_confidence: list[FindingRow]
    lowest_agreement: list[NameRow]
    fixed: list[FindingRow]
    carried: list[FindingRow]
    """Earlier findings in files that this audit could not look at, kept for the next."""
    packages: list[Package]
    variants: list[Variants]
    vocabulary: Vocabulary
    skipped: list[Skipped]
    history: list[Point]


class Audit(TypedDict):
    version: int
    release: str
    notices: list[str]
    history: list[Point]
    """Of all repositories together. The last point is this audit."""
    repositories: list[Repository]

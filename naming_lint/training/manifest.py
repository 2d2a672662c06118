"""The corpus manifest: public repositories at pinned commits."""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import yaml

from naming_lint.errors import LintError
from naming_lint.languages import LANGUAGES
from naming_lint.languages.language import Language

SPLITS = ("test", "validation", "train")
"""Code that stands in several splits is kept in the first."""
_THESIS_PROJECTS = frozenset(
    """moosetechnology/moose feenkcom/gtoolkit objectprofile/roassal2 pharo-graphics/bloc
    seasidest/seaside pharo-vcs/iceberg pharo-spec/spec polymathorg/polymath pharo-nosql/voyage
    telescopest/telescope""".split()
)
"""Zaitsev's Pharo corpus. Published results need these, so none of them is reserved."""


@dataclass(frozen=True)
class Repository:
    address: str
    commit: str
    licence: str
    language: str
    split: str
    category: str = "library"

    @property
    def slug(self) -> str:
        """`owner/name`"""
        return "/".join(re.split(r"[/:\\]", self.address.rstrip("/").removesuffix(".git"))[-2:])

    @property
    def folder_name(self) -> str:
        return self.slug.replace("/", "+")

    @property
    def is_reserved(self) -> bool:
        name = self.slug.rpartition("/")[2].lower()
        is_drawn = hashlib.sha256(name.encode()).hexdigest()[0] in "01"
        return is_drawn and self.slug.lower() not in _THESIS_PROJECTS

    def find_language(self) -> Language | None:
        return next((each for each in LANGUAGES if each.name == self.language), None)

    def fault(self) -> str | None:
        if self.is_reserved:
            return "is reserved for release checks (the SHA-256 of its name starts with 0 or 1)"
        if not re.fullmatch("[0-9a-f]{40}|[0-9a-f]{64}", self.commit):
            return "needs a full commit hash"
        if self.split not in SPLITS:
            return f"has the split {self.split!r}; use one of {', '.join(SPLITS)}"
        if self.find_language() is None:
            return f"has the unsupported language {self.language!r}"
        return None


def load_manifest(path: Path) -> list[Repository]:
    """The repositories, in the order of SPLITS."""
    try:
        entries = yaml.load(path.read_bytes(), yaml.BaseLoader)["repositories"]
        repositories = [Repository(**entry) for entry in entries]
    except (OSError, yaml.YAMLError, TypeError, KeyError) as error:
        raise LintError(f"{path} is not a corpus manifest: {error}") from error
    counts = Counter(repository.slug.lower() for repository in repositories)
    for repository in repositories:
        repeated = counts[repository.slug.lower()] > 1
        if fault := "is listed twice" if repeated else repository.fault():
            raise LintError(f"{path}: {repository.slug} {fault}")
    return sorted(repositories, key=lambda repository: SPLITS.index(repository.split))

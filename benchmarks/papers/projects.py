"""The repositories that a study reads: groups of a corpus manifest's entries."""

from pathlib import Path

import yaml

from naming_lint.errors import LintError
from naming_lint.progress import track
from naming_lint.training.manifest import Repository, load_manifest
from naming_lint.training.repositories import Clone


class Projects:
    def __init__(self, groups: Path, manifest: Path, clones: Path) -> None:
        self.groups = yaml.load(groups.read_bytes(), yaml.BaseLoader)
        self._listed = {each.slug: each for each in load_manifest(manifest)}
        self._clones = clones

    def group(self, name: str) -> list[Clone]:
        if missing := [slug for slug in self.groups[name] if slug not in self._listed]:
            raise LintError(f"the manifest lacks {missing[0]}, which is in the group {name}")
        return [self.clone(self._listed[slug]) for slug in track(self.groups[name], "Fetching")]

    def clone(self, repository: Repository) -> Clone:
        clone = Clone.within(self._clones, repository)
        clone.download()
        return clone

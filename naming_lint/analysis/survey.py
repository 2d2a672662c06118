"""Read a project once, and find the districts of the files to check."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from naming_lint.analysis.model import Model
from naming_lint.analysis.partition import partition, weigh
from naming_lint.errors import UnreadableError
from naming_lint.languages import check_content, is_generated, language_for
from naming_lint.workspace.cache import Cache, digest
from naming_lint.workspace.project import Project

if TYPE_CHECKING:
    from naming_lint.analysis.district import District


class Files:
    """The contents of one district."""

    def __init__(self, project: Project, paths: Sequence[str], read: dict[str, bytes]) -> None:
        """It takes those that were read already out of `read`."""
        self.contents: dict[str, bytes] = {}
        self.skipped: dict[str, str] = {}
        for path in paths:
            try:
                self.contents[path] = read.pop(path) if path in read else _own_code(project, path)
            except UnreadableError as error:
                self.skipped[path] = str(error)
        self.digests = {path: digest(content) for path, content in self.contents.items()}

    @cached_property
    def digest(self) -> str:
        return digest(*self.digests, *self.digests.values())


class Survey:
    def __init__(self, project: Project, model: Model, use_cache: bool) -> None:
        self.project, self.model = project, model
        self.cache = Cache(project.root, model.bundle.encoder_identity, use_cache)

    @cached_property
    def modules(self) -> set[str]:
        """The names that the project's own code can be imported by."""
        parts = re.split(r"\.\w+\n|/", "\n".join(self.project.files) + "\n")
        return {*parts, self.project.root.name}

    def district(self, files: Files) -> District:
        from naming_lint.analysis.district import District

        return District(files, self.model, self.cache, self.modules, self.project.changes)

    def districts(self, targets: Sequence[str]) -> Iterator[tuple[Files, list[str]]]:
        """Each district that has some of the targets, with those."""
        wanted = set(targets)
        suffixes = tuple({suffix for path in targets for suffix in language_for(path).suffixes})
        related = [path for path in self.project.files if path.lower().endswith(suffixes)]
        weights = dict.fromkeys([*related, *targets], 0)
        read = {}
        for path in weights:
            with suppress(UnreadableError):
                weights[path] = weigh(content := _own_code(self.project, path))
                if path in wanted:
                    read[path] = content
        for paths in (each for part in _by_habits(weights) for each in partition(part)):
            if chosen := [path for path in paths if path in wanted]:
                yield Files(self.project, paths, read), chosen


def _by_habits(weights: dict[str, int]) -> list[dict[str, int]]:
    """Each language has its own naming habits, and so have its tests."""
    parts: dict[tuple[str, bool], dict[str, int]] = defaultdict(dict)
    for path, weight in weights.items():
        language = language_for(path)
        parts[language.name, language.is_test(path)][path] = weight
    return [parts[key] for key in sorted(parts)]


def _own_code(project: Project, path: str) -> bytes:
    content = project.read(path)
    if is_generated(language_for(path), content):
        return b""
    check_content(content)
    return content

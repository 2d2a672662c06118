"""A project: its root, its settings, and the version of its files that is being checked."""

from __future__ import annotations

import os
import stat
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from naming_lint.errors import LintError, UnreadableError
from naming_lint.languages import MAX_FILE_BYTES, is_foreign_path, language_for, language_of
from naming_lint.workspace.changes import Changes, Comparison
from naming_lint.workspace.discovery import files_in_git, files_on_disk
from naming_lint.workspace.git import read_blobs
from naming_lint.workspace.settings import TOML_FILE, YAML_FILE, load_settings

_ROOT_MARKERS = (YAML_FILE, TOML_FILE, "setup.py", "setup.cfg")


class Project:
    def __init__(self, root: Path, comparison: Comparison | None = None) -> None:
        self.root = root
        self.is_git = (root / ".git").exists()
        if comparison and not self.is_git:
            raise LintError(f"--staged and --diff need a git repository, and {root} is not in one")
        self.settings = load_settings(root)
        self.changes = Changes(root, comparison) if comparison else None
        self._with_untracked = comparison is None or not (comparison.is_staged or comparison.head)
        self.unlisted: list[tuple[str, str]] = []
        """Folders that could not be listed, each with the cause."""

    @cached_property
    def listed(self) -> list[str]:
        """The source files that git does not ignore, relative to the root and sorted."""
        if not self.is_git:
            return files_on_disk(self.root, self.unlisted)
        return sorted({*files_in_git(self.root, self._with_untracked), *self._from_git})

    @cached_property
    def files(self) -> list[str]:
        """The listed files that are the project's own, and that the settings do not exclude."""
        return [path for path in self.listed if self.is_own(path)]

    def is_own(self, path: str) -> bool:
        return not (is_foreign_path(language_for(path), path) or self.settings.excludes(path))

    @cached_property
    def _from_git(self) -> dict[str, bytes]:
        blobs = self.changes.blobs if self.changes else {}
        return dict(zip(blobs, read_blobs(self.root, blobs.values()), strict=True))

    def read(self, path: str) -> bytes:
        """Empty for a link or a deleted file. An oversized file is cut just past the limit."""
        if path in self._from_git:
            return self._from_git[path]
        location = f"{self.root}{os.sep}{path}"
        try:
            status = os.lstat(location)
            if not stat.S_ISREG(status.st_mode):
                return b""
            with open(location, "rb", buffering=0) as file:  # noqa: PTH123 (read for every file)
                return (
                    file.read()
                    if status.st_size <= MAX_FILE_BYTES
                    else file.read(MAX_FILE_BYTES + 1)
                )
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise UnreadableError(f"cannot be read: {error.strerror}") from error

    def shown(self, path: str) -> str:
        """Relative to the working directory."""
        try:
            return os.path.relpath(self.root / path).replace(os.sep, "/")
        except ValueError:  # On another drive.
            return (self.root / path).as_posix()


def find_root(path: Path) -> Path:
    """The git repository around a resolved path. Outside git, the nearest folder with a project
    file; failing that, the working directory if the path is in it."""
    folder = path if path.is_dir() else path.parent
    around = [folder, *folder.parents]
    for markers in ((".git",), _ROOT_MARKERS):
        for candidate in around:
            if any((candidate / marker).exists() for marker in markers):
                return candidate
    here = Path.cwd().resolve()
    is_too_wide = here == here.parent or str(here) == os.path.expanduser("~")  # noqa: PTH111 (cannot fail)
    return here if here in around and not is_too_wide else folder


def select_files(
    arguments: Sequence[Path], comparison: Comparison | None = None
) -> dict[Project, list[str]]:
    """The files that some paths stand for, in each of the projects that they lie in."""
    projects: dict[Path, Project] = {}
    selected: dict[Project, set[str]] = {}

    def project_at(root: Path) -> Project:
        if root not in projects:
            projects[root] = Project(root, comparison)
        return projects[root]

    for argument in arguments:
        path = Path(os.path.realpath(argument))
        is_folder = path.is_dir()
        if not (is_folder or os.path.lexists(argument) or comparison):
            raise LintError(f"{argument} does not exist")
        project = project_at(find_root(path))
        relative = path.relative_to(project.root).as_posix()
        listed = _within(project.listed, relative, is_folder)
        if not (listed or os.path.lexists(argument)):
            raise LintError(f"{argument} does not exist")
        is_excluded = project.settings.excludes(relative + "/" * is_folder)
        if not (listed or comparison or is_excluded) and (is_folder or language_of(relative)):
            # Ignored by git, but asked for by name: a project of its own.
            project = project_at(path if is_folder else path.parent)
            listed = project.listed if is_folder else [path.name]
        selected.setdefault(project, set()).update(filter(project.is_own, listed))
    return {project: sorted(paths) for project, paths in selected.items()}


def _within(listed: list[str], relative: str, is_folder: bool) -> list[str]:
    if relative == ".":
        return listed
    first, last = (relative + "/", relative + "0") if is_folder else (relative, relative + "\0")
    return listed[bisect_left(listed, first) : bisect_left(listed, last)]

"""A project: its root, its settings, and the version of its files that is being checked."""

import os
import stat
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from naming_lint.errors import LintError, UnreadableError
from naming_lint.languages import MAX_FILE_BYTES, is_foreign_path, language_for, language_of
from naming_lint.terminal import notify
from naming_lint.workspace.changes import Changes, Comparison
from naming_lint.workspace.discovery import Listing, files_in_git, walk
from naming_lint.workspace.git import GitError, is_ignored, read_blobs, repository_around
from naming_lint.workspace.settings import SETTINGS_FILES, ProjectSettings

_ROOT_MARKERS = (*SETTINGS_FILES, "setup.py", "setup.cfg")


class Project:
    def __init__(self, root: Path, comparison: Comparison | None = None) -> None:
        self.root = root
        self.is_git = (root / ".git").exists()
        if comparison and not self.is_git:
            raise LintError(f"--staged and --diff need a git repository, and {root} is not in one")
        self.settings = ProjectSettings(root)
        self.changes = Changes(root, comparison) if comparison else None
        self.unlisted: list[tuple[str, str]] = []
        """What was asked for but yields no source files, each with the cause."""

    @cached_property
    def listing(self) -> Listing:
        """The source files that git does not ignore."""
        if self.changes:
            tracked = files_in_git(self.root, self.changes.comparison.is_of_work_tree)
            return Listing(sorted({*tracked, *self.changes.blobs}))
        if self.is_git:
            try:
                return Listing(sorted(set(files_in_git(self.root, with_untracked=True))))
            except GitError as error:  # As in a container without git.
                notify(f"listing files without git: {str(error).splitlines()[0]}")
                self.is_git = False
        return walk(self.root)

    def ignores(self, path: str) -> bool:
        """Whether the listing passes over a file, or a folder that ends in `/`."""
        walked_past = tuple(self.listing.ignored)
        return is_ignored(self.root, path) if self.is_git else path.startswith(walked_past)

    def has_file(self, path: str) -> bool:
        """Not a link, and not deleted. A file that cannot be looked at may still be there."""
        if self.changes and path in self.changes.blobs:
            return True
        try:
            return stat.S_ISREG(os.lstat(f"{self.root}{os.sep}{path}").st_mode)
        except OSError as error:
            return isinstance(error, PermissionError)

    @cached_property
    def files(self) -> list[str]:
        """The listed files that are the project's own, and that the settings do not exclude."""
        return [path for path in self.listing.files if self.is_own(path)]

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
        except FileNotFoundError, NotADirectoryError:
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
    if repository := repository_around(folder):
        return repository
    around = [folder, *folder.parents]
    for candidate in around:
        if any((candidate / marker).exists() for marker in _ROOT_MARKERS):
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
        if not (comparison or path.exists()):
            raise _missing(argument)
        is_folder = path.is_dir()
        project = project_at(find_root(path))
        relative = _relative(path, project, is_folder)
        listed = _within(project.listing.files, relative)
        if not (listed or path.exists()):
            raise _missing(argument)
        if not (listed or comparison or project.settings.excludes(relative)):
            if not (is_folder or language_of(relative)):
                project.unlisted.append((relative, "not a source file of a supported language"))
            elif relative and (not is_folder or project.ignores(relative)):
                # Ignored, but asked for by name: a project of its own.
                project = project_at(path if is_folder else path.parent)
                relative = _relative(path, project, is_folder)
                listed = project.listing.files if is_folder else [relative]
        for skip in project.listing.unreadable if is_folder else ():
            if skip[0].startswith(relative) and skip not in project.unlisted:
                project.unlisted.append(skip)
        selected.setdefault(project, set()).update(
            each
            for each in listed
            if (project.changes is None or each in project.changes)
            and project.is_own(each)
            and project.has_file(each)
        )
    return {project: sorted(paths) for project, paths in selected.items()}


def _missing(argument: Path) -> LintError:
    fault = "is a link that leads to no file" if argument.is_symlink() else "does not exist"
    return LintError(f"{argument} {fault}")


def _relative(path: Path, project: Project, is_folder: bool) -> str:
    """A folder ends in `/`, and the root is empty."""
    return "/".join([*path.relative_to(project.root).parts, *[""] * is_folder])


def _within(listed: list[str], relative: str) -> list[str]:
    if not relative:
        return listed
    beyond = relative[:-1] + "0" if relative.endswith("/") else relative + "\0"  # "0" follows "/".
    return listed[bisect_left(listed, relative) : bisect_left(listed, beyond)]

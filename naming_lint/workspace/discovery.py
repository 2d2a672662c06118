"""List the source files under a project's root."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from naming_lint.languages import language_of
from naming_lint.workspace.git import list_paths

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_NEVER_SOURCE = frozenset({"__pycache__", "node_modules", "site-packages"})


@dataclass
class Listing:
    """Paths are relative to the root, with `/`."""

    files: list[str] = field(default_factory=list)
    """Sorted."""
    ignored: list[str] = field(default_factory=list)
    """The files and folders that a walk passed over. A folder ends in `/`."""
    unreadable: list[tuple[str, str]] = field(default_factory=list)
    """The folders that could not be listed, each with the cause."""


def files_in_git(root: Path, with_untracked: bool) -> list[str]:
    untracked = ["--others", "--exclude-standard"] if with_untracked else []
    return list(filter(language_of, list_paths(root, "ls-files", "--cached", *untracked)))


def walk(root: Path) -> Listing:
    """Leaves out hidden folders, environments, linked folders and what `.gitignore` lists."""
    listing = Listing()
    waiting: list[tuple[str, list[tuple[str, GitIgnoreSpec]]]] = [("", [])]
    while waiting:
        folder, ignores = waiting.pop()
        try:
            with os.scandir(root / folder) as scan:
                entries = {entry.name: entry.is_dir(follow_symlinks=False) for entry in scan}
        except OSError as error:
            listing.unreadable.append((folder or "./", f"cannot be listed: {error.strerror}"))
            continue
        if folder and "pyvenv.cfg" in entries:
            listing.ignored.append(folder)
            continue
        if ".gitignore" in entries:
            ignores = [(folder, _read_ignores(root / folder / ".gitignore")), *ignores]
        for name, is_folder in entries.items():
            if not (is_folder or language_of(name)):
                continue
            path = folder + name + "/" * is_folder
            is_hidden = is_folder and (name[0] == "." or name in _NEVER_SOURCE)
            if is_hidden or _is_ignored(path, ignores):
                listing.ignored.append(path)
            elif is_folder:
                waiting.append((path, ignores))
            else:
                listing.files.append(path)
    listing.files.sort()
    return listing


def _read_ignores(path: Path) -> GitIgnoreSpec:
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec([])
    with suppress(OSError):
        for line in path.read_text("utf-8-sig", "replace").splitlines():
            with suppress(ValueError):  # git, too, passes over a pattern that is not valid.
                spec += GitIgnoreSpec.from_lines([line])
    return spec


def _is_ignored(path: str, ignores: list[tuple[str, GitIgnoreSpec]]) -> bool:
    verdicts = (spec.check_file(path.removeprefix(folder)).include for folder, spec in ignores)
    return next((verdict for verdict in verdicts if verdict is not None), False)

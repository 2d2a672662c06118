"""List the source files under a project's root."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from naming_lint.languages import language_of
from naming_lint.workspace.git import list_paths

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_NEVER_SOURCE = frozenset({"__pycache__", "node_modules", "site-packages"})


def files_in_git(root: Path, with_untracked: bool) -> list[str]:
    untracked = ["--others", "--exclude-standard"] if with_untracked else []
    paths = list_paths(root, "ls-files", "--cached", *untracked)
    return sorted(filter(language_of, set(paths)))


def files_on_disk(root: Path, unreadable: list[tuple[str, str]]) -> list[str]:
    """Leaves out hidden folders, environments, linked folders and what `.gitignore` lists."""
    return sorted(_walk(root, unreadable))


def _walk(root: Path, unreadable: list[tuple[str, str]]) -> Iterator[str]:
    waiting: list[tuple[str, list[tuple[str, GitIgnoreSpec]]]] = [("", [])]
    while waiting:
        folder, ignores = waiting.pop()
        try:
            with os.scandir(root / folder) as scan:
                entries = {entry.name: entry.is_dir(follow_symlinks=False) for entry in scan}
        except OSError as error:
            unreadable.append((folder.rstrip("/"), f"cannot be listed: {error.strerror}"))
            continue
        if folder and "pyvenv.cfg" in entries:
            continue
        if ".gitignore" in entries:
            ignores = [(folder, _read_ignores(root / folder / ".gitignore")), *ignores]
        for name, is_folder in entries.items():
            path = f"{folder}{name}/" if is_folder else folder + name
            is_wanted = (
                name[0] != "." and name not in _NEVER_SOURCE if is_folder else language_of(name)
            )
            if is_wanted and not _is_ignored(path, ignores):
                if is_folder:
                    waiting.append((path, ignores))
                else:
                    yield path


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

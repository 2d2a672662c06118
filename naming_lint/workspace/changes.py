"""Ask git which files changed, and what they held before."""

import os
import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from naming_lint.errors import LintError
from naming_lint.languages import language_of
from naming_lint.workspace.git import GitError, find_commit, list_paths, read_blobs, run_git

_DIFF = ("--raw", "--no-abbrev", "--no-ext-diff", "--ignore-submodules")
_MOST_ORIGINS = 4


@dataclass(frozen=True)
class Comparison:
    """Two versions of a repository. Without a base, the index is compared with HEAD."""

    base: str | None = None
    head: str | None = None
    """The commit to check in place of the work tree."""

    @property
    def is_of_work_tree(self) -> bool:
        return self.base is not None and self.head is None


def comparison_in_hook() -> Comparison | None:
    """What pre-commit means to have checked. None is whole files, as under `--all-files`."""
    base, head = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    if base and head:
        return Comparison(base, head)
    return Comparison() if "GIT_INDEX_FILE" in os.environ else None


class _Difference(NamedTuple):
    path: str
    status: str
    was: str | None
    """The object on the older side, if that was a regular file."""


class Changes:
    def __init__(self, root: Path, comparison: Comparison) -> None:
        self._root = root
        self.comparison = comparison
        self._head = [_commit(root, comparison.head)] if comparison.head else []
        if comparison.base is None:
            diffs = [["--cached", *parent] for parent in _parents(root)]
        else:
            diffs = [[_merge_base(root, comparison.base, comparison.head or "HEAD"), *self._head]]
        by_parent = [list(_differences(root, "-M30%", *diff)) for diff in diffs]
        for path in (each.path for each in by_parent[0] if each.status == "U"):
            raise LintError(f"{path} has an unresolved conflict: resolve it, then `git add` it")
        changed = [{path: was for path, status, was in each if status != "D"} for each in by_parent]
        # In a merge, only what differs from every parent is new.
        self._earlier = {
            path: [blob for each in changed if (blob := each[path])]
            for path in changed[0]
            if all(path in each for each in changed)
        }
        if comparison.is_of_work_tree:
            deleted = {path: was for path, status, was in by_parent[0] if status == "D" and was}
            untracked = list_paths(root, "ls-files", "--others", "--exclude-standard")
            self._earlier |= {
                path: _origins(path, deleted) for path in filter(language_of, untracked)
            }

    def __contains__(self, path: str) -> bool:
        return path in self._earlier

    @cached_property
    def blobs(self) -> dict[str, str]:
        """The checked version of each file whose copy in the work tree is another."""
        if self.comparison.is_of_work_tree:
            return {}
        unstaged = _differences(self._root, "--no-renames", *self._head)
        return {path: was for path, _, was in unstaged if was}

    def earlier_versions(self, path: str) -> list[bytes]:
        """One for each parent that had the file, under this path or another."""
        return read_blobs(self._root, self._earlier[path])


def _differences(root: Path, *arguments: str) -> Iterator[_Difference]:
    """Of source files only."""
    fields = iter(list_paths(root, "diff", *_DIFF, *arguments, "--"))
    for header in fields:
        old_mode, _, old, _, status = header.lstrip(":").split()
        path = next(fields)
        if status[0] in "RC":
            path = next(fields)
        if language_of(path):
            was_file = old_mode.startswith("100") and old.strip("0")
            yield _Difference(path, status[0], old if was_file else None)


def _origins(untracked: str, deleted: Mapping[str, str]) -> list[str]:
    """git sees no move before `git add`. A deleted file of the same name, or else in the same
    folder, may be what an untracked file was."""
    for part in (posixpath.basename, posixpath.dirname):
        if found := [blob for path, blob in deleted.items() if part(path) == part(untracked)]:
            return found[:_MOST_ORIGINS]
    return []


def _parents(root: Path) -> list[list[str]]:
    """The arguments that name each parent of the next commit. HEAD needs none, nor to exist."""
    merge_heads = root / os.fsdecode(run_git(root, "rev-parse", "--git-path", "MERGE_HEAD")).strip()
    merged = merge_heads.read_text("ascii").split() if merge_heads.exists() else []
    return [[], *([commit] for commit in merged)]


def _commit(root: Path, revision: str) -> str:
    if commit := find_commit(root, revision):
        return commit
    raise LintError(f"git has no commit `{revision}`. {_remedy(root)}")


def _merge_base(root: Path, base: str, head: str) -> str:
    commit = _commit(root, base)
    try:
        return run_git(root, "merge-base", commit, head).decode().strip()
    except GitError as error:
        raise LintError(
            f"`{base}` and `{head}` have no common ancestor here. {_remedy(root)}"
        ) from error


def _remedy(root: Path) -> str:
    fetch_branch = "`git fetch origin BRANCH:refs/remotes/origin/BRANCH`"
    if run_git(root, "rev-parse", "--is-shallow-repository").strip() == b"true":
        return (
            f"This clone is shallow: run `git fetch --unshallow` and {fetch_branch}, "
            "or check out with `fetch-depth: 0` (GitHub) or `GIT_DEPTH: 0` (GitLab)."
        )
    return f"Check the name, or get the branch with {fetch_branch}."

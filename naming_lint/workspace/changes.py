"""Ask git which files changed, and what they held before."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from naming_lint.errors import LintError
from naming_lint.languages import language_of
from naming_lint.workspace.git import GitError, find_commit, list_paths, read_blobs, run_git

_DIFF = ("--raw", "--no-abbrev", "--no-ext-diff", "--no-relative", "--ignore-submodules")


@dataclass(frozen=True)
class Comparison:
    """Two versions of a repository. Without a base, the index is compared with HEAD."""

    base: str | None = None
    head: str | None = None
    """The commit to check in place of the work tree."""

    @property
    def is_staged(self) -> bool:
        return self.base is None


def comparison_in_hook() -> Comparison | None:
    """What pre-commit means to have checked. None is whole files, as under `--all-files`."""
    base, head = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    if base and head:
        return Comparison(base, head)
    return Comparison() if "GIT_INDEX_FILE" in os.environ else None


class Changes:
    def __init__(self, root: Path, comparison: Comparison) -> None:
        self._root = root
        if comparison.base is None:
            diffs = [["--cached", *parent] for parent in _parents(root)]
            unstaged = _differences(root, "--no-renames")
        else:
            head = _commit(root, comparison.head) if comparison.head else None
            base = _merge_base(root, comparison.base, head or "HEAD")
            diffs = [[base, head] if head else [base]]
            unstaged = _differences(root, "--no-renames", head) if head else iter(())
        self.blobs = {path: blob for path, blob in unstaged if blob}
        """The checked version of each file whose copy in the work tree is another."""
        # In a merge, only what differs from every parent is new.
        by_parent = [dict(_differences(root, "-M30%", "--diff-filter=d", *diff)) for diff in diffs]
        self._earlier = {
            path: [blob for changed in by_parent if (blob := changed[path])]
            for path in by_parent[0]
            if all(path in changed for changed in by_parent)
        }
        if comparison.base and not comparison.head:
            untracked = list_paths(root, "ls-files", "--others", "--exclude-standard")
            self._earlier |= {path: [] for path in untracked}

    def __contains__(self, path: str) -> bool:
        return path in self._earlier

    def earlier_versions(self, path: str) -> list[bytes]:
        """One for each parent that had the file, under this path or another."""
        return read_blobs(self._root, self._earlier[path])


def _differences(root: Path, *arguments: str) -> Iterator[tuple[str, str | None]]:
    """The path of each source file that differs, and the object that it was."""
    fields = iter(list_paths(root, "diff", *_DIFF, *arguments, "--"))
    for header in fields:
        old_mode, _, old, _, status = header.lstrip(":").split()
        path = next(fields)
        if status[0] in "RC":
            path = next(fields)
        if language_of(path):
            was_file = old_mode.startswith("100") and old.strip("0")
            yield path, old if was_file else None


def _parents(root: Path) -> list[list[str]]:
    """The arguments that name each parent of the coming commit. HEAD needs none, and may not exist."""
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

"""Replay a project's commits, as the hook would have seen them."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from naming_lint.training.repositories import Clone
from naming_lint.workspace.changes import Comparison
from naming_lint.workspace.git import run_git
from naming_lint.workspace.project import Project, select_files


def recent_commits(clone: Clone, count: int) -> list[str]:
    """Up to the pinned commit, the latest that are no merge and modify a source file."""
    options = ["--no-merges", "--min-parents=1", "--diff-filter=M", "--format=%H", f"-{count}"]
    return (
        run_git(clone.folder, "log", *options, clone.repository.commit, "--", *_patterns(clone))
        .decode()
        .split()
    )


def replay(clone: Clone, commits: Sequence[str]) -> Iterator[tuple[str, Project, list[str]]]:
    """Each commit, with the project checked out at it and the files that it changed."""
    if not commits:
        return
    for commit in commits:
        clone.download(commit)
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        run_git(root, "init", "--quiet")
        for name, link in (("objects", "objects/info/alternates"), ("shallow", "shallow")):
            found = run_git(clone.folder, "rev-parse", "--path-format=absolute", "--git-path", name)
            path = Path(os.fsdecode(found).strip())
            if (
                path.exists()
            ):  # The objects are borrowed, so a shallow clone's limits hold here too.
                (root / ".git" / link).write_bytes(found if path.is_dir() else path.read_bytes())
        run_git(root, "sparse-checkout", "set", "--no-cone", *_patterns(clone))
        for commit in commits:
            run_git(root, "checkout", "--quiet", "--force", "--detach", commit)
            yield commit, *next(iter(select_files([root], Comparison(f"{commit}^")).items()))


def _patterns(clone: Clone) -> list[str]:
    return [f"*{suffix}" for suffix in clone.language.suffixes]

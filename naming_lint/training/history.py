"""Replay a project's commits, as the hook would have seen them."""

from __future__ import annotations

import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from naming_lint.training.repositories import Clone
from naming_lint.workspace.changes import Comparison
from naming_lint.workspace.git import run_git
from naming_lint.workspace.project import Project


def recent_commits(clone: Clone, count: int) -> list[str]:
    """Up to the pinned commit, the latest that are no merge and modify a source file."""
    patterns = [f"*{suffix}" for suffix in clone.language.suffixes]
    options = ["--no-merges", "--min-parents=1", "--diff-filter=M", "--format=%H", f"-{count}"]
    return (
        run_git(clone.folder, "log", *options, clone.repository.commit, "--", *patterns)
        .decode()
        .split()
    )


def replay(clone: Clone, commits: Iterable[str]) -> Iterator[tuple[str, Project, list[str]]]:
    """Each commit, with the project checked out at it and the files that it changed."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        objects = run_git(
            clone.folder, "rev-parse", "--path-format=absolute", "--git-path", "objects"
        )
        run_git(root, "init", "--quiet")
        (root / ".git/objects/info/alternates").write_bytes(objects)
        patterns = [f"*{suffix}" for suffix in clone.language.suffixes]
        run_git(root, "sparse-checkout", "set", "--no-cone", *patterns)
        for commit in commits:
            run_git(root, "checkout", "--quiet", "--force", "--detach", commit)
            project = Project(root, Comparison(f"{commit}^"))
            yield (
                commit,
                project,
                [path for path in project.files if project.changes and path in project.changes],
            )

"""Run git."""

import os
import subprocess
from collections.abc import Iterable
from pathlib import Path

from naming_lint.errors import LintError


class GitError(LintError):
    pass


def repository_around(folder: Path) -> Path | None:
    return next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)


def run_git(folder: Path, *arguments: str, stdin: bytes = b"") -> bytes:
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, input=stdin, capture_output=True, check=False
        )
    except OSError as error:
        raise GitError(f"cannot run git: {error}") from error
    if done.returncode:
        raise GitError(f"git {arguments[0]} failed: {os.fsdecode(done.stderr).strip()}")
    return done.stdout


def list_paths(folder: Path, command: str, *arguments: str) -> list[str]:
    return os.fsdecode(run_git(folder, command, "-z", *arguments)).split("\0")[:-1]


def find_commit(folder: Path, revision: str) -> str | None:
    if revision.startswith("-"):
        return None
    try:
        return run_git(folder, "rev-parse", "--verify", f"{revision}^{{commit}}").decode().strip()
    except GitError:
        return None


def is_ignored(folder: Path, path: str) -> bool:
    try:
        return bool(run_git(folder, "check-ignore", "--", f"./{path}"))
    except GitError:  # Its way to say no.
        return False


def list_tree(folder: Path, commit: str) -> dict[str, tuple[str, int]]:
    """The object and size of each regular file in a commit."""
    files = {}
    for entry in run_git(folder, "ls-tree", "-rlz", "--full-tree", commit).split(b"\0")[:-1]:
        details, _, path = entry.partition(b"\t")
        mode, _, blob, size = details.decode().split()
        if mode.startswith("100") and size.isdigit():
            files[os.fsdecode(path)] = blob, int(size)
    return files


def read_blobs(folder: Path, blobs: Iterable[str]) -> list[bytes]:
    request = "".join(f"{blob}\n" for blob in blobs)
    if not request:
        return []
    output = run_git(folder, "cat-file", "--batch", stdin=request.encode())
    contents, position = [], 0
    while position < len(output):
        start = output.index(b"\n", position) + 1
        header = output[position:start].split()
        if header[-1] == b"missing":
            raise GitError(f"git has no object {header[0].decode()}")
        position = start + int(header[-1]) + 1
        contents.append(output[start : position - 1])
    return contents

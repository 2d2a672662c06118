"""Read a manifest's repositories straight from git, without a work tree."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from naming_lint.errors import LintError, UnreadableError
from naming_lint.languages import is_foreign_path, is_generated, read_text
from naming_lint.languages.language import Language
from naming_lint.languages.source import Source
from naming_lint.training.manifest import Repository
from naming_lint.workspace.git import GitError, find_commit, list_tree, read_blobs, run_git

_TEST_SHARE = 0.15
_LARGEST_FILE = 400_000
_MINIFIED_LINE = 200


@dataclass(frozen=True)
class Clone:
    repository: Repository
    folder: Path

    @property
    def language(self) -> Language:
        language = self.repository.find_language()
        assert language
        return language

    @classmethod
    def within(cls, folder: Path, repository: Repository) -> Clone:
        """An existing git directory under one of the usual names, or else where one will go."""
        for name in (repository.slug, f"{repository.slug}.git", repository.folder_name):
            for candidate in (folder / name, *sorted((folder / name).glob("*/"))):
                if _is_git(candidate):
                    return cls(repository, candidate)
        return cls(repository, folder / repository.slug)

    def download(self, change: str | None = None) -> None:
        """Fetch the pinned commit, or another with its parent. A full clone stays a full one."""
        repository, folder = self.repository, self.folder
        commit = change or repository.commit
        try:
            if not _is_git(folder):
                folder.mkdir(parents=True, exist_ok=True)
                run_git(folder, "init", "--bare", "--quiet")
            if find_commit(folder, f"{commit}^" if change else commit) is None:
                depth = [] if find_commit(folder, "HEAD") else [f"--depth={2 if change else 1}"]
                run_git(folder, "fetch", *depth, "--", repository.address, commit)
        except GitError as error:
            raise LintError(f"cannot get {repository.slug} at {commit}: {error}") from error

    def _files(self) -> dict[str, tuple[str, int]]:
        """The project's own files in its language, each with its blob and size."""
        language, tree = self.language, list_tree(self.folder, self.repository.commit)
        return {
            path: entry
            for path, entry in tree.items()
            if path.endswith(language.suffixes) and not is_foreign_path(language, path)
        }

    def contents(self) -> Iterator[tuple[str, bytes]]:
        """Every one of the project's own files, by its path."""
        files = self._files()
        contents = read_blobs(self.folder, [blob for blob, _ in files.values()])
        return zip(files, contents, strict=True)

    def write_sources(self, target: Path) -> None:
        for path, content in self.contents():
            if (target / path).resolve().is_relative_to(target.resolve()):
                (target / path).parent.mkdir(parents=True, exist_ok=True)
                (target / path).write_bytes(content)

    def sample(self, budget: int) -> Iterator[tuple[str, Source]]:
        language = self.language
        for path, content in self.sample_files(budget):
            with suppress(UnreadableError):
                yield path, language.parse(read_text(language, content), path)

    def sample_files(self, budget: int) -> Iterator[tuple[str, bytes]]:
        """A seeded choice of the project's own files, within a budget of bytes."""
        language, files = self.language, self._files()
        paths = list(files)
        random.Random(self.repository.commit).shuffle(paths)
        left = {False: budget * (1 - _TEST_SHARE), True: budget * _TEST_SHARE}
        chosen = []
        for path in paths:
            is_test, size = language.is_test(path), files[path][1]
            if size <= min(left[is_test], _LARGEST_FILE):
                left[is_test] -= size
                chosen.append(path)
        contents = read_blobs(self.folder, [files[path][0] for path in chosen])
        for path, content in zip(chosen, contents, strict=True):
            if len(content) < _MINIFIED_LINE * len(content.splitlines()) and not is_generated(
                language, content
            ):
                yield path, content


def _is_git(folder: Path) -> bool:
    return (folder / ".git").exists() or (folder / "HEAD").is_file()

"""From a file and its requested renames to verified new content."""

import os
import platform
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import libcst as cst

from naming_lint.errors import LintError, UnreadableError
from naming_lint.languages import MAX_FILE_BYTES, language_of, read_text
from naming_lint.languages.language import Language
from naming_lint.rename.bindings import Variable, identifier
from naming_lint.rename.patch import unified_diff
from naming_lint.rename.request import RefusedError, Rename
from naming_lint.rename.safety import Safety
from naming_lint.rename.splice import splice
from naming_lint.rename.survey import Survey
from naming_lint.rename.verification import compiled, is_same_program
from naming_lint.workspace.atomic import write_atomically


@dataclass(frozen=True, slots=True)
class Plan:
    """Each requested rename is in `applied` or, with its reason, in `refused`, in order."""

    path: Path
    before: bytes
    after: bytes
    applied: list[Rename]
    refused: list[tuple[Rename, str]]

    def patch(self, shown_path: str) -> bytes:
        """Exact bytes for `git apply`; empty if nothing changes. Show it with `print_patch`."""
        return unified_diff(self.before, self.after, shown_path)

    def write(self) -> None:
        if not self.applied:
            return
        if not os.access(self.path, os.W_OK) and self.path.exists():
            raise LintError(f"{self.path} is read-only; nothing was written")
        if _read(self.path) != self.before:
            raise LintError(f"{self.path} changed while it was being renamed; nothing was written")
        write_atomically(self.path, self.after)


def plan_renames(path: Path, renames: Iterable[Rename]) -> Plan:
    """Decide and verify, but write nothing. Of two renames that collide, the earlier wins."""
    requested = list(renames)
    content = _read(path)
    language = language_of(path.name)
    if language is None or language.name != "python":
        raise LintError(f"{path}: renaming is not supported here, only in Python files")
    try:
        draft = _Draft(language, content)
        reasons = draft.apply(requested)
        after = draft.content
    except RefusedError as error:
        after, reasons = content, dict.fromkeys(range(len(requested)), str(error))
    except RecursionError, MemoryError:
        reason = "the file's code is nested too deeply to analyse"
        after, reasons = content, dict.fromkeys(range(len(requested)), reason)
    applied = [rename for index, rename in enumerate(requested) if index not in reasons]
    refused = [(requested[index], reasons[index]) for index in sorted(reasons)]
    return Plan(path, content, after, applied, refused)


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise LintError(f"{path}: {'not a file' if path.exists() else 'no such file'}")
    with path.open("rb") as stream:
        return stream.read(MAX_FILE_BYTES + 1)


@dataclass(frozen=True, slots=True)
class _Change:
    index: int
    variable: Variable
    new: str


class _Draft:
    """A file's content with the renames that are verified so far."""

    def __init__(self, language: Language, content: bytes) -> None:
        self.content = self._original = content
        self._language = language
        self._verified: list[_Change] = []
        self._reasons: dict[int, str] = {}
        try:
            self._text = read_text(language, content)
            compiled(self._text)
            self._safety = Safety(Survey(self._text))
        except UnreadableError as error:
            raise RefusedError(f"the file cannot be read: {error}") from error
        except SyntaxError as error:
            raise RefusedError(
                f"the file does not parse with Python {platform.python_version()}:"
                f" line {error.lineno}: {error.msg}"
            ) from error
        except (cst.ParserSyntaxError, cst.CSTValidationError) as error:
            first_line = str(error).partition("\n")[0]
            raise RefusedError(f"the file does not parse with LibCST: {first_line}") from error

    def apply(self, renames: list[Rename]) -> dict[int, str]:
        """The reasons for those that are refused, by their index."""
        changes = []
        for index, rename in enumerate(renames):
            try:
                changes.append(_Change(index, self._safety.accept(rename), rename.new))
            except RefusedError as error:
                self._reasons[index] = str(error)
        if changes:
            self._verify(changes)
        return self._reasons

    def _verify(self, changes: list[_Change]) -> None:
        """All at once, which nearly always passes. Otherwise halving finds those at fault."""
        try:
            self.content = self._rewrite([*self._verified, *changes])
            self._verified += changes
        except RefusedError as error:
            if len(changes) == 1:
                self._reasons[changes[0].index] = str(error)
            else:
                self._verify(changes[: len(changes) // 2])
                self._verify(changes[len(changes) // 2 :])

    def _rewrite(self, changes: list[_Change]) -> bytes:
        edits = [(seen, change.new) for change in changes for seen in change.variable.occurrences]
        content = splice(self._original, self._text, edits)
        pairs = {(change.variable.name, identifier(change.new)) for change in changes}
        if not is_same_program(self._text, self._language.decode(content), pairs):
            raise RefusedError("the new code would not compile to the same program")
        return content

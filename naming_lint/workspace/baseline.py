"""The findings that a project has accepted for now."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from naming_lint.errors import LintError
from naming_lint.findings import Finding

FILE_NAME = ".naming-lint-baseline.json"
_FORMAT = 1


class Entry(NamedTuple):
    """No line and no rule, so that it outlives moved code and a new model."""

    path: str
    scope: str
    kind: str
    name: str

    @classmethod
    def of(cls, finding: Finding) -> Entry:
        return cls(finding.path, finding.owners, finding.kind, finding.name)


def accepts(baseline: set[Entry], finding: Finding) -> bool:
    """macOS may spell an accented path in another Unicode form than the one that was stored."""
    entry = Entry.of(finding)
    paths = {entry.path, normalize("NFC", entry.path), normalize("NFD", entry.path)}
    return any(entry._replace(path=path) in baseline for path in paths)


def load_baseline(root: Path) -> set[Entry]:
    path = root / FILE_NAME
    if not path.exists():
        return set()
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] != _FORMAT:
            raise LintError(
                f"{path} has version {stored['version']!r}; this release reads {_FORMAT}"
            )
        return set(map(_entry, stored["accepted"]))
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        cause = f"the key {error} is missing" if isinstance(error, KeyError) else error
        raise LintError(
            f"{path} is damaged ({cause}): mend it, or delete it and run `naming-lint baseline`"
        ) from error


def _entry(stored: dict[str, str]) -> Entry:
    entry = Entry(*(stored[key] for key in Entry._fields))
    if not all(isinstance(value, str) for value in entry):
        raise TypeError(f"a value in {json.dumps(stored)} is not a string")
    return entry


def save_baseline(root: Path, entries: Iterable[Entry]) -> None:
    from naming_lint.workspace.atomic import write_atomically

    rows = ",".join(f"\n  {json.dumps(entry._asdict())}" for entry in sorted(entries))
    text = f'{{"version": {_FORMAT}, "accepted": [{rows}\n]}}\n'
    write_atomically(root / FILE_NAME, text.encode())

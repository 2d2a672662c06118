"""Labels on real findings. They point at public code and hold none of it."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from naming_lint.errors import LintError

VERDICTS = ("good", "flag", "taste", "wrong")


class Reference(NamedTuple):
    repository: str
    commit: str
    path: str
    line: int
    name: str


class Label(NamedTuple):
    """What a maintainer would make of a finding. Any later model that flags the name can use it."""

    reference: Reference
    suggestion: str
    verdict: str

    @property
    def is_worthwhile(self) -> bool:
        return self.verdict in ("good", "flag")


def load_labels(path: Path) -> dict[Reference, Label]:
    labels = {}
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            label = Label(
                Reference(*(row[key] for key in Reference._fields)), row["suggestion"], row["label"]
            )
        except (ValueError, KeyError, TypeError) as error:
            raise LintError(f"{path}:{number} is not a label: {error!r}") from error
        if label.verdict not in VERDICTS:
            raise LintError(f"{path}:{number}: the label must be one of {', '.join(VERDICTS)}")
        labels[label.reference] = label
    return labels


def save_labels(path: Path, labels: Iterable[Label]) -> None:
    rows = [
        {**label.reference._asdict(), "suggestion": label.suggestion, "label": label.verdict}
        for label in sorted(labels)
    ]
    path.write_bytes("".join(f"{json.dumps(row)}\n" for row in rows).encode())

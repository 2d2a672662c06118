"""Write findings out for blind labelling, and read the answers back."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from naming_lint.findings import Finding
from naming_lint.languages import language_for, read_text
from naming_lint.training.labels import Label, Reference, load_labels, save_labels

_BEFORE, _AFTER = 18, 45
_PER_SHEET = 100


class Item(NamedTuple):
    reference: Reference
    finding: Finding
    content: bytes
    preface: str = ""


def write_sheets(items: Sequence[Item], folder: Path) -> None:
    """A sheet shows the code, the name and the first suggestion: no rule, message or score."""
    folder.mkdir(parents=True)
    key = [[item.reference, item.finding.suggestions[0]] for item in items]
    (folder / "key.json").write_text(json.dumps(key), "utf-8")
    pages = [_page(number, item) for number, item in enumerate(items)]
    for start in range(0, len(pages), _PER_SHEET):
        sheet = folder / f"sheet-{start // _PER_SHEET}.txt"
        sheet.write_text("\n".join(pages[start : start + _PER_SHEET]), "utf-8")


def _page(number: int, item: Item) -> str:
    finding, language = item.finding, language_for(item.finding.path)
    text = read_text(language, item.content)
    source, lines = language.parse(text, finding.path), text.split("\n")
    name = next(
        each
        for each in source.names
        if each.text == finding.name and source.line_of(each.definition) == finding.line
    )
    owner = name if name.role.has_body else name.parent
    first, last = finding.line - 6, finding.line + 10
    if owner and (owner is name or name.routine):
        first, last = source.line_of(owner.definition) - 1, source.line_of(owner.end - 1) + 1
    shown = set(range(max(first, finding.line - _BEFORE), min(last, finding.line + _AFTER) + 1))
    shown.update(source.line_of(token) for token in name.occurrences[:12])
    while owner:
        shown.add(source.line_of(owner.definition))
        owner = owner.parent
    code = "".join(
        f"{'>' if line == finding.line else ' '}{line:5} {lines[line - 1][:140]}\n"
        for line in sorted(shown)
        if 0 < line <= len(lines) and lines[line - 1].strip()
    )
    heading = f"=== {number}: {finding.kind} `{finding.name}` -> `{finding.suggestions[0]}`"
    return f"{heading}   ({item.reference.repository}, {finding.path})\n{item.preface}{code}"


def record_answers(folder: Path, labels_file: Path) -> int:
    """Each line of an `answers-*.txt` starts with an item's number and its label."""
    key = json.loads((folder / "key.json").read_bytes())
    labels = load_labels(labels_file) if labels_file.exists() else {}
    answers = [
        line.split()[:2]
        for path in folder.glob("answers-*.txt")
        for line in path.read_text("utf-8").splitlines()
        if line.strip()
    ]
    for number, verdict in answers:
        reference, suggestion = key[int(number)]
        labels[Reference(*reference)] = Label(Reference(*reference), suggestion, verdict)
    save_labels(labels_file, labels.values())
    return len(answers)

"""Measure findings on real code: how many there are, and how many are worth acting on.

    python benchmarks/precision.py draw SHEETS      findings that have no label yet
    python benchmarks/precision.py record SHEETS    add the answers to the labels
    python benchmarks/precision.py report

The study orders the findings at default settings on the test projects by a hash of their place.
Each row of the report is about the first findings of its kind: 200 in Python, 60 in another
language. With `--split validation`, `draw` takes doubtful claims too, which calibration needs.
"""

import hashlib
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path

import click
from sheets import Item, record_answers, write_sheets

from naming_lint.analysis.checking import Options, check_project
from naming_lint.training.labels import VERDICTS, Label, Reference, load_labels
from naming_lint.training.manifest import Repository
from naming_lint.training.projects import (
    claims_in,
    in_processes,
    model_at,
    projects_of,
    reference_to,
)
from naming_lint.workspace.project import Project

_PYTHON_SAMPLE, _OTHER_SAMPLE = 200, 60
_REPEATS = 3
"""For calibration, how often one name of one project is labelled."""

Found = list[tuple[str, Item]]
"""Each with the category of its project."""


def findings_in(repository: Repository, folder: Path, every_claim: bool) -> Found:
    project = Project(folder)
    if every_claim:
        findings = list(claims_in(project, model_at(None), project.files))
    else:
        findings = check_project(project, project.files, Options(), set()).findings
    return [
        (repository.category, Item(reference_to(each, repository), each, project.read(each.path)))
        for each in findings
    ]


def rows_of(found: Found) -> dict[tuple[str, str], list[Item]]:
    """Python's projects are broken down by category, within the sample of all its findings."""
    rows: dict[tuple[str, str], list[Item]] = defaultdict(list)
    for category, item in found:
        language = item.finding.language
        size = _PYTHON_SAMPLE if language == "python" else _OTHER_SAMPLE
        if language == "python" and len(rows[language, "all"]) < size:
            rows[language, f"of those, {category} code"].append(item)
        for kind in ("all", f"`{item.finding.rule}`"):
            if len(rows[language, kind]) < size:
                rows[language, kind].append(item)
    return rows


def for_calibration(found: Found, labels: dict[Reference, Label], lowest: float) -> list[Item]:
    seen = Counter((each.repository, each.name) for each in labels)
    fresh = []
    for _, item in found:
        key = item.reference.repository, item.reference.name
        is_new = item.reference not in labels and seen[key] < _REPEATS
        if is_new and item.finding.confidence >= lowest:
            seen[key] += 1
            fresh.append(item)
    return fresh


def report(found: Found, labels: dict[Reference, Label]) -> None:
    click.echo(dict(Counter(f"{item.finding.language} {item.finding.rule}" for _, item in found)))
    click.echo(f"\n| | | Sample | {' | '.join(VERDICTS)} | Unlabelled | Precision |\n{'|---' * 9}|")
    for (language, kind), items in sorted(rows_of(found).items()):
        tally = Counter(
            label and label.verdict for label in (labels.get(each.reference) for each in items)
        )
        counts = " | ".join(str(tally[verdict]) for verdict in (*VERDICTS, None))
        share = (tally["good"] + tally["flag"]) / len(items)
        click.echo(f"| {language} | {kind} | {len(items)} | {counts} | {share:.0%} |")


@click.command(help=__doc__)
@click.argument("action", type=click.Choice(["draw", "record", "report"]))
@click.argument("sheets", type=Path, required=False, default="sheets")
@click.option("--corpus", type=Path, default="corpus")
@click.option("--split", type=click.Choice(["test", "validation"]), default="test")
@click.option("--skip", default=0, help="Leave out the split's first so many projects.")
@click.option("--sample", default=200, help="For drawing on the validation split.")
@click.option("--from-confidence", default=0.2, help="For drawing on the validation split.")
def main(
    action: str,
    sheets: Path,
    corpus: Path,
    split: str,
    skip: int,
    sample: int,
    from_confidence: float,
) -> None:
    labels_file = Path(f"models/labels/{split}.jsonl")
    if action == "record":
        click.echo(f"{record_answers(sheets, labels_file)} labels recorded in {labels_file}")
        return
    labels = load_labels(labels_file) if labels_file.exists() else {}
    every_claim = action == "draw" and split == "validation"
    projects = list(projects_of(corpus, split).items())[skip:]
    jobs = [partial(findings_in, *each, every_claim) for each in projects]
    found = [each for part in in_processes(jobs, "Checking") for each in part]
    # Unlike a shuffle, this keeps a sample and its labels when other findings come or go.
    found.sort(key=lambda each: hashlib.sha256(repr(tuple(each[1].reference)).encode()).digest())
    if action == "report":
        report(found, labels)
        return
    if every_claim:
        drawn = for_calibration(found, labels, from_confidence)[:sample]
    else:
        wanted = {item.reference for items in rows_of(found).values() for item in items}
        wanted -= labels.keys()
        drawn = [item for _, item in found if item.reference in wanted]
    write_sheets(drawn, sheets)
    click.echo(f"{len(drawn)} drawn from {len(found)}")


if __name__ == "__main__":
    main()

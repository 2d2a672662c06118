"""Measure findings on real code: how many there are, and how many are worth acting on.

    python benchmarks/precision.py draw SHEETS      findings that have no label yet
    python benchmarks/precision.py record SHEETS    add the answers to the labels
    python benchmarks/precision.py report

The study's sample is a seeded draw from all findings at default settings on the test projects.
With `--split validation`, `draw` takes doubtful claims too, which calibration needs.
"""

from __future__ import annotations

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import click
from sheets import Item, record_answers, write_sheets

from naming_lint.analysis.checking import Options, check_project
from naming_lint.analysis.model import Model
from naming_lint.training.labels import VERDICTS, load_labels
from naming_lint.training.projects import claims_in, projects_of, reference_to
from naming_lint.workspace.project import Project

_REPEATS = 2
"""For calibration, how often one name of one project is labelled."""


def findings_of(corpus: Path, split: str, every_claim: bool) -> Iterator[tuple[str, Item]]:
    """Each with the category of its project."""
    model = Model()
    for repository, folder in projects_of(corpus, split).items():
        project = Project(folder)
        if every_claim:
            findings = list(claims_in(project, model, project.files))
        else:
            findings = check_project(project, project.files, Options(), set()).findings
        for finding in findings:
            yield (
                repository.category,
                Item(reference_to(finding, repository), finding, project.read(finding.path)),
            )


@click.command(help=__doc__)
@click.argument("action", type=click.Choice(["draw", "record", "report"]))
@click.argument("sheets", type=Path, required=False, default="sheets")
@click.option("--corpus", type=Path, default="corpus")
@click.option("--split", type=click.Choice(["test", "validation"]), default="test")
@click.option("--sample", default=200)
@click.option("--from-confidence", default=0.2, help="For drawing on the validation split.")
def main(
    action: str, sheets: Path, corpus: Path, split: str, sample: int, from_confidence: float
) -> None:
    labels_file = Path(f"models/labels/{split}.jsonl")
    if action == "record":
        click.echo(f"{record_answers(sheets, labels_file)} labels recorded in {labels_file}")
        return
    labels = load_labels(labels_file) if labels_file.exists() else {}
    is_for_calibration = action == "draw" and split == "validation"
    found = list(findings_of(corpus, split, is_for_calibration))
    random.Random(0).shuffle(found)
    if is_for_calibration:
        seen = Counter((each.repository, each.name) for each in labels)
        fresh = []
        for category, item in found:
            key = item.reference.repository, item.reference.name
            if (
                item.finding.confidence >= from_confidence
                and item.reference not in labels
                and seen[key] < _REPEATS
            ):
                seen[key] += 1
                fresh.append((category, item))
        found = fresh
    drawn = found[:sample]
    if action == "draw":
        write_sheets([item for _, item in drawn if item.reference not in labels], sheets)
        click.echo(f"{len(drawn)} drawn from {len(found)}")
        return
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    for category, item in drawn:
        label = labels.get(item.reference)
        for group in ("all", f"`{item.finding.rule}`", f"{category} code"):
            tallies[group][label.verdict if label else "unlabelled"] += 1
    click.echo(f"{len(found)} findings in {len(projects_of(corpus, split))} projects\n")
    click.echo(f"| | Sample | {' | '.join(VERDICTS)} | Unlabelled | Precision |\n{'|---' * 8}|")
    for group, tally in sorted(tallies.items()):
        counts = " | ".join(str(tally[verdict]) for verdict in (*VERDICTS, "unlabelled"))
        share = (tally["good"] + tally["flag"]) / tally.total()
        click.echo(f"| {group} | {tally.total()} | {counts} | {share:.0%} |")


if __name__ == "__main__":
    main()

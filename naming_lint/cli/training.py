"""`naming-lint corpus`, `train`, `evaluate` and `calibrate`"""

import json
from importlib.util import find_spec
from pathlib import Path

import click

from naming_lint.cli import options
from naming_lint.errors import LintError
from naming_lint.terminal import notify

_FOLDER = click.Path(file_okay=False, path_type=Path)
_EXISTING_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_POSITIVE = click.FloatRange(0, min_open=True)
_corpus = click.option(
    "--corpus",
    "corpus_folder",
    type=_FOLDER,
    default="corpus",
    show_default=True,
    help="Made by `corpus`.",
)
_repositories = click.option(
    "--repositories",
    type=_FOLDER,
    help="Git directories as OWNER/NAME; missing ones are fetched. [default: clones in the corpus]",
)


def _require(*modules: str) -> None:
    if missing := [module for module in modules if find_spec(module) is None]:
        raise LintError(f'this needs {missing[0]}: run `pip install ".[train]"` in a checkout')


@click.command()
@click.argument("manifest", type=_EXISTING_FILE)
@click.option("--output", type=_FOLDER, default="corpus", show_default=True)
@_repositories
@click.option(
    "--project-megabytes",
    type=_POSITIVE,
    default=2.5,
    show_default=True,
    help="The most source that one project adds.",
)
@click.option(
    "--dictionary",
    type=_EXISTING_FILE,
    multiple=True,
    help="A list of correctly spelt words. [default: the built-in bundle's]",
)
def corpus(
    manifest: Path,
    output: Path,
    repositories: Path | None,
    project_megabytes: float,
    dictionary: tuple[Path, ...],
) -> None:
    """Build training shards from a manifest of repositories."""
    from naming_lint.scoring.bundle import LEXICON, Bundle
    from naming_lint.training.corpus import build_corpus

    lists = [path.read_text("utf-8", "replace") for path in dictionary]
    words = " ".join(lists or Bundle().read_json(LEXICON)["english"].values()).split()
    clones = repositories or output / "clones"
    totals = build_corpus(manifest, output, clones, int(project_megabytes * 1e6), words)
    click.echo(", ".join(f"{count:,} {split} names" for split, count in totals.items()))


@click.command()
@_corpus
@click.option("--output", type=_FOLDER, default="runs", show_default=True)
@click.option("--minutes", type=_POSITIVE, default=60, show_default=True, help="The whole budget.")
@click.option("--stop-after", type=_POSITIVE, metavar="MINUTES", help="Pause; run again to resume.")
@click.option(
    "--start-from",
    type=_EXISTING_FOLDER,
    help="Begin with the weights in an earlier OUTPUT, or in a checkout's `models`.",
)
def train(
    corpus_folder: Path,
    output: Path,
    minutes: float,
    stop_after: float | None,
    start_from: Path | None,
) -> None:
    """Train the networks, resuming from OUTPUT's checkpoint, and write OUTPUT/bundle."""
    _require("torch", "onnx", "safetensors")
    from naming_lint.training.loop import Run
    from naming_lint.training.release import write_bundle

    run = Run(corpus_folder, output / "checkpoint.pt", start_from)
    run.train(60 * minutes, 60 * (stop_after or minutes))
    if run.record.seconds < 60 * minutes:
        notify(f"paused after {run.record.steps:,} steps; the same command resumes")
    else:
        bundle = write_bundle(run.network, corpus_folder, output)
        click.echo(f"Wrote {bundle} after {run.record.steps:,} steps")


@click.command()
@click.argument("projects", nargs=-1, type=_EXISTING_FOLDER)
@_corpus
@click.option("--split", type=click.Choice(["validation", "test"]), default="test")
@click.option(
    "--names", type=click.IntRange(1), default=500, show_default=True, help="Per project."
)
@click.option("--language", help="Only the split's projects in this language.")
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text")
@options.model
def evaluate(
    projects: tuple[Path, ...],
    corpus_folder: Path,
    split: str,
    names: int,
    language: str | None,
    output_format: str,
    model: Path | None,
) -> None:
    """Measure how well a bundle recovers names, in PROJECTS or else a split of the corpus."""
    from naming_lint.analysis.model import Model
    from naming_lint.training.evaluation import evaluate_model
    from naming_lint.training.projects import projects_of

    roots = [path.resolve() for path in projects] or [
        folder
        for repository, folder in projects_of(corpus_folder, split).items()
        if language in (None, repository.language)
    ]
    figures = evaluate_model(Model(model), roots, names)
    if output_format == "json":
        click.echo(json.dumps(figures, indent=1))
        return
    rows = [
        ["", *figures["kinds"]["all"]],
        *([kind, *row.values()] for kind, row in figures["kinds"].items()),
    ]
    for kind, *cells in rows:
        click.echo(f"{kind:10}" + "".join(f"{cell:>10}" for cell in cells))
    click.echo(f"SPS {figures['sps']}")


@click.command()
@click.argument("bundle", type=_EXISTING_FOLDER)
@_corpus
@click.option(
    "--labels", type=_EXISTING_FILE, default="models/labels/validation.jsonl", show_default=True
)
@_repositories
def calibrate(bundle: Path, corpus_folder: Path, labels: Path, repositories: Path | None) -> None:
    """Refit a bundle's confidences, thresholds and default rules to labelled findings."""
    _require("sklearn", "torch")
    from naming_lint.scoring.bundle import CALIBRATION, Bundle
    from naming_lint.training.calibrating import fit_calibration
    from naming_lint.training.labels import load_labels
    from naming_lint.training.release import store
    from naming_lint.training.samples import gather_samples

    Bundle(bundle).verify()
    clones = repositories or corpus_folder / "clones"
    samples = gather_samples(bundle, corpus_folder, clones, load_labels(labels))
    fitted = fit_calibration(list(samples))
    store(bundle, CALIBRATION, fitted)
    for language, entry in fitted["languages"].items():
        for rule, counts in entry["validation"].items():
            state = "on" if rule in entry["default_rules"] else "off"
            click.echo(
                f"{language} {rule}: {state}, from confidence {entry['thresholds'][rule]}: "
                f"{counts['worthwhile']} of {counts['shown']} worthwhile, "
                f"among {counts['labelled']} labelled"
            )

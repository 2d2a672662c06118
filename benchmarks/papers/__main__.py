"""`python -m benchmarks.papers thesis`, `hu` and `chart`"""

import gc
from pathlib import Path

import click

from benchmarks.papers.chart import draw_curves
from benchmarks.papers.hu import study as hu_study
from benchmarks.papers.projects import Projects
from benchmarks.papers.results import Results
from benchmarks.papers.thesis import study as thesis_study

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_results = click.option("--results", type=Path, default="benchmarks/results/papers.json")
_groups = click.option("--groups", type=_FILE, default=Path(__file__).with_name("projects.yaml"))
_manifest = click.option("--manifest", type=_FILE, default="models/corpus.yaml")
_repositories = click.option(
    "--repositories",
    type=Path,
    default="corpus/clones",
    help="Git directories as OWNER/NAME; missing ones are fetched.",
)


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Reproduce the two papers. Each part replaces its own figures in the results."""


@main.command()
@click.argument("parts", nargs=-1, type=click.Choice(thesis_study.PARTS))
@click.option(
    "--split",
    "splits",
    type=click.Choice(list(thesis_study.SPLITS)),
    multiple=True,
    default=list(thesis_study.SPLITS),
)
@click.option("--passes", type=click.IntRange(1), help="Of each network, in place of its own.")
@_repositories
@_groups
@_manifest
@_results
def thesis(
    parts: tuple[str, ...],
    splits: tuple[str, ...],
    passes: int | None,
    repositories: Path,
    groups: Path,
    manifest: Path,
    results: Path,
) -> None:
    """Name Pharo methods from their bodies. Without arguments, every part runs."""
    projects = Projects(groups, manifest, repositories)
    thesis_study.run_study(projects, Results(results), parts or thesis_study.PARTS, splits, passes)


@main.command()
@click.argument("parts", nargs=-1, type=click.Choice(hu_study.PARTS))
@click.option("--epochs", type=click.IntRange(1), default=10, help="Of each LSTM, at most.")
@click.option("--model", type=Path, help="The bundle for `ours`. [default: the built-in one]")
@_repositories
@_groups
@_manifest
@_results
def hu(
    parts: tuple[str, ...],
    epochs: int,
    model: Path | None,
    repositories: Path,
    groups: Path,
    manifest: Path,
    results: Path,
) -> None:
    """Infer Python identifiers. Without arguments, every part runs."""
    projects = Projects(groups, manifest, repositories)
    hu_study.run_study(projects, Results(results), parts or hu_study.PARTS, epochs, model)


@main.command()
@click.option("--output", type=Path, default="docs/papers.png")
@_results
def chart(output: Path, results: Path) -> None:
    """Draw the learning curves that the results hold."""
    draw_curves(Results(results).read(), output)


if __name__ == "__main__":
    gc.set_threshold(200_000)
    main()

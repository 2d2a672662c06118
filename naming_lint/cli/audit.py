"""`naming-lint audit`"""

import sys
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import click

from naming_lint.cli import options
from naming_lint.errors import LintError
from naming_lint.progress import track
from naming_lint.terminal import notify, printable


@click.command()
@options.paths
@click.option(
    "--output",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="The folder for index.html and audit.json.",
)
@click.option(
    "--previous",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="An earlier audit.json, to compare with and continue.",
)
@click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Districts at a time; two by default."
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster instead.")
@options.no_cache
@options.model
def audit(
    paths: tuple[Path, ...],
    output: Path,
    previous: Path | None,
    jobs: int | None,
    scheduler: str | None,
    no_cache: bool,
    model: Path | None,
) -> None:
    """Report on the names of whole repositories, as a page and as data.

    Exits with 0 whatever it finds, and with 2 if a repository could not be audited.
    """
    if scheduler is not None and (jobs or not scheduler):
        raise click.UsageError("--scheduler needs an address, and excludes --jobs")
    from naming_lint.analysis.checking import Options
    from naming_lint.audit.assembly import assemble
    from naming_lint.audit.cluster import Cluster
    from naming_lint.audit.processes import Processes
    from naming_lint.audit.running import Run
    from naming_lint.audit.selection import select_repositories
    from naming_lint.audit.storage import PAGE_FILE, load_audit, save_audit
    from naming_lint.audit.summary import summary_lines

    earlier = load_audit(previous) if previous else None
    selection = select_repositories(paths or [Path()])
    if not selection:
        raise LintError("there are no source files to audit")
    output.mkdir(parents=True, exist_ok=True)
    run = Run(selection, Options(model=model, use_cache=not no_cache))
    with Cluster(scheduler) if scheduler else Processes(jobs) as workers:
        _follow(run.advance(workers), sum(len(each.targets) for each in selection.values()))
    for name, cause in sorted(run.errors.items()):
        notify(f"error: {name} was not audited: {cause}")
    if len(run.errors) < len(selection):
        report = assemble(run, earlier)
        save_audit(report, output)
        for repository in report["repositories"]:
            for file in repository["skipped"]:
                notify(f"skipped {file['path']} in {repository['name']}: {file['cause']}")
        for notice in report["notices"]:
            notify(notice)
        for line in [*summary_lines(report), f"Report: {output / PAGE_FILE}"]:
            print(printable(line), flush=True)
    sys.exit(2 if run.errors else 0)


def _follow(districts: Iterable[list[str]], total: int) -> None:
    """A bar on a terminal, and a line for each district in a log."""
    if sys.stderr.isatty():
        for _ in track(chain.from_iterable(districts), "Auditing", total):
            pass
        return
    done = 0
    for paths in districts:
        done += len(paths)
        notify(f"audited {done:,} of {total:,} files")

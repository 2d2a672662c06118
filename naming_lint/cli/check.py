"""`naming-lint check`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from naming_lint.cli import options
from naming_lint.reports import FORMATS, write_report
from naming_lint.terminal import notify

if TYPE_CHECKING:
    from naming_lint.findings import Report
    from naming_lint.workspace.changes import Comparison
    from naming_lint.workspace.project import Project
    from naming_lint.workspace.settings import Policy


@click.command()
@options.paths
@click.option("--staged", is_flag=True, help="Check the index, and only what the commit changes.")
@click.option("--diff", metavar="REF", help="Only what changed since the merge base with REF.")
@click.option("--hook", is_flag=True, help="Choose between those two and whole files, as a hook.")
@click.option(
    "--format", "output_format", type=click.Choice(FORMATS), default="text", show_default=True
)
@click.option("--select", multiple=True, metavar="RULES", help="Only these, or `all`.")
@click.option("--ignore", multiple=True, metavar="RULES", help="Not these.")
@click.option("--min-confidence", type=click.FloatRange(0, 1), help="Instead of the thresholds.")
@click.option("--exit-zero", is_flag=True, help="Exit with 0 even if there are findings.")
@click.option("--fix", is_flag=True, help="Apply confident suggestions that are provably safe.")
@click.option("--dry-run", is_flag=True, help="With --fix, print a patch and change nothing.")
@options.no_cache
@options.model
def check(
    paths: tuple[Path, ...],
    staged: bool,
    diff: str | None,
    hook: bool,
    output_format: str,
    select: tuple[str, ...],
    ignore: tuple[str, ...],
    min_confidence: float | None,
    exit_zero: bool,
    fix: bool,
    dry_run: bool,
    no_cache: bool,
    model: Path | None,
) -> None:
    """Report bad names, in the given files and folders or else the current folder."""
    if staged and diff is not None:
        raise click.UsageError("--staged and --diff exclude each other")
    if dry_run and not fix:
        raise click.UsageError("--dry-run needs --fix")
    from naming_lint.workspace.project import select_files

    policy = _policy(select, ignore, min_confidence)
    comparison = _comparison(staged, diff, hook)

    def run() -> tuple[list[Project], Report]:
        selection = select_files(paths or [Path()], comparison)
        if comparison and not any(selection.values()):
            from naming_lint.findings import Report

            return [], Report()  # Most commits: the analysis need not even be imported.
        from naming_lint.analysis import checking

        return list(selection), checking.check(
            selection, checking.Options(policy, model, not no_cache)
        )

    projects, report = run()
    if fix:
        from naming_lint.cli.fixes import apply_fixes

        if apply_fixes(report.findings, projects, dry_run):
            if comparison is None or comparison.is_of_work_tree:
                _, report = run()  # Columns have moved, and some suggestions are now taken.
            else:
                notify("the fixes are in the work tree only: review them, then `git add` them")
    _print(report, output_format, dry_run)
    sys.exit(1 if report.findings and not exit_zero else 0)


def _print(report: Report, output_format: str, dry_run: bool) -> None:
    for path, cause in report.skipped:
        notify(f"skipped {path}: {cause}")
    for notice in report.notices:
        notify(notice)
    if dry_run:
        from naming_lint.reports.common import print_summary_aside

        print_summary_aside(report)
    else:
        write_report(report, output_format)
    sys.stdout.flush()  # A closed pipe must show here, where click ends quietly.


def _policy(
    select: tuple[str, ...], ignore: tuple[str, ...], min_confidence: float | None
) -> Policy:
    from naming_lint.workspace.settings import Policy, known_rules

    selected, ignored = (
        known_rules(" ".join(rules).replace(",", " ").split()) for rules in (select, ignore)
    )
    if select and not selected:
        raise click.UsageError("--select needs at least one rule")
    return Policy(selected or None, ignore=ignored, min_confidence=min_confidence)


def _comparison(staged: bool, diff: str | None, hook: bool) -> Comparison | None:
    from naming_lint.workspace.changes import Comparison, comparison_in_hook

    if staged or diff is not None:
        return Comparison(diff)
    return comparison_in_hook() if hook else None

"""`naming-lint check`"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from naming_lint.cli import options
from naming_lint.reports import FORMATS, write_report
from naming_lint.terminal import notify

if TYPE_CHECKING:
    from naming_lint.workspace.changes import Comparison
    from naming_lint.workspace.settings import Policy


@click.command()
@options.paths
@click.option("--staged", is_flag=True, help="Check the index, and only what the commit changes.")
@click.option("--diff", metavar="REF", help="Only what changed since the merge base with REF.")
@click.option("--hook", is_flag=True, help="Choose between those two and whole files, as a hook.")
@click.option("--format", "output_format", type=click.Choice(FORMATS), default="text")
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
    from naming_lint.analysis import checking
    from naming_lint.workspace.project import select_files

    policy = _policy(select, ignore, min_confidence)
    selection = select_files(paths or [Path()], _comparison(staged, diff, hook))
    report = checking.check(selection, checking.Options(policy, model, not no_cache))
    for path, cause in report.skipped:
        notify(f"skipped {path}: {cause}")
    for notice in report.notices:
        notify(notice)
    if fix:
        from naming_lint.cli.fixes import apply_fixes

        report.findings = apply_fixes(report.findings, selection, dry_run)
    if not dry_run:
        write_report(report, output_format)
    sys.stdout.flush()
    sys.exit(1 if report.findings and not exit_zero else 0)


def _policy(
    select: tuple[str, ...], ignore: tuple[str, ...], min_confidence: float | None
) -> Policy:
    from naming_lint.workspace.settings import Policy, known_rules

    selected, ignored = (
        known_rules(" ".join(rules).replace(",", " ").split()) for rules in (select, ignore)
    )
    return Policy(selected if select else None, ignore=ignored, min_confidence=min_confidence)


def _comparison(staged: bool, diff: str | None, hook: bool) -> Comparison | None:
    from naming_lint.workspace.changes import Comparison, comparison_in_hook

    if staged or diff is not None:
        return Comparison(diff)
    return comparison_in_hook() if hook else None

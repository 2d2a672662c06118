"""`naming-lint check --fix`"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from naming_lint.errors import LintError
from naming_lint.findings import Finding
from naming_lint.rename import Rename, plan_renames, print_patch
from naming_lint.terminal import notify
from naming_lint.workspace.project import Project


def apply_fixes(
    findings: list[Finding], projects: Iterable[Project], dry_run: bool
) -> list[Finding]:
    """The findings that are left. A dry run prints a patch and leaves them all."""
    partly_staged = {
        project.shown(path)
        for project in projects
        if project.changes
        for path in project.changes.blobs
    }
    left = []
    for path, group in groupby(findings, lambda finding: finding.path):
        in_file = list(group)
        renames = [
            Rename(each.line, each.name, each.suggestions[0], each.column)
            if each.is_certain_fix
            else None
            for each in in_file
        ]
        applied = []
        if any(renames) and path in partly_staged:
            notify(f"{path}: not fixed, because the work tree differs from the checked version")
        elif any(renames):
            applied = _fix(path, list(filter(None, renames)), dry_run)
        left += [
            each for each, rename in zip(in_file, renames, strict=True) if rename not in applied
        ]
    return findings if dry_run else left


def _fix(path: str, renames: list[Rename], dry_run: bool) -> list[Rename]:
    try:
        plan = plan_renames(Path(path), renames)
        if dry_run:
            print_patch(plan.patch(path))
        else:
            plan.write()
    except (LintError, OSError) as error:
        notify(f"{path}: not fixed: {error}")
        return []
    for rename, reason in plan.refused:
        notify(f"{path}:{rename.line}: `{rename.old}` not fixed: {reason}")
    for rename in [] if dry_run else plan.applied:
        notify(f"{path}:{rename.line}: renamed `{rename.old}` to `{rename.new}`")
    return plan.applied

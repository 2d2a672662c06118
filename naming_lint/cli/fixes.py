"""`naming-lint check --fix`"""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from naming_lint.errors import LintError
from naming_lint.findings import Finding
from naming_lint.terminal import notify
from naming_lint.workspace.project import Project


def apply_fixes(findings: Iterable[Finding], projects: Iterable[Project], dry_run: bool) -> bool:
    """Whether any file was rewritten. A dry run prints a patch instead."""
    partly_staged = {
        project.shown(path)
        for project in projects
        if project.changes
        for path in project.changes.blobs
    }
    is_changed = False
    certain = (finding for finding in findings if finding.is_certain_fix)
    for path, in_file in groupby(certain, lambda finding: finding.path):
        if path in partly_staged:
            notify(f"{path}: not fixed, because the work tree differs from the checked version")
        else:
            is_changed |= _fix(path, in_file, dry_run)
    return is_changed


def _fix(path: str, findings: Iterable[Finding], dry_run: bool) -> bool:
    from naming_lint.rename import Rename, plan_renames, print_patch

    renames = [Rename(each.line, each.name, each.suggestions[0], each.column) for each in findings]
    try:
        plan = plan_renames(Path(path), renames)
        if not dry_run:
            plan.write()
    except (LintError, OSError) as error:
        notify(f"{path}: not fixed: {error}")
        return False
    for rename, reason in plan.refused:
        notify(f"{path}:{rename.line}: `{rename.old}` not fixed: {reason}")
    if dry_run:
        print_patch(plan.patch(path))
        return False
    for rename in plan.applied:
        notify(f"{path}:{rename.line}: renamed `{rename.old}` to `{rename.new}`")
    return bool(plan.applied)

"""Code hosts want paths from the repository's root, wherever the command ran."""

import posixpath
from dataclasses import replace
from pathlib import Path

from naming_lint.findings import Report
from naming_lint.workspace.git import repository_around


def from_repository_root(report: Report) -> Report:
    here = Path.cwd().resolve()
    prefix = here.relative_to(repository_around(here) or here).as_posix()

    def rooted(path: str) -> str:
        return posixpath.normpath(posixpath.join(prefix, path))

    return replace(
        report,
        findings=[replace(each, path=rooted(each.path)) for each in report.findings],
        skipped=[(rooted(path), cause) for path, cause in report.skipped],
    )

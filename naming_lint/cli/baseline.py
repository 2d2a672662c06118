"""`naming-lint baseline`"""

from pathlib import Path

import click

from naming_lint.cli import options
from naming_lint.terminal import notify


@click.command()
@options.paths
@options.no_cache
@options.model
def baseline(paths: tuple[Path, ...], no_cache: bool, model: Path | None) -> None:
    """Accept today's findings, so that `check` reports only new ones.

    Entries for files outside the given paths, and for files that had to be skipped, are kept.
    """
    from naming_lint.analysis.checking import Options, check_project
    from naming_lint.reports.common import counted
    from naming_lint.workspace.baseline import FILE_NAME, Entry, load_baseline, save_baseline
    from naming_lint.workspace.project import select_files

    for project, targets in select_files(paths or [Path()]).items():
        earlier = load_baseline(project.root)
        report = check_project(
            project, targets, Options(model=model, use_cache=not no_cache), set()
        )
        for path, cause in report.skipped:
            notify(f"skipped {project.shown(path)}: {cause}")
        renewed = set(targets) - dict(report.skipped).keys()
        kept = {
            each for each in earlier if each.path not in renewed and project.has_file(each.path)
        }
        entries = kept | set(map(Entry.of, report.findings))
        save_baseline(project.root, entries)
        notify(f"{project.shown(FILE_NAME)} accepts {counted(len(entries), 'name')}")

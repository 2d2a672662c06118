"""Which repositories some paths stand for, and what each is called."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path, PurePosixPath

from naming_lint.errors import LintError
from naming_lint.terminal import notify
from naming_lint.workspace.project import Project, find_root, select_files


@dataclass
class Selected:
    """A project with the files to audit, or the reason why it cannot be opened."""

    root: Path
    project: Project | None = None
    targets: list[str] = field(default_factory=list)
    error: str | None = None


def select_repositories(paths: Sequence[Path]) -> dict[str, Selected]:
    """By name: the root folder's, with as many of its parents as tell it from the others."""
    found: dict[Path, Selected] = {}
    for selected in _select(paths):
        merged = found.setdefault(selected.root, selected)
        merged.targets = sorted({*merged.targets, *selected.targets})
    depths = dict.fromkeys(found, 1)
    while True:
        names = {root: "/".join(root.parts[-depth:]) for root, depth in depths.items()}
        uses = Counter(names.values())
        if len(uses) == len(names):
            return {names[root]: found[root] for root in sorted(found, key=names.__getitem__)}
        for root, name in names.items():
            depths[root] += uses[name] > 1


def _select(paths: Sequence[Path]) -> Iterator[Selected]:
    by_root = defaultdict(list)
    for path in paths:
        resolved = Path(os.path.realpath(path))
        by_root[find_root(resolved) if os.path.lexists(path) else resolved].append(path)
    for root, arguments in by_root.items():
        try:
            selection = select_files(arguments)
        except (LintError, OSError) as error:
            yield Selected(root, error=str(error))
            continue
        for project, targets in selection.items():
            clones = {} if project.is_git else _clones_in(project)
            yield from _select(sorted({clones[path] for path in targets if path in clones}))
            project.files = [path for path in project.files if path not in clones]
            if own := [path for path in targets if path not in clones]:
                yield Selected(project.root, project, own)
            elif project.is_git:
                notify(f"nothing to audit in {project.shown('.')}")


def _clones_in(project: Project) -> dict[str, Path]:
    """For a plain folder of git repositories, the repository of each file that is in one."""

    @cache
    def clone_at(folder: PurePosixPath) -> Path | None:
        if not folder.name:
            return None
        location = project.root / folder
        return clone_at(folder.parent) or (location if (location / ".git").exists() else None)

    return {
        path: clone for path in project.files if (clone := clone_at(PurePosixPath(path).parent))
    }

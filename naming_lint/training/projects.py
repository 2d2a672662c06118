"""The validation and test projects of a built corpus, and what the rules claim about them."""

import gc
import multiprocessing
import operator
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

from naming_lint.analysis.checking import verdicts
from naming_lint.analysis.model import Model
from naming_lint.analysis.survey import Survey
from naming_lint.errors import LintError
from naming_lint.findings import Finding
from naming_lint.progress import track
from naming_lint.rules import RULE_NAMES
from naming_lint.threads import CORES
from naming_lint.training.labels import Reference
from naming_lint.training.manifest import Repository, load_manifest
from naming_lint.workspace.project import Project

model_at = cache(Model)
"""Each worker process loads a bundle once."""


def in_processes[Answer](jobs: Sequence[Callable[[], Answer]], title: str) -> Iterator[Answer]:
    """The jobs' results in order. Threads would wait for each other while they parse."""
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(CORES, context, gc.set_threshold, (200_000,)) as pool:
        yield from track(pool.map(operator.call, jobs), title, len(jobs))


def projects_of(corpus: Path, split: str) -> dict[Repository, Path]:
    folders = {
        repository: (corpus / "sources" / split / repository.folder_name).resolve()
        for repository in load_manifest(corpus / "manifest.yaml")
        if repository.split == split
    }
    if not any(folder.is_dir() for folder in folders.values()):
        raise LintError(f"{corpus} has no {split} projects: build it with `naming-lint corpus`")
    return {repository: folder for repository, folder in folders.items() if folder.is_dir()}


def claims_in(
    project: Project, model: Model, paths: Sequence[str], rules: Sequence[str] = RULE_NAMES
) -> Iterator[Finding]:
    """However unlikely, and whatever the project's settings."""
    for _, verdict in verdicts(Survey(project, model, use_cache=True), dict.fromkeys(paths, rules)):
        yield from verdict.claims


def reference_to(finding: Finding, repository: Repository, commit: str | None = None) -> Reference:
    return Reference(
        repository.slug, commit or repository.commit, finding.path, finding.line, finding.name
    )

"""The claims that the filter learns from: labelled ones, and those on planted faults."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from naming_lint.analysis.judge import judge
from naming_lint.analysis.subjects import subjects_in
from naming_lint.analysis.survey import Survey
from naming_lint.findings import Finding
from naming_lint.rules import RULE_NAMES
from naming_lint.training.history import replay
from naming_lint.training.labels import Label, Reference
from naming_lint.training.planting import plant
from naming_lint.training.projects import (
    claims_in,
    in_processes,
    model_at,
    projects_of,
    reference_to,
)
from naming_lint.training.repositories import Clone
from naming_lint.workspace.project import Project


class Sample(NamedTuple):
    repository: str
    claim: Finding
    is_worthwhile: bool
    is_planted: bool = False


def gather_samples(
    bundle: Path, corpus: Path, clones: Path, labels: Mapping[Reference, Label]
) -> Iterator[Sample]:
    """Claims on the labelled names of validation projects, and on faults planted beside them."""
    by_slug: dict[str, dict[Reference, Label]] = defaultdict(dict)
    for reference, label in labels.items():
        by_slug[reference.repository][reference] = label
    jobs = [
        partial(_examine, bundle, Clone.within(clones, repository), folder, own)
        for repository, folder in projects_of(corpus, "validation").items()
        if (own := by_slug.get(repository.slug))
    ]
    for samples in in_processes(jobs, "Checking"):
        yield from samples


def _examine(
    bundle: Path, clone: Clone, folder: Path, labels: Mapping[Reference, Label]
) -> list[Sample]:
    """A label on another commit than the pinned one is about that commit's change."""
    model, repository = model_at(bundle), clone.repository
    samples = []

    def keep_labelled(claims: Iterable[Finding], commit: str) -> None:
        for claim in claims:
            if label := labels.get(reference_to(claim, repository, commit)):
                samples.append(Sample(repository.slug, claim, label.is_worthwhile))

    survey = Survey(Project(folder), model, use_cache=True)
    texts = {each.name for each in labels}
    wanted = {each.path for each in labels if each.commit == repository.commit}
    for files, paths in survey.districts(sorted(wanted)):
        district = survey.district(files)
        subjects = [subject for path in paths for subject in subjects_in(district, path)]
        trials = [(each, RULE_NAMES) for each in subjects if each.name.text in texts]
        keep_labelled(judge(district, trials), repository.commit)
        planted = judge(district, plant(subjects))
        samples += [Sample(repository.slug, claim, True, True) for claim in planted]
    changes = sorted({each.commit for each in labels} - {repository.commit})
    for commit, project, paths in replay(clone, changes):
        keep_labelled(claims_in(project, model, paths, ["drifted"]), commit)
    return samples

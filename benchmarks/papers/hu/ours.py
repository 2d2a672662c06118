"""A bundle's first suggestions, with project memory, through the same code as `suggest`."""

import tempfile
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from benchmarks.papers.hu.files import Exam
from benchmarks.papers.hu.sps import Suggestions
from naming_lint.analysis.model import Model
from naming_lint.analysis.rating import questions_on, rate
from naming_lint.analysis.survey import Survey
from naming_lint.findings import Rating
from naming_lint.training.repositories import Clone
from naming_lint.workspace.project import Project


def suggest_with(model: Model, exams: Sequence[Exam]) -> Iterator[Suggestions]:
    """It has nothing to say of an identifier that the file does not bind."""
    for clone, group in groupby(exams, lambda exam: exam.clone):
        own = list(group)
        firsts = {
            (rating.path, (rating.line, rating.column)): rating.suggestions[0]
            for rating in _ratings(model, clone, [exam.path for exam in own])
            if rating.suggestions
        }
        for exam in own:
            yield [firsts.get((exam.path, entity.definition)) for entity in exam.entities]


def _ratings(model: Model, clone: Clone, paths: Sequence[str]) -> Iterator[Rating]:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve() / clone.repository.folder_name
        clone.write_sources(root)
        survey = Survey(Project(root), model, use_cache=False)
        for files, chosen in survey.districts(paths):
            district = survey.district(files)
            yield from rate(district, questions_on(district, chosen))

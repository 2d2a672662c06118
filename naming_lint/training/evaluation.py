"""Measure a bundle on whole projects, through the same code as `suggest`."""

import random
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from pathlib import Path
from typing import Any

from naming_lint.analysis.district import District
from naming_lint.analysis.model import Model
from naming_lint.analysis.rating import questions_on
from naming_lint.analysis.survey import Survey
from naming_lint.errors import LintError
from naming_lint.languages import language_for
from naming_lint.languages.source import Role
from naming_lint.progress import track
from naming_lint.scoring.questions import Question
from naming_lint.training.metrics import Scores, average, score
from naming_lint.workspace.project import Project


def sample_questions(
    model: Model, root: Path, most: int, roles: Container[Role] = Role
) -> Iterator[tuple[District, list[Question]]]:
    """A seeded draw of the names that the authors chose, outside tests, district by district."""
    survey = Survey(Project(root), model, use_cache=False)
    paths = [path for path in survey.project.files if not language_for(path).is_test(path)]
    for files, chosen in survey.districts(paths):
        district = survey.district(files)
        questions = [
            each
            for each in questions_on(district, chosen)
            if each.name.role in roles and each.spellings[0] and not each.name.text.endswith("__")
        ]
        count = min(most * len(chosen) // len(paths), len(questions))
        drawn = sorted(random.Random(0).sample(range(len(questions)), count))
        yield district, [questions[position] for position in drawn]


def evaluate_model(model: Model, projects: Sequence[Path], most: int) -> dict[str, Any]:
    """In percent. SPS is the share of all bindings whose one suggestion is the author's name."""
    by_kind: dict[str, list[Scores]] = defaultdict(list)
    for root in track(projects, "Evaluating"):
        for district, questions in sample_questions(model, root, most):
            for question, prediction in zip(questions, district.predict(questions), strict=True):
                scores = score(prediction.for_showing(prediction.guesses), question.spellings[0])
                by_kind[question.name.role.kind].append(scores)
                by_kind["all"].append(scores)
    if not by_kind:
        raise LintError("the projects have no names to evaluate on")
    table = {
        kind: {"names": len(scores)}
        | {key: round(100 * value, 1) for key, value in average(scores)._asdict().items()}
        for kind, scores in sorted(by_kind.items(), key=lambda item: (item[0] == "all", item[0]))
    }
    return {"kinds": table, "sps": table["all"]["exact"]}

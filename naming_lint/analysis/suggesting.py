"""Rate the names in some files, or on some of their lines."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from naming_lint.analysis.checking import Options
from naming_lint.analysis.rating import questions_on, rate
from naming_lint.errors import LintError
from naming_lint.findings import Rating
from naming_lint.progress import track
from naming_lint.scoring.questions import Question
from naming_lint.terminal import notify
from naming_lint.workspace.project import select_files


def suggest_names(places: Sequence[tuple[Path, int | None]], options: Options) -> list[Rating]:
    """Paths in the result are relative to the working directory."""
    lines: dict[Path, set[int]] = defaultdict(set)
    whole = [path.resolve() for path, line in places if line is None and path.exists()]
    for path, line in places:
        if line is not None and path.is_dir():
            raise LintError(f"{path} is a folder, and has no line {line}")
        if (
            line is not None
            and path.exists()
            and not any(map(path.resolve().is_relative_to, whole))
        ):
            lines[path.resolve()].add(line)
    ratings = []
    for project, targets in select_files([path for path, _ in places]).items():
        survey = options.survey(project)
        for files, paths in track(survey.districts(targets), "Rating names"):
            district = survey.district(files)
            wanted = {path: lines.get(project.root / path) for path in paths}
            questions = [
                each for each in questions_on(district, paths) if _is_on(each, wanted[each.path])
            ]
            shown = {path: project.shown(path) for path in paths}
            ratings += [replace(each, path=shown[each.path]) for each in rate(district, questions)]
            for skipped in sorted(files.skipped.keys() & shown.keys()):
                notify(f"skipped {shown[skipped]}: {files.skipped[skipped]}")
        survey.cache.trim()
    return ratings


def _is_on(question: Question, lines: set[int] | None) -> bool:
    return lines is None or any(
        question.source.line_of(token) in lines for token in question.name.occurrences
    )

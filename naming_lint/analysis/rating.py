"""Give every name its agreement and suggestions, as `suggest` shows them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from naming_lint.analysis.district import District
from naming_lint.encoding.words import Words, split_words
from naming_lint.findings import Rating
from naming_lint.languages import language_for
from naming_lint.scoring.census import Census
from naming_lint.scoring.questions import Question

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

SUGGESTIONS = 5


def questions_on(district: District, paths: Sequence[str]) -> list[Question]:
    return [
        Question(path, district.source(path), name, [split_words(name.text)])
        for path in paths
        for name in district.source(path).names
    ]


def rate(district: District, questions: Sequence[Question]) -> Iterator[Rating]:
    """Paths are relative to the project."""
    for question, prediction in zip(questions, district.predict(questions), strict=True):
        yield rating_of(question, prediction, prediction.guesses, district.census)


def rating_of(
    question: Question, prediction: Prediction, suggestions: Iterable[Words], census: Census
) -> Rating:
    path, source, name, _ = question
    camel_case = census.prefers_camel_case(name)
    texts = dict.fromkeys(source.spell(name, words, camel_case) for words in suggestions)
    return Rating(
        path=path,
        line=source.line_of(name.definition),
        column=source.column_of(name.definition),
        language=language_for(path).name,
        kind=name.role.kind,
        name=name.text,
        agreement=round(prediction.agreement(split_words(name.text)), 4),
        suggestions=list(texts)[:SUGGESTIONS],
        owners=name.owners,
        reach=len(name.occurrences),
    )

"""Give every name its agreement and suggestions, as `suggest` shows them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from naming_lint.analysis.district import District
from naming_lint.findings import Rating
from naming_lint.languages import language_for
from naming_lint.languages.words import split_words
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
        _, source, name, _ = question
        camel_case = district.census.prefers_camel_case(name)
        guesses = prediction.for_showing(prediction.guesses)
        texts = (source.spell(name, words, camel_case) for words in guesses)
        yield rating_of(question, prediction, texts)


def rating_of(question: Question, prediction: Prediction, suggestions: Iterable[str]) -> Rating:
    """The question's first spelling is the one that is rated."""
    path, source, name, spellings = question
    return Rating(
        path=path,
        line=source.line_of(name.definition),
        column=source.column_of(name.definition),
        language=language_for(path).name,
        kind=name.role.kind,
        name=name.text,
        agreement=round(prediction.agreement(spellings[0]), 4),
        suggestions=list(dict.fromkeys(suggestions))[:SUGGESTIONS],
        owners=name.owners,
        reach=len(name.occurrences),
    )

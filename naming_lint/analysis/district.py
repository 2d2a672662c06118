"""One district's parsed files, census and memory, computed on demand and cached."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from naming_lint.analysis.model import Model
from naming_lint.analysis.survey import Files
from naming_lint.errors import UnreadableError
from naming_lint.languages import language_for
from naming_lint.languages.source import Outline, Source
from naming_lint.scoring.census import Census, Summary, Uses, summarise
from naming_lint.scoring.questions import Likelihoods, Question
from naming_lint.workspace.cache import Cache
from naming_lint.workspace.changes import Changes

if TYPE_CHECKING:
    from naming_lint.scoring.memory import Pool
    from naming_lint.scoring.mixer import Table
    from naming_lint.scoring.predictor import Prediction


class District:
    def __init__(
        self, files: Files, model: Model, cache: Cache, modules: set[str], changes: Changes | None
    ) -> None:
        self.files, self.model, self.changes = files, model, changes
        self.cache, self._modules = cache, modules
        self._sources: dict[str, Source] = {}
        self._pools: dict[int, Pool] = {}

    def source(self, path: str) -> Source:
        """A file that cannot be parsed is noted as skipped, and counts as empty."""
        if path not in self._sources:
            language = language_for(path)
            try:
                source = language.parse(language.decode(self.files.contents.get(path, b"")), path)
            except UnreadableError as error:
                self.files.skipped[path] = str(error)
                source = language.parse("", path)
            self._sources[path] = source
        return self._sources[path]

    @cached_property
    def census(self) -> Census:
        return Census(self.files.contents, self._summary, self._modules)

    def _summary(self, path: str) -> Summary:
        slot, key = f"summary {path}", self.files.digests[path]
        if stored := self.cache.get(slot, key):
            uses, outlines, *rest = json.loads(stored)
            return Summary(Uses._make(uses), list(map(Outline._make, outlines)), *rest)
        summary = summarise(self.source(path))
        self.cache.put(slot, key, json.dumps(summary).encode())
        return summary

    def score(self, questions: Sequence[Question]) -> list[Likelihoods]:
        return self.model.predictor.score(questions) if questions else []

    def _remember(self, pool: int) -> None:
        from naming_lint.analysis.keys import keys_in
        from naming_lint.scoring.memory import Pool

        if pool not in self._pools:
            self._pools[pool] = Pool(self.census, pool, keys_in(self, pool))

    def gather(self, questions: Sequence[Question]) -> Iterator[Prediction]:
        """Each name's candidates, not yet ranked."""
        if not questions:
            return iter(())
        for pool in sorted({question.name.role.pool for question in questions}):
            self._remember(pool)
        return self.model.predictor.gather(questions, self._pools)

    def predict(self, questions: Sequence[Question]) -> Iterator[Prediction]:
        for question, prediction in zip(questions, self.gather(questions), strict=True):
            predictor = self.model.predictor
            prediction.rank(predictor.mixer)
            if question.name.role.has_body and prediction.guesses:
                evidence = self.word_evidence(question, prediction)
                prediction.word_chances = predictor.word_mixer.chances(*evidence)
            yield prediction

    def word_evidence(self, question: Question, prediction: Prediction) -> tuple[list[str], Table]:
        from naming_lint.scoring.wording import word_evidence

        return word_evidence(question, prediction, self.census, self.model.lexicon)

"""Predict names: the network's guesses and the project's habits, ranked together."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain, groupby

import numpy as np

from naming_lint.encoding.batches import cut_batch
from naming_lint.encoding.contexts import Contexts, concatenate, encode_names
from naming_lint.encoding.vocabulary import Vocabulary
from naming_lint.languages.source import Name, Source
from naming_lint.languages.words import Words
from naming_lint.scoring import bundle as files
from naming_lint.scoring.bundle import Bundle
from naming_lint.scoring.consensus import consensus_first
from naming_lint.scoring.memory import Pool
from naming_lint.scoring.mixer import Ballot, Mixer, Table, WordMixer
from naming_lint.scoring.network import Encoded, Keys, Network
from naming_lint.scoring.questions import Likelihoods, Question
from naming_lint.threads import in_parallel

_BATCH_NAMES = 128
_KEY_BATCH_NAMES = 64
"""Names of one pool share few passages, so a batch of them has much more to read."""
_SEARCHED = {False: 9, True: 20}
"""By whether the name has a body."""


@dataclass
class Prediction:
    ballot: Ballot
    likelihoods: Likelihoods
    guesses: list[Words]
    """Legal names, the likeliest first once ranked. The name's own spelling has no say in these."""
    evidence: Table
    """A row for each of the likelihoods."""
    chances: dict[Words, float] = field(default_factory=dict)
    """The guesses share a probability of 1. Other spellings are on the same scale."""
    word_chances: dict[str, float] = field(default_factory=dict)
    """For a function or class, how likely each of the guesses' words is to be in its name."""

    def rank(self, mixer: Mixer) -> None:
        scores = dict(zip(self.likelihoods, mixer.scores(self.evidence), strict=True))
        self.guesses.sort(key=lambda words: -round(scores[words], 9))
        top = max(scores.values())
        total = sum(math.exp(scores[words] - top) for words in self.guesses) or 1
        self.chances = {
            words: min(math.exp(score - top) / total, 1) for words, score in scores.items()
        }

    def for_showing(self, guesses: Sequence[Words]) -> Sequence[Words]:
        """A variable's likeliest name is often right. A function's is more often right in part."""
        if not self.word_chances:
            return guesses
        return consensus_first(guesses, self.chances, self.word_chances)

    def agreement(self, words: Words) -> float:
        """A spelling's probability, relative to that of the likeliest guess."""
        best = max(self.chances[each] for each in (words, *self.guesses[:1]))
        return self.chances[words] / best if best else 0.0


class Predictor:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._network = Network(bundle)
        self._vocabulary = Vocabulary(bundle.read_json(files.VOCABULARY))

    @cached_property
    def mixer(self) -> Mixer:
        return Mixer(self._bundle.read_json(files.MIXER))

    @cached_property
    def word_mixer(self) -> WordMixer:
        return WordMixer(self._bundle.read_json(files.MIXER).get("words"))

    def contexts(self, source: Source, path: str, names: Sequence[Name]) -> Contexts:
        return encode_names(source, path, names, self._vocabulary)

    def keys(self, files: Iterable[Contexts]) -> Iterator[Keys]:
        """The names' keys for project memory, a batch at a time."""

        def answer(contexts: Contexts) -> Keys:
            return self._encode(contexts).keys

        return in_parallel(
            partial(answer, contexts) for contexts, _ in _batches(files, _KEY_BATCH_NAMES)
        )

    def score(self, questions: Sequence[Question]) -> list[Likelihoods]:
        """The quick part: the network's scores for the questions' spellings."""

        def answer(encoded: Encoded, rows: slice) -> list[Likelihoods]:
            return self._score(encoded, [question.spellings for question in questions[rows]])

        return list(self._answers(questions, answer))

    def gather(
        self, questions: Sequence[Question], pools: Mapping[int, Pool]
    ) -> Iterator[Prediction]:
        """Candidates for each name with the evidence on them, not yet ranked."""

        def answer(encoded: Encoded, rows: slice) -> list[Prediction]:
            return self._gather(encoded, questions[rows], pools)

        return self._answers(questions, answer)

    def _answers[Answer](
        self, questions: Sequence[Question], answer: Callable[[Encoded, slice], list[Answer]]
    ) -> Iterator[Answer]:
        def job(contexts: Contexts, rows: slice) -> list[Answer]:
            return answer(self._encode(contexts), rows)

        self._network.prepare(question.name.role for question in questions)
        files = (
            self.contexts(source, path, [question.name for question in group])
            for (path, source), group in groupby(questions, lambda question: question[:2])
        )
        return chain.from_iterable(
            in_parallel(partial(job, *batch) for batch in _batches(files, _BATCH_NAMES))
        )

    def _gather(
        self, encoded: Encoded, questions: Sequence[Question], pools: Mapping[int, Pool]
    ) -> list[Prediction]:
        drafts = []
        searches = self._network.search(encoded)
        for question, key, found in zip(questions, encoded.keys, searches, strict=True):
            role = question.name.role
            ballot = Ballot(role, pools[role.pool].recall(question.path, question.name, key))
            best_first = sorted(found, key=lambda spelling: -found[spelling])
            searched: Likelihoods = {}
            for spelling in best_first:
                words = self._vocabulary.decode(spelling)
                if self._vocabulary.encode(words) == spelling and _is_legal(question, words):
                    searched[words] = found[spelling]
                    if len(searched) == _SEARCHED[role.has_body]:
                        break
            remembered = [words for words in ballot.favourites() if _is_legal(question, words)]
            guesses = list(dict.fromkeys([*searched, *remembered]))
            unscored = [
                words
                for words in dict.fromkeys([*guesses, *question.spellings])
                if words not in searched
            ]
            drafts.append((ballot, searched, guesses, unscored))
        predictions = []
        scores = self._score(encoded, [unscored for *_, unscored in drafts])
        for (ballot, searched, guesses, _), scored in zip(drafts, scores, strict=True):
            likelihoods = searched | scored
            evidence = ballot.evidence(likelihoods, max(searched.values(), default=-16))
            predictions.append(Prediction(ballot, likelihoods, guesses, evidence))
        return predictions

    def _encode(self, contexts: Contexts) -> Encoded:
        return self._network.encode(cut_batch(contexts, np.arange(len(contexts.roles))))

    def _score(self, encoded: Encoded, wanted: Sequence[Sequence[Words]]) -> list[Likelihoods]:
        requests = [
            (row, self._vocabulary.encode(words))
            for row, each in enumerate(wanted)
            for words in each
        ]
        scores = iter(self._network.score(encoded, requests))
        return [{words: next(scores) for words in spellings} for spellings in wanted]


def _batches(files: Iterable[Contexts], size: int) -> Iterator[tuple[Contexts, slice]]:
    """Small files share a batch. A large file's contexts are made once for all its batches."""
    waiting: list[Contexts] = []
    start = end = 0
    for file in chain(files, [None]):
        if file:
            waiting.append(file)
            end += len(file.roles)
        if waiting and (file is None or end - start >= size // 2):
            contexts = concatenate(waiting)
            parts = max(round((end - start) / size), 1)
            for rows in np.array_split(np.arange(end - start), parts):
                yield contexts.only(rows), slice(start + rows[0], start + rows[-1] + 1)
            waiting, start = [], end


def _is_legal(question: Question, words: Words) -> bool:
    source, name = question.source, question.name
    spellings = {source.spell(name, words, camel_case) for camel_case in (False, True)}
    return not words[0].isdigit() and all(source.may_become(name, text) for text in spellings)

"""The 5-gram with modified Kneser-Ney smoothing, estimated and queried by VariKN."""

import math
import tempfile
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import varikn
from numpy.typing import NDArray

from benchmarks.papers.hu.files import Text
from benchmarks.papers.hu.word_model import SHORTLIST, WordModel, windows
from benchmarks.papers.numbering import FIRST_WORD
from naming_lint.encoding.batches import Indexes

_ORDER = 5
_START = "<s>"
_POOL = 50
_POOL_CONTEXTS = (0, 1, 2)
_DEVELOPMENT_FILES = 100
"""Enough to fit three discounts for each order."""


class KneserNey(WordModel):
    def __init__(self, train: Sequence[Text], development: Sequence[Text]) -> None:
        super().__init__(train)
        self._words = [_START, *map(str, range(1, len(self.numbering)))]
        self._followers = self._commonest_followers(train)
        with tempfile.TemporaryDirectory() as folder:
            corpus = self._write(train, Path(folder, "train"))
            held_out = self._write(development[:_DEVELOPMENT_FILES], Path(folder, "development"))
            self._model = _estimate(corpus, held_out, f"{folder}/model.arpa")

    def views(self, text: Text) -> Indexes:
        return windows(len(text.identifiers), _ORDER - 1)

    def score(self, contexts: Indexes, targets: Indexes) -> NDArray[np.floating]:
        """The model reads a word at a time, and remembers the last four."""
        grams = np.column_stack([contexts, targets])
        words = map(self._words.__getitem__, grams.ravel().tolist())
        scores = np.fromiter(map(self._model.token_logprob, words), float)
        return scores[_ORDER - 1 :: _ORDER] * math.log(10)

    def shortlist(self, contexts: Indexes) -> Indexes:
        """Scoring the whole vocabulary is too slow, so it scores what followed such contexts."""
        votes: Counter[int] = Counter()
        for context in contexts.tolist():
            for key in _endings(context):
                votes.update(self._followers.get(key, {}))
        pool = np.array([word for word, _ in votes.most_common(_POOL)])
        scores = self.score(np.tile(contexts, (len(pool), 1)), pool.repeat(len(contexts)))
        return pool[np.argsort(-scores.reshape(len(pool), -1).sum(1))[:SHORTLIST]]

    def _commonest_followers(
        self, train: Sequence[Text]
    ) -> dict[tuple[int, ...], dict[int, float]]:
        counts: dict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
        for text in train:
            numbers = self.encode(text)
            contexts = numbers[self.views(text)].tolist()
            for context, word in zip(contexts, numbers[:-1].tolist(), strict=True):
                for key in _endings(context) if word >= FIRST_WORD else ():
                    counts[key][word] += 1
        return {key: _shares(words) for key, words in counts.items()}

    def _write(self, texts: Sequence[Text], path: Path) -> str:
        """A file is one sentence."""
        sentences = (" ".join(map(str, self.encode(text)[:-1])) for text in texts)
        path.write_text("".join(f"{_START} {each} </s>\n" for each in sentences))
        return str(path)


def _endings(context: list[int]) -> list[tuple[int, ...]]:
    return [tuple(context[len(context) - length :]) for length in _POOL_CONTEXTS]


def _shares(words: Counter[int]) -> dict[int, float]:
    total = words.total()
    return {word: count / total for word, count in words.most_common(_POOL)}


def _estimate(corpus: str, held_out: str, output: str) -> varikn.Perplexity:
    """The library takes its arguments by position only."""
    trainer = varikn.VarigramTrainer(True, False)  # Three discounts an order; not absolute ones.
    trainer.set_max_order(_ORDER)
    trainer.set_datacost_scale(0)  # Size costs nothing in growing, and nothing is pruned.
    trainer.set_datacost_scale2(0)
    trainer.initialize(corpus, 0, 0, -1, held_out, _START, False, "")
    trainer.grow(1)
    trainer.write_file(output, True)  # As ARPA.
    return varikn.Perplexity(output, 0, "", "", "", "", 0, False)

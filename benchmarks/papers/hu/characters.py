"""The LSTM over characters: 26 letters, 10 digits and a space after each identifier."""

import string
from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

from benchmarks.papers.hu.files import Exam, Text
from benchmarks.papers.hu.lstm import Lstm, Rows, rows_of
from benchmarks.papers.hu.sps import Suggestions, fold
from benchmarks.papers.hu.word_model import PERPLEXITY_IDENTIFIERS
from benchmarks.papers.numbering import Numbering
from benchmarks.papers.results import Figures

_SYMBOLS = Numbering(f"{string.ascii_lowercase}{string.digits} ")
_ROW = 80
_CONTEXT = 40
_LONGEST_NAME = 30


class CharacterLstm:
    def __init__(self, train: Sequence[Text], development: Sequence[Text], epochs: int) -> None:
        self._network = Lstm(len(_SYMBOLS))
        rows = (_rows(text.identifiers for text in texts) for texts in (train, development))
        self.curve = self._network.fit(*rows, epochs)

    def perplexity(self, exams: Sequence[Exam]) -> Figures:
        rows = _rows(exam.text.identifiers[:PERPLEXITY_IDENTIFIERS] for exam in exams)
        return {"perplexity_per_character": self._network.perplexity(rows)}

    def suggest(self, exam: Exam) -> Suggestions:
        return [self._spell(exam.text, entity.places) for entity in exam.entities]

    @torch.no_grad()
    def _spell(self, text: Text, places: list[int]) -> str:
        """Without seeing the entity, take each character that is likeliest at all its places."""
        own = set(places)
        contexts = (
            _joined(
                text.identifiers[at] for at in range(max(end - _CONTEXT, 0), end) if at not in own
            )
            for end in places
        )
        inputs = torch.stack([_encode(each.rjust(_CONTEXT)[-_CONTEXT:]) for each in contexts])
        state, name = None, ""
        while len(name) < _LONGEST_NAME and not name.endswith(" "):
            states, state = self._network.read(inputs, state)
            best = self._network.likeliest(states[:, -1], 1)
            name += _SYMBOLS.decode(best)[0]
            inputs = best.expand(len(places), 1)
        return name.strip()


def _joined(identifiers: Iterable[str]) -> str:
    return "".join(f"{folded} " for folded in map(fold, identifiers) if folded)


def _encode(characters: str) -> Tensor:
    return torch.from_numpy(_SYMBOLS.encode(characters))


def _rows(files: Iterable[Sequence[str]]) -> Rows:
    texts = filter(None, map(_joined, files))
    return rows_of([row for text in texts for row in _encode(text).split(_ROW)])

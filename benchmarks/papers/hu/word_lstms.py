"""The LSTM over identifiers, fed with a sliding window or with one line."""

from abc import abstractmethod
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from benchmarks.papers.hu.files import Text
from benchmarks.papers.hu.lstm import Lstm, Rows, rows_of
from benchmarks.papers.hu.word_model import NOWHERE, SHORTLIST, WordModel, windows
from benchmarks.papers.numbering import PAD
from naming_lint.encoding.batches import Indexes

_WINDOW = 5
_LONGEST_LINE = 20
_SCORED_ROWS = 160


class _WordLstm(WordModel):
    def __init__(self, train: Sequence[Text], development: Sequence[Text], epochs: int) -> None:
        super().__init__(train)
        self._network = Lstm(len(self.numbering))
        self.curve = self._network.fit(self._rows(train), self._rows(development), epochs)

    @abstractmethod
    def _rows(self, texts: Sequence[Text]) -> Rows: ...

    @torch.no_grad()
    def score(self, contexts: Indexes, targets: Indexes) -> NDArray[np.floating]:
        columns = self._states(contexts), torch.from_numpy(targets)
        scores = map(
            self._network.score, *(each.split(_SCORED_ROWS) for each in columns), strict=True
        )
        return torch.cat([*scores]).numpy()

    @torch.no_grad()
    def shortlist(self, contexts: Indexes) -> Indexes:
        return self._network.likeliest(self._states(contexts), SHORTLIST).numpy()

    def _states(self, contexts: Indexes) -> Tensor:
        """After each context's last identifier."""
        last = ((contexts != PAD) * np.arange(contexts.shape[1])).max(1)
        states, _ = self._network.read(torch.from_numpy(contexts[:, : last.max() + 1]))
        return states[np.arange(len(last)), last]


class WindowLstm(_WordLstm):
    def views(self, text: Text) -> Indexes:
        return windows(len(text.identifiers), _WINDOW)

    def _rows(self, texts: Sequence[Text]) -> Rows:
        inputs = np.concatenate([self.encode(text)[self.views(text)] for text in texts])
        targets = np.concatenate([self.encode(text)[:-1, None] for text in texts])
        padded = functional.pad(torch.from_numpy(targets), (_WINDOW - 1, 0), value=PAD)
        return Rows(torch.from_numpy(inputs), padded)


class LineLstm(_WordLstm):
    def views(self, text: Text) -> Indexes:
        """A blank, and then the line so far."""
        places, starts = np.arange(len(text.identifiers)), _line_starts(text)
        seen = starts[:, None] + np.arange(-1, _LONGEST_LINE - 1)
        return np.where((seen >= starts[:, None]) & (seen < places[:, None]), seen, NOWHERE)

    def _rows(self, texts: Sequence[Text]) -> Rows:
        lines: list[Tensor] = []
        for text in texts:
            lengths = np.unique_counts(_line_starts(text)).counts.tolist()
            lines += torch.from_numpy(self.encode(text)[:-1]).split(lengths)
        return rows_of(lines)


def _line_starts(text: Text) -> Indexes:
    """Where each identifier's line starts. A very long line counts as several."""
    places = np.arange(len(text.lines))
    return places - (places - np.searchsorted(text.lines, text.lines)) % _LONGEST_LINE

"""The thesis's model: a GRU encoder, and a GRU decoder with attention that cannot copy."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from benchmarks.papers.arithmetic import fast_arithmetic
from benchmarks.papers.numbering import PAD, Numbering
from benchmarks.papers.thesis.methods import Method
from naming_lint.languages.words import Words

_HIDDEN = 256
_BATCH = 128
_RATE = 0.002
_LONGEST_BODY = 100
_LONGEST_NAME = 15
_END = "<end>"


class _Seq2Seq(nn.Module):
    def __init__(self, body_words: int, name_words: int) -> None:
        super().__init__()
        self.body_words = nn.Embedding(body_words, _HIDDEN)
        self.name_words = nn.Embedding(name_words, _HIDDEN)
        self.encoder = nn.GRU(_HIDDEN, _HIDDEN, batch_first=True)
        self.decoder = nn.GRU(_HIDDEN, _HIDDEN, batch_first=True)
        self.query = nn.Linear(_HIDDEN, _HIDDEN)
        self.merge = nn.Linear(2 * _HIDDEN, _HIDDEN)
        self.output = nn.Linear(_HIDDEN, name_words)
        self.dropout = nn.Dropout(0.1)

    def encode(self, bodies: Tensor) -> tuple[Tensor, Tensor]:
        """The state at each token, and at the last one."""
        states, _ = self.encoder(self.dropout(self.body_words(bodies)))
        return states, states[torch.arange(len(bodies)), (bodies != PAD).sum(1) - 1].unsqueeze(0)

    def decode(
        self, previous: Tensor, hidden: Tensor, bodies: Tensor, states: Tensor
    ) -> tuple[Tensor, Tensor]:
        """What to choose the next word from, after each previous one; and the last state."""
        outputs, hidden = self.decoder(self.dropout(self.name_words(previous)), hidden)
        matches = self.query(outputs) @ states.transpose(1, 2)
        weights = matches.masked_fill((bodies == PAD).unsqueeze(1), -torch.inf).softmax(2)
        return self.merge(torch.cat([outputs, weights @ states], 2)).tanh(), hidden


class Gru:
    def __init__(self, train: Sequence[Method]) -> None:
        torch.manual_seed(0)
        names = [(*method.name, _END) for method in train]
        in_bodies = Counter(word for method in train for word in method.body[:_LONGEST_BODY])
        self._body_words = Numbering(word for word, count in in_bodies.items() if count > 1)
        self._name_words = Numbering(dict.fromkeys(word for name in names for word in name))
        self._network = _Seq2Seq(len(self._body_words), len(self._name_words))
        self._bodies = self._encode(train)
        self._names = [torch.from_numpy(self._name_words.encode(name)) for name in names]

    def train(self, passes: int) -> Iterator[None]:
        """Pauses after each pass."""
        optimiser = torch.optim.Adam(self._network.parameters(), _RATE, fused=True)
        steps = passes * len(_batches(self._bodies, 0))
        schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)
        for done in range(passes):
            self._network.train()
            for rows in _batches(self._bodies, done):
                self._loss(_padded(self._bodies, rows), _padded(self._names, rows)).backward()
                nn.utils.clip_grad_norm_(self._network.parameters(), 1.0)
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
            yield

    @torch.no_grad()
    def name(self, methods: Sequence[Method]) -> list[Words]:
        """Takes the likeliest word at each step."""
        network, encoded, names = self._network.eval(), self._encode(methods), {}
        for rows in _batches(encoded, 0):
            bodies = _padded(encoded, rows)
            states, hidden = network.encode(bodies)
            words = [torch.full((len(rows), 1), PAD)]
            for _ in range(_LONGEST_NAME):
                merged, hidden = network.decode(words[-1], hidden, bodies, states)
                words.append(network.output(merged).argmax(2))
            for row, numbers in zip(rows, torch.cat(words[1:], 1).tolist(), strict=True):
                names[row] = tuple(takewhile(_END.__ne__, self._name_words.decode(numbers)))
        return [names[row] for row in range(len(methods))]

    def _loss(self, bodies: Tensor, names: Tensor) -> Tensor:
        network, previous = self._network, functional.pad(names[:, :-1], (1, 0), value=PAD)
        with fast_arithmetic():
            states, hidden = network.encode(bodies)
            merged, _ = network.decode(previous, hidden, bodies, states)
            logits = network.output(network.dropout(merged[names != PAD]))
            return functional.cross_entropy(logits, names[names != PAD])

    def _encode(self, methods: Sequence[Method]) -> list[Tensor]:
        bodies = (method.body[:_LONGEST_BODY] for method in methods)
        return [torch.from_numpy(self._body_words.encode(body)) for body in bodies]


def _batches(bodies: Sequence[Tensor], seed: int) -> list[list[int]]:
    """Bodies of like length share a batch."""
    rng = random.Random(seed)
    order = sorted(range(len(bodies)), key=lambda row: len(bodies[row]) * rng.uniform(1, 1.3))
    batches = [order[start : start + _BATCH] for start in range(0, len(order), _BATCH)]
    return rng.sample(batches, len(batches))


def _padded(sequences: Sequence[Tensor], rows: Sequence[int]) -> Tensor:
    return pad_sequence([sequences[row] for row in rows], batch_first=True, padding_value=PAD)

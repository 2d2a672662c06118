"""Hu's network and its training, at the paper's settings."""

import copy
import math
from typing import NamedTuple

import click
import torch
from torch import Tensor, nn
from torch.nn import functional

from benchmarks.papers.arithmetic import fast_arithmetic
from benchmarks.papers.numbering import FIRST_WORD, PAD

_WIDTH = 64
_DROPOUT = 0.2
_RATE = 0.01
_BATCH = 64
_PATIENCE = 2
_NEVER = -50
_DEVELOPMENT_ROWS = 50_000


class Rows(NamedTuple):
    inputs: Tensor
    targets: Tensor
    """What follows each input, or PAD where nothing is asked."""


class Lstm(nn.Module):
    def __init__(self, symbols: int) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.embedding = nn.Embedding(symbols, _WIDTH)
        nn.init.uniform_(self.embedding.weight, -0.05, 0.05)
        self.lstm = nn.LSTM(_WIDTH, _WIDTH, batch_first=True)
        self.dropout = nn.Dropout(_DROPOUT)
        self.output = nn.Linear(_WIDTH, symbols + -symbols % 64)  # A round size is much faster.
        nn.init.constant_(self.output.bias[symbols:], _NEVER)

    def read(
        self, inputs: Tensor, state: tuple[Tensor, Tensor] | None = None
    ) -> tuple[Tensor, tuple[Tensor, Tensor]]:
        return self.lstm(self.embedding(inputs), state)

    def predict(self, states: Tensor) -> Tensor:
        """The log-probability of every symbol."""
        with fast_arithmetic():
            logits = self.output(self.dropout(states))
        return logits.log_softmax(-1, torch.float32)

    def likeliest(self, states: Tensor, count: int) -> Tensor:
        """The known symbols that best follow all of these states at once."""
        totals = sum(self.predict(each).sum(0) for each in states.split(_BATCH))
        return totals[FIRST_WORD:].topk(count).indices + FIRST_WORD

    def score(self, states: Tensor, targets: Tensor) -> Tensor:
        return self.predict(states).gather(1, targets.unsqueeze(1)).squeeze(1)

    def fit(self, train: Rows, development: Rows, epochs: int) -> list[float]:
        """Gives each epoch's development perplexity, and keeps the weights of the best."""
        optimiser = torch.optim.Adam(self.parameters(), _RATE, fused=True)
        sample = torch.randperm(len(development.inputs))[:_DEVELOPMENT_ROWS]
        development = Rows(*(column[sample] for column in development))
        curve: list[float] = []
        for epoch in range(epochs):
            self.train()
            for batch in torch.randperm(len(train.inputs)).split(_BATCH):
                self._losses(train, batch).mean().backward()
                optimiser.step()
                optimiser.zero_grad()
            curve.append(self.perplexity(development))
            click.echo(f"epoch {epoch + 1}: perplexity {curve[-1]} on development", err=True)
            best = curve.index(min(curve))
            if best == epoch:
                weights = copy.deepcopy(self.state_dict())
            elif epoch - best >= _PATIENCE:
                break
        self.load_state_dict(weights)
        return curve

    @torch.no_grad()
    def perplexity(self, rows: Rows) -> float:
        self.eval()
        losses = [self._losses(rows, each) for each in torch.arange(len(rows.inputs)).split(_BATCH)]
        return round(math.exp(torch.cat(losses).mean()), 2)

    def _losses(self, rows: Rows, batch: Tensor) -> Tensor:
        targets = rows.targets[batch]
        row, step = (targets != PAD).nonzero(as_tuple=True)
        states, _ = self.read(rows.inputs[batch, : step.max() + 1])
        return -self.score(states[row, step], targets[row, step])


def rows_of(sequences: list[Tensor]) -> Rows:
    """Each symbol of a sequence is predicted from those before it."""
    targets = nn.utils.rnn.pad_sequence(sequences, batch_first=True, padding_value=PAD)
    return Rows(functional.pad(targets[:, :-1], (1, 0), value=PAD), targets)

"""The encoder, and the two models that share it: the namer and the identifier model."""

import math
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from naming_lint.encoding.batches import SLOTS, Batch, Indexes
from naming_lint.encoding.contexts import MARKS, SPELLING_WIDTH
from naming_lint.encoding.vocabulary import END, PAD, UNKNOWN
from naming_lint.languages.source import Role
from naming_lint.scoring.network import KEY_BYTES
from naming_lint.training.shards import LONGEST_TARGET

_LENGTH_STEPS = np.array([2, 3, 4, 5, LONGEST_TARGET])
_NEVER = -1e4


class Encoded(NamedTuple):
    vectors: Tensor
    seen: Tensor
    copyable: Tensor


@dataclass(frozen=True)
class Sizes:
    words: int
    """Words that have an embedding of their own."""
    written_words: int = 4096
    """The first of those, which can be written without being copied."""
    stranger_buckets: int = 512
    embedding: int = 192
    lstm: int = 192
    vector: int = 256
    key: int = KEY_BYTES
    heads: int = 4
    blocks: int = 2


class Words(nn.Module):
    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.known, self.buckets = sizes.words, sizes.stranger_buckets
        self.table = nn.Embedding(self.known + self.buckets, sizes.embedding)
        nn.init.normal_(self.table.weight, std=0.4)

    def rows(self, words: Tensor) -> Tensor:
        return torch.where(words < self.known, words, self.known + words % self.buckets)

    def forward(self, words: Tensor) -> Tensor:
        embedded: Tensor = self.table(self.rows(words))
        return embedded


def _sum_rows(table: Tensor, indexes: Tensor, wanted: Tensor) -> Tensor:
    weights = wanted.to(table.dtype)
    if torch.is_grad_enabled():  # Several times faster to train, but exported as a loop.
        return functional.embedding_bag(indexes, table, mode="sum", per_sample_weights=weights)
    return (weights.unsqueeze(1) @ functional.embedding(indexes, table)).squeeze(1)


def _attend(queries: Tensor, slots: Tensor, bias: Tensor) -> Tensor:
    """Queries [names, n, width] read slots [names, SLOTS, width], which are keys and values."""
    return (_match(queries, slots) + bias).softmax(-1) @ slots


def _match(queries: Tensor, slots: Tensor) -> Tensor:
    """Written so that the slots, which are the larger, need no transposing."""
    return (slots @ (queries / math.sqrt(slots.shape[2])).transpose(1, 2)).transpose(1, 2)


class _Block(nn.Module):
    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        width, read = sizes.vector, sizes.heads * sizes.embedding
        self.shape = (-1, sizes.heads, sizes.embedding)
        self.query = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, read))
        self.merge = nn.Linear(read, width)
        self.think = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width)
        )

    def forward(self, vectors: Tensor, slots: Tensor, bias: Tensor) -> Tensor:
        read = _attend(self.query(vectors).reshape(self.shape), slots, bias)
        vectors = vectors + self.merge(read.flatten(1))
        return torch.add(vectors, self.think(vectors))


class Encoder(nn.Module):
    """A bidirectional LSTM reads the masked passages; then each name attends to its slots."""

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        width = sizes.embedding
        self.words = Words(sizes)
        self.marks = nn.Embedding(MARKS, width)
        self.word_gains = nn.Parameter(1 + 0.3 * torch.randn(2, width))
        self.lstm = nn.LSTM(width + 1, sizes.lstm, bidirectional=True)
        self.narrow = nn.Linear(2 * sizes.lstm, width)
        self.spelling_gain = nn.Parameter(torch.ones(width))
        self.norm = nn.LayerNorm(width)
        self.positions = nn.Parameter(0.3 * torch.randn(2 * SLOTS, width))
        self.roles = nn.Embedding(len(Role), sizes.vector)
        self.start = nn.Linear(4 * sizes.lstm, sizes.vector)
        self.blocks = nn.ModuleList(_Block(sizes) for _ in range(sizes.blocks))
        self.dropout = nn.Dropout(0.1)
        self.final_norm = nn.LayerNorm(sizes.vector)
        with torch.no_grad():
            self.marks.weight.mul_(0.3)
            self.roles.weight.mul_(0.1)
            # The last input is huge between passages. It shuts every gate, so it never learns.
            self.lstm.get_parameter("weight_ih_l0")[:, -1] = -1
            self.lstm.get_parameter("weight_ih_l0_reverse")[:, -1] = -1

    def _spell(self, spellings: Tensor) -> Tensor:
        """One vector for a token: its words, with the first told apart from the rest."""
        present = (spellings[:, 1:] > END).to(self.word_gains.dtype)
        rest = _sum_rows(self.words.table.weight, self.words.rows(spellings[:, 1:]), present)
        total = self.words(spellings[:, 0]) * self.word_gains[0] + rest * self.word_gains[1]
        scaled: Tensor = total * (1 + present.sum(1, keepdim=True)).rsqrt()
        return scaled

    def forward(
        self,
        spellings: Tensor,
        marks: Tensor,
        visible: Tensor,
        rows: Tensor,
        places: Tensor,
        slots: Tensor,
        anchors: Tensor,
        roles: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """Takes a `Batch`. Gives a vector for each name, and the slots that it looked at."""
        spelled = self._spell(spellings)
        steps = self.dropout(spelled * visible + _sum_rows(self.marks.weight, marks, marks > 0))
        between = (rows == 0).to(steps.dtype).unsqueeze(2) * -_NEVER
        # cuDNN would compute in float16, where small gradients vanish.
        with torch.autocast("cuda", enabled=False):
            read, _ = self.lstm(torch.cat([functional.embedding(rows, steps), between], 2))
        states = functional.embedding(places, read.flatten(0, 1))

        plain = self.norm(self.narrow(states))
        seen = functional.embedding(slots, torch.cat([plain + spelled * self.spelling_gain, plain]))
        view = (roles >= Role.METHOD.value).long()
        seen = seen + functional.embedding(view, self.positions.reshape(2, -1)).reshape_as(seen)
        bias = (slots == 0).to(seen.dtype).unsqueeze(1) * _NEVER

        used = (anchors[:, 2:] > 0).to(states.dtype)
        uses = (
            _sum_rows(states, anchors[:, 2:], used) * used.sum(1, keepdim=True).clamp(min=1).rsqrt()
        )
        definition = functional.embedding(anchors[:, 1], states)
        vectors = self.start(torch.cat([definition, uses], 1)) + self.roles(roles)
        for block in self.blocks:
            vectors = block(vectors, seen, bias)
        return self.dropout(self.final_norm(vectors)), seen


class Decoder(nn.Module):
    """An LSTM that writes a name word by word, from its vocabulary or by copying from a slot.

    Tensors are [names, n, ...]. In training n runs over a name's words, in a search over beams.
    """

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        width, embedding = sizes.vector, sizes.embedding
        self.written = sizes.written_words
        self.begin = nn.Linear(width, 4 * width)
        self.inputs = nn.Linear(embedding, 4 * width, bias=False)
        self.recurrent = nn.Linear(width, 4 * width, bias=False)
        self.query = nn.Linear(width, embedding)
        self.merge = nn.Linear(2 * width + embedding, width)
        self.norm = nn.LayerNorm(width)
        self.output = nn.Linear(width, embedding)
        self.word_bias = nn.Parameter(torch.zeros(sizes.written_words))
        self.pointer = nn.Linear(width, embedding)
        self.copy_habits = nn.Linear(width, SPELLING_WIDTH + 4)

    def advance(self, gates: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
        keep, admit, candidate, show = gates.chunk(4, dim=-1)
        cell = keep.sigmoid() * cell + admit.sigmoid() * candidate.tanh()
        return show.sigmoid() * cell.tanh(), cell

    def unroll(self, vectors: Tensor, previous: Tensor) -> Tensor:
        """The LSTM's state after each of the embedded words, of which the first is blank."""
        first, *later = (self.begin(vectors).unsqueeze(1) + self.inputs(previous)).unbind(1)
        hidden, cell = self.advance(first, torch.zeros_like(vectors))
        states = [hidden]
        for gates in later:
            hidden, cell = self.advance(gates + self.recurrent(hidden), cell)
            states.append(hidden)
        return torch.stack(states, 1)

    def choices(
        self, names: Encoded, hidden: Tensor, previous: Tensor, table: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Probabilities of writing each word of the table, and of copying each word in view."""
        vectors, seen, copyable = names
        absent = (copyable == PAD).to(seen.dtype).unsqueeze(1) * _NEVER
        read = _attend(self.query(hidden), seen, absent[..., 0])
        mixed = self.merge(torch.cat([vectors.unsqueeze(1).expand_as(hidden), hidden, read], 2))
        state = self.norm(hidden + functional.relu(mixed))
        writing = functional.linear(self.output(state) * 0.25, table, self.word_bias)

        words = copyable.unsqueeze(1)
        repeats = (words == previous[:, :, None, None]).to(seen.dtype)
        follows = functional.pad(repeats[..., :-1], (1, 0))
        is_last = functional.pad((words[..., 1:] == END).to(seen.dtype), (0, 1))
        spread = self._writable(words).flatten(2).expand(-1, previous.shape[1], -1)
        liking = writing.gather(2, spread).reshape_as(repeats)
        habits = self.copy_habits(state).unsqueeze(2)
        by_slot = _match(self.pointer(state), seen)
        copying = (
            by_slot.unsqueeze(3)
            + habits[..., 4:]
            + liking * habits[..., :1].sigmoid()
            + follows * (3 + habits[..., 1:2])
            + repeats * (habits[..., 2:3] - 3)
            + is_last * habits[..., 3:4]
            + absent
        )
        both = torch.cat([writing, copying.flatten(2)], 2).float().softmax(2)
        written, copied = torch.split(both, [self.written, SLOTS * SPELLING_WIDTH], 2)
        return written, copied

    def _writable(self, words: Tensor) -> Tensor:
        return torch.where(words < self.written, words, UNKNOWN)

    def probability(
        self, wanted: Tensor, writing: Tensor, copying: Tensor, copyable: Tensor
    ) -> Tensor:
        """Of each word in wanted [names, n, words]. One that cannot be had counts as UNKNOWN."""
        matches = (wanted.unsqueeze(3) == copyable.flatten(1)[:, None, None]).to(copying.dtype)
        copied = (matches * copying.unsqueeze(2)).sum(3)
        can_write = (wanted < self.written) | (matches.sum(3) == 0)
        return copied + writing.gather(2, self._writable(wanted)) * can_write.to(copying.dtype)


class MemoryKey(nn.Module):
    """Turns a name's vector into the unit vector that project memory compares."""

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.straight = nn.Linear(sizes.vector, sizes.key)
        self.bent = nn.Sequential(
            nn.Linear(sizes.vector, sizes.vector), nn.ReLU(), nn.Linear(sizes.vector, sizes.key)
        )

    def forward(self, vectors: Tensor) -> Tensor:
        return functional.normalize(self.straight(vectors) + self.bent(vectors), dim=1)


class Network(nn.Module):
    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.sizes = sizes
        self.encoder = Encoder(sizes)
        self.identifier_model = Decoder(sizes)
        self.namer = Decoder(sizes)
        self.memory_key = MemoryKey(sizes)

    def written_table(self) -> Tensor:
        return self.encoder.words.table.weight[: self.sizes.written_words]

    def log_likelihoods(self, batch: Batch, targets: Indexes) -> Tensor:
        """Of each name's words, which are closed by END and then padded.

        Neighbours of one length and model are decoded together, so sort the names by both.
        """
        device = self.written_table().device
        vectors, seen = self.encoder(*(torch.from_numpy(array).to(device) for array in batch))
        wanted = torch.from_numpy(targets).to(device)
        previous = functional.pad(wanted[:, :-1], (1, 0))
        copyable = torch.from_numpy(batch.copyable()).to(device)
        lengths = _LENGTH_STEPS[np.searchsorted(_LENGTH_STEPS, (targets != PAD).sum(1))]
        runs = [
            (key, len(list(run)))
            for key, run in groupby(zip(batch.roles >= Role.METHOD, lengths, strict=True))
        ]
        columns = (vectors, seen, copyable, wanted, previous, self.encoder.words(previous))
        groups = zip(*(column.split([size for _, size in runs]) for column in columns), strict=True)
        table = self.written_table()
        likelihoods = []
        for ((has_body, length), _), group in zip(runs, groups, strict=True):
            decoder = self.namer if has_body else self.identifier_model
            names = Encoded(*group[:3])
            words, before, embedded = (column[:, :length] for column in group[3:])
            choices = decoder.choices(names, decoder.unroll(names.vectors, embedded), before, table)
            found = decoder.probability(words.unsqueeze(2), *choices, names.copyable).squeeze(2)
            likelihoods.append(((found + 1e-12).log() * (words != PAD)).sum(1))
        return torch.cat(likelihoods)

"""Training examples on disk: one compressed file of arrays for each project."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from naming_lint.encoding.batches import Batch, Indexes, cut_batch
from naming_lint.encoding.contexts import Contexts, Ints, concatenate
from naming_lint.encoding.vocabulary import END, PAD, Spelling
from naming_lint.errors import LintError
from naming_lint.languages.source import Role

LONGEST_TARGET = 8
_ALWAYS_KNOWN = 500
_ESTRANGED_SHARE = 0.25


@dataclass
class Examples:
    contexts: Contexts
    targets: Ints
    """Each name's words, closed by END and padded."""
    units: Indexes
    """A hash of the code that each name is read with. Names that share it are adjacent."""

    def __len__(self) -> int:
        return len(self.targets)

    def only(self, kept: NDArray[np.bool_] | Indexes) -> Examples:
        return Examples(self.contexts.only(kept), self.targets[kept], self.units[kept])

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        arrays = self.contexts.arrays() | {"steps": self.contexts.steps.T.copy()}
        np.savez_compressed(
            path, allow_pickle=False, targets=self.targets, units=self.units, **arrays
        )

    def shuffled(self, seed: int, size: int) -> list[Indexes]:
        """Batches of names that keep each unit together, so that its code is read once."""
        unit = np.cumsum(np.diff(self.units, prepend=self.units[0]) != 0)
        rank = np.random.default_rng(seed).permutation(unit[-1] + 1)
        return np.array_split(np.argsort(rank[unit], kind="stable"), max(len(self) // size, 1))

    def batch(self, names: Indexes) -> tuple[Batch, Indexes]:
        """Inputs and targets, sorted by model and length."""
        lengths = (self.targets[names] != PAD).sum(1)
        names = names[np.lexsort((lengths, self.contexts.roles[names] >= Role.METHOD))]
        return cut_batch(self.contexts, names), self.targets[names].astype(np.int64)

    def sample(self) -> Batch:
        """Some inputs to trace the networks with."""
        return self.batch(np.arange(min(len(self), 40)))[0]


def pad_targets(spellings: Iterable[Spelling]) -> Ints:
    """Each spelling must be shorter than LONGEST_TARGET."""
    rows = [(*each, END) + (PAD,) * (LONGEST_TARGET - 1 - len(each)) for each in spellings]
    return np.array(rows, np.int32)


def estrange(batch: Batch, targets: Indexes, known: int, seed: int) -> tuple[Batch, Indexes]:
    """Make some of the rarer words unknown, as a new project's are. That teaches copying them,
    in place of remembering which names went with them."""
    rng = np.random.default_rng(seed)
    is_hidden = (rng.random(known + 1) < _ESTRANGED_SHARE) & (np.arange(known + 1) > _ALWAYS_KNOWN)
    strangers = rng.integers(known, 1 << 30, known + 1)
    is_hidden[known] = False

    def hide(words: Indexes) -> Indexes:
        ranks = np.minimum(words, known)
        return np.where(is_hidden[ranks], strangers[ranks], words)

    in_view = (targets[:, :, None] == batch.copyable().reshape(len(targets), 1, -1)).any(2)
    return batch._replace(spellings=hide(batch.spellings)), np.where(
        in_view, hide(targets), targets
    )


def join(parts: Sequence[Examples]) -> Examples:
    return Examples(
        concatenate([part.contexts for part in parts]),
        np.concatenate([part.targets for part in parts]),
        np.concatenate([part.units for part in parts]),
    )


def shard_paths(corpus: Path, split: str) -> list[Path]:
    return sorted((corpus / "shards" / split).glob("*.npz"))


def read_shards(corpus: Path, split: str) -> Iterator[Examples]:
    for path in shard_paths(corpus, split):
        with np.load(path) as shard:
            arrays = dict(shard) | {"steps": shard["steps"].T}
        targets, units = arrays.pop("targets"), arrays.pop("units")
        yield Examples(Contexts(**arrays), targets, units)


def load_split(corpus: Path, split: str) -> Examples:
    shards = [shard for shard in read_shards(corpus, split) if len(shard)]
    if not shards:
        raise LintError(f"{corpus} has no {split} examples: build it with `naming-lint corpus`")
    return join(shards)

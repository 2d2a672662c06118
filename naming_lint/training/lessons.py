"""Cut the batches of a run, ahead of the network that learns from them."""

from collections.abc import Iterator
from itertools import islice

import torch
from torch.utils.data import DataLoader, Dataset

from naming_lint.encoding.batches import Batch, Indexes
from naming_lint.threads import CORES
from naming_lint.training.shards import Examples, estrange

Lesson = tuple[Batch, Indexes]
"""Inputs and targets."""
_MOST_WORKERS = 4


class Lessons(Dataset[Lesson]):
    def __init__(self, examples: Examples, known_words: int) -> None:
        self._examples, self._known_words = examples, known_words

    def __getitem__(self, index: tuple[int, Indexes]) -> Lesson:
        step, names = index
        return estrange(*self._examples.batch(names), self._known_words, step)

    def stream(
        self, batches: Iterator[Indexes], first: int, device: torch.device
    ) -> Iterator[Lesson]:
        """From step `first` on. One process cannot cut batches as fast as a GPU reads them."""
        is_gpu = device.type == "cuda"
        loader = DataLoader(
            self,
            batch_size=None,
            sampler=islice(enumerate(batches), first, None),
            num_workers=min(CORES, _MOST_WORKERS) * is_gpu,
            pin_memory=is_gpu,
        )
        for batch, targets in loader:
            yield Batch._make(tensor.numpy() for tensor in batch), targets.numpy()

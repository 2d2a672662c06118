"""Teach the memory key to bring together the places where a project uses one name."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from naming_lint.encoding.batches import cut_batch
from naming_lint.languages.source import Role
from naming_lint.progress import track
from naming_lint.training.networks import Network
from naming_lint.training.shards import Examples, read_shards

_NAMES_PER_PROJECT = 1000
_SHARPNESS = 16
_PASSES = 12

Sample = tuple[Tensor, Tensor, Tensor]
"""Some of a project's vectors, which pairs of them may vote, and which of those agree."""


def fit_memory_key(network: Network, corpus: Path) -> None:
    """The rest of the network stays as it is."""
    shards = (shard for shard in read_shards(corpus, "train") if len(shard))
    samples = [_sample(network, shard) for shard in track(shards, "Project memory")]
    samples = [sample for sample in samples if sample[2].any()]
    steps = _PASSES * len(samples)
    optimiser = torch.optim.AdamW(network.memory_key.parameters(), 1e-3, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.01, max(steps, 1))
    for step in np.random.default_rng(0).permutation(steps):
        vectors, may_vote, agree = samples[step % len(samples)]
        keys, has_twin = network.memory_key(vectors), agree.any(1)
        similarities = keys[has_twin] @ keys.T * _SHARPNESS
        votes = similarities.masked_fill(~may_vote[has_twin], -1e4).softmax(1)
        torch.autograd.backward(-((votes * agree[has_twin]).sum(1) + 0.02).log().mean())
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()


@torch.no_grad()
def _sample(network: Network, shard: Examples) -> Sample:
    names = shard.shuffled(0, _NAMES_PER_PROJECT)[0][:_NAMES_PER_PROJECT]
    device = network.written_table().device
    batch = cut_batch(shard.contexts, names)
    vectors, _ = network.encoder(*(torch.from_numpy(array).to(device) for array in batch))
    pools = np.array([Role(role).pool for role in batch.roles])
    units = shard.units[names]
    spellings = np.unique(shard.targets[names], axis=0, return_inverse=True)[1]
    may_vote = (pools[:, None] == pools) & (units[:, None] != units)
    agree = may_vote & (spellings[:, None] == spellings)
    return vectors, torch.from_numpy(may_vote).to(device), torch.from_numpy(agree).to(device)

"""Start a network from an earlier one's weights, whose vocabulary may differ."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors import SafetensorError
from torch import Tensor

from naming_lint.errors import LintError
from naming_lint.scoring.bundle import VOCABULARY, Bundle
from naming_lint.training.export import BUNDLE, WEIGHTS, load_weights
from naming_lint.training.networks import Network


@torch.no_grad()
def take_over(network: Network, words: Sequence[str], folder: Path) -> None:
    """Each word keeps what was learnt about it. A new word keeps its random start."""
    ranks = {word: rank for rank, word in enumerate(Bundle(folder / BUNDLE).read_json(VOCABULARY))}
    try:
        earlier = load_weights(folder / WEIGHTS)
    except (OSError, SafetensorError) as error:
        raise LintError(f"cannot start from {folder / WEIGHTS}: {error}") from error
    if earlier.sizes.words != len(ranks):
        raise LintError(f"{folder / WEIGHTS} does not belong to the bundle beside it")

    def by_word(new: Tensor, old: Tensor) -> None:
        pairs = [(rank, ranks.get(word, len(old))) for rank, word in enumerate(words[: len(new)])]
        rows, old_rows = zip(*(pair for pair in pairs if pair[1] < len(old)), strict=True)
        new[list(rows)] = old[list(old_rows)]

    for key, tensor in network.state_dict().items():
        old = earlier.get_parameter(key)
        if key.endswith("words.table.weight"):
            tensor[len(words) :] = old[len(ranks) :]
            by_word(tensor[: len(words)], old[: len(ranks)])
        elif key.endswith("word_bias"):
            by_word(tensor.fill_(old.quantile(0.1)), old)
        else:
            tensor.copy_(old)

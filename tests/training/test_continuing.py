"""Starting from earlier weights, and sharing batches between languages."""

import json
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from naming_lint.encoding.contexts import Contexts
from naming_lint.errors import LintError
from naming_lint.training.balance import balanced_batches
from naming_lint.training.shards import Examples

MODELS = Path(__file__).parents[2] / "models"


def test_a_word_keeps_its_weights_in_another_vocabulary(tmp_path):
    torch = pytest.importorskip("torch")
    from naming_lint.training.export import load_weights
    from naming_lint.training.handover import take_over
    from naming_lint.training.networks import Network, Sizes

    old_words = json.loads((MODELS / "bundle/vocabulary.json").read_bytes())
    words = [*old_words[:4], "neverseen", "path", "name"]
    earlier, network = load_weights(MODELS / "weights.safetensors"), Network(Sizes(7, 7))
    take_over(network, words, MODELS)
    rank = old_words.index("path")
    assert torch.equal(network.written_table()[5], earlier.written_table()[rank])
    assert network.namer.word_bias[5] == earlier.namer.word_bias[rank]
    assert torch.equal(network.encoder.narrow.weight, earlier.encoder.narrow.weight)
    with pytest.raises(LintError, match=r"no readable bundle\.json"):
        take_over(network, words, tmp_path)


def test_a_small_language_gets_the_square_root_of_its_share():
    names = np.arange(1000)
    contexts = Contexts(*[names] * 7)
    examples = Examples(contexts, names, names // 2)
    batches = list(islice(balanced_batches(examples, [names[:900], names[900:]], 40), 30))
    assert {(batch >= 900).sum() for batch in batches} == {10}
    assert set(np.concatenate(batches)) == set(names)

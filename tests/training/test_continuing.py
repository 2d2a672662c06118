"""Starting from earlier weights, and sharing batches between languages."""

import json
from itertools import islice, repeat
from pathlib import Path

import numpy as np
import pytest

from naming_lint.encoding.contexts import Contexts
from naming_lint.errors import LintError
from naming_lint.languages.source import Role
from naming_lint.training.balance import balanced_batches, thinned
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


def test_only_a_function_name_that_its_project_repeats_is_thinned(tmp_path):
    roles = np.array([Role.METHOD] * 101 + [Role.LOCAL] * 100)
    names = np.arange(len(roles))
    targets = np.where(names == 100, 8, 7)[:, None]
    project = Examples(Contexts(*[names] * 4, roles, names, names), targets, names)
    project.save(tmp_path / "shards/train/repeating.npz")
    project.only(names[:1]).save(tmp_path / "shards/train/sparing.npz")
    kept = np.concatenate(list(thinned(repeat(np.arange(202), 200), tmp_path)))
    shares = np.bincount(kept) / 200
    assert shares[:100].sum() == pytest.approx(10, abs=1)
    assert set(shares[100:]) == {1}

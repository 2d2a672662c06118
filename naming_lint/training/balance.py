"""Draw batches so that a small language or a rare name is not drowned by a common one."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from naming_lint.encoding.batches import Indexes
from naming_lint.languages.source import Role
from naming_lint.training.manifest import load_manifest
from naming_lint.training.shards import Examples, read_shards, shard_paths


def names_by_language(corpus: Path) -> list[Indexes]:
    """Each language's places in the joined training split."""
    manifest = load_manifest(corpus / "manifest.yaml")
    language_of = {repository.folder_name: repository.language for repository in manifest}
    paths = shard_paths(corpus, "train")
    sizes = [len(np.load(path)["units"]) for path in paths]
    languages = np.repeat([language_of[path.stem] for path in paths], sizes)
    return [np.flatnonzero(languages == each) for each in np.unique(languages)]


def balanced_batches(examples: Examples, groups: list[Indexes], size: int) -> Iterator[Indexes]:
    """Without end. A group's share of each batch goes by the square root of its size."""

    def parts(names: Indexes, share: float) -> Iterator[Indexes]:
        group = examples.only(names)
        for seed in count():
            yield from (names[part] for part in group.shuffled(seed, max(round(size * share), 1)))

    weights = np.sqrt([len(names) for names in groups])
    streams = map(parts, groups, weights / weights.sum(), strict=True)
    return map(np.concatenate, zip(*streams, strict=True))


def thinned(batches: Iterator[Indexes], corpus: Path) -> Iterator[Indexes]:
    """Of n functions or classes that a project gives one name, about the square root of n stay.

    Project memory supplies a name that the project repeats. The namer is needed for the others.
    """
    chances = np.concatenate([_chances(shard) for shard in read_shards(corpus, "train")])
    rng = np.random.default_rng(0)
    kept = (names[rng.random(len(names)) < chances[names]] for names in batches)
    return filter(len, kept)


def _chances(project: Examples) -> NDArray[np.float64]:
    has_body = project.contexts.roles >= Role.METHOD
    _, spellings, counts = np.unique(
        project.targets[has_body], axis=0, return_inverse=True, return_counts=True
    )
    chances = np.ones(len(project))
    chances[has_body] = counts[spellings] ** -0.5
    return chances

"""The product's namer, trained from scratch and shown nothing but a method's body."""

import math
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.papers.thesis.methods import COLON, Method, tokenise
from naming_lint.encoding.batches import Batch, cut_batch
from naming_lint.encoding.contexts import Contexts, concatenate, encode_names
from naming_lint.encoding.vocabulary import Spelling, Vocabulary
from naming_lint.languages.pharo.parser import PharoSource
from naming_lint.languages.words import Words
from naming_lint.scoring.bundle import Bundle, seal
from naming_lint.scoring.network import Network
from naming_lint.training.corpus import choose_words
from naming_lint.training.export import export_networks
from naming_lint.training.loop import Learner
from naming_lint.training.shards import LONGEST_TARGET, Examples, pad_targets

_ANONYMOUS = "Extension {{ #name : #X }}\nX >> anonymous [\n{}\n]"
_BATCH_NAMES = 384
_SEARCH_NAMES = 128
_DROPOUT = 0.25
"""More than the product's, whose corpus is forty times as large."""
_START_IN_VIEW = 26
_AGAIN = "'"


class _SelectorVocabulary(Vocabulary):
    """The product takes a selector's colons from its arguments; here they must be predicted."""

    def encode_text(self, text: str) -> Spelling:
        return self.encode(_written(tokenise(text)))

    def decode(self, spelling: Spelling) -> Words:
        name = tuple(word.rstrip(_AGAIN) for word in super().decode(spelling))
        return (*name, COLON) if COLON in name and name[-1] != COLON else name


def _written(name: Words) -> Words:
    """The search writes seven words at most and none twice. So a repeat is marked, and the last
    of several colons is implied."""
    if name.count(COLON) > 1 and name[-1] == COLON:
        name = name[:-1]
    return tuple(word + _AGAIN * name[:at].count(word) for at, word in enumerate(name))


class Namer:
    """One network, as in the product, or several that are trained apart and choose together."""

    def __init__(self, train: Sequence[Method], networks: int = 1) -> None:
        words = choose_words(map(_count_words, train))
        self._vocabulary = _SelectorVocabulary(words)
        self._learners = [Learner(words, seed=seed) for seed in range(networks)]
        for learner in self._learners:
            learner.network.encoder.dropout.p = _DROPOUT
        spellings = {each: self._vocabulary.encode(_written(each.name)) for each in train}
        taught = [each for each in train if len(spellings[each]) < LONGEST_TARGET]
        targets = pad_targets(spellings[each] for each in taught)
        self._examples = Examples(self._contexts(taught), targets, np.arange(len(taught)))

    def train(self, passes: int) -> Iterator[None]:
        """Pauses after each pass."""
        for done in range(passes):
            for number, learner in enumerate(self._learners):
                learner.network.to(learner.device).train()
                batches = self._examples.shuffled(number * passes + done, _BATCH_NAMES)
                for step, names in enumerate(batches):
                    learner.learn(self._examples, names, (done + step / len(batches)) / passes)
            yield

    def name(self, methods: Sequence[Method]) -> list[Words]:
        """By the product's beam search, on the exported networks."""
        contexts, names = self._contexts(methods), []
        with tempfile.TemporaryDirectory() as folder:
            networks = [
                self._export(each, Path(tempfile.mkdtemp(dir=folder))) for each in self._learners
            ]
            for rows in np.array_split(np.arange(len(methods)), 1 + len(methods) // _SEARCH_NAMES):
                for found in _search(networks, cut_batch(contexts, rows)):
                    guesses = map(self._vocabulary.decode, sorted(found, key=found.get)[::-1])
                    names.append(next((each for each in guesses if each[0].isalpha()), ()))
        return names

    def _export(self, learner: Learner, folder: Path) -> Network:
        export_networks(learner.network, self._examples.sample(), folder)
        seal(folder)
        return Network(Bundle(folder))

    def _contexts(self, methods: Sequence[Method]) -> Contexts:
        """Each body is parsed again in a file of its own, so nothing else can reach the network."""
        sources = (PharoSource(_ANONYMOUS.format(method.code), "") for method in methods)
        contexts = concatenate(
            [encode_names(each, "", each.names[:1], self._vocabulary) for each in sources]
        )
        # There is no class or neighbour to look at, so that part of the view goes to the body.
        notes, start, end = contexts.anchors[:, :3].T
        notes[:] = np.where(start + _START_IN_VIEW <= end, start + _START_IN_VIEW, notes)
        return contexts


def _search(networks: Sequence[Network], batch: Batch) -> list[dict[Spelling, float]]:
    """Each name's spellings, with their probabilities summed over the networks."""
    totals: list[dict[Spelling, float]] = [defaultdict(float) for _ in batch.roles]
    for network in networks:
        for total, found in zip(totals, network.search(network.encode(batch)), strict=True):
            for spelling, score in found.items():
                total[spelling] += math.exp(score)
    return totals


def _count_words(method: Method) -> tuple[Counter[str], Counter[str]]:
    """A method counts as a project does in the product's corpus."""
    in_name = Counter(_written(method.name))
    return in_name + Counter(filter(str.isalnum, method.body)), in_name

"""What the predictor is asked. Kept apart so that asking needs no heavy import."""

from collections.abc import Sequence
from typing import NamedTuple

from naming_lint.languages.source import Name, Source
from naming_lint.languages.words import Words

Likelihoods = dict[Words, float]
"""The network's log-probability of each spelling."""


class Question(NamedTuple):
    path: str
    source: Source
    name: Name
    spellings: Sequence[Words] = ()
    """To be scored, whether or not the network would think of them."""

"""The thesis's random split, and one that keeps each project whole."""

import random
from collections.abc import Collection, Sequence
from typing import NamedTuple

from benchmarks.papers.thesis.methods import Method


class Split(NamedTuple):
    """Each part is in random order, so its first methods are a sample of it."""

    train: list[Method]
    validation: list[Method]
    test: list[Method]


def at_random(methods: Sequence[Method]) -> Split:
    """70, 10 and 20 percent."""
    order = _shuffled(methods)
    first, second = len(order) * 7 // 10, len(order) * 8 // 10
    return Split(order[:first], order[first:second], order[second:])


def by_project(
    methods: Sequence[Method], validation: Collection[str], test: Collection[str]
) -> Split:
    order = _shuffled(methods)
    return Split(
        [each for each in order if each.project not in validation and each.project not in test],
        [each for each in order if each.project in validation],
        [each for each in order if each.project in test],
    )


def _shuffled(methods: Sequence[Method]) -> list[Method]:
    return random.Random(0).sample(methods, len(methods))

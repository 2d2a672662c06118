"""The first suggestion for a function is the one that the guesses agree on."""

import random

from naming_lint.scoring.consensus import consensus_first

LOAD, LOAD_CONFIG, READ_CONFIG = ("load",), ("load", "config"), ("read", "config")


def first_of(chances):
    return consensus_first(list(chances), chances)[0]


def test_shared_words_outweigh_a_slight_lead():
    assert first_of({LOAD: 0.4, READ_CONFIG: 0.3, LOAD_CONFIG: 0.3}) == LOAD_CONFIG


def test_a_confident_guess_stays_first():
    assert first_of({LOAD: 0.9, READ_CONFIG: 0.05, LOAD_CONFIG: 0.05}) == LOAD


def test_only_the_first_place_changes():
    rng = random.Random(0)
    for _ in range(200):
        names = [tuple(rng.sample("abcde", rng.randint(1, 3))) for _ in range(rng.randint(0, 9))]
        chances = {words: rng.random() for words in names}
        shown = consensus_first(list(chances), chances)
        assert sorted(shown) == sorted(chances)
        assert shown[1:] == [words for words in chances if words != shown[0]]

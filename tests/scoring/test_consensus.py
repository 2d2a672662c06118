"""The first suggestion for a function is the one that should have the most words right."""

import random

from naming_lint.scoring.consensus import consensus_first

LOAD, LOAD_CONFIG, READ_CONFIG = ("load",), ("load", "config"), ("read", "config")


def first_of(chances, **word_chances):
    return consensus_first(list(chances), chances, word_chances)[0]


def test_likely_words_outweigh_a_slight_lead():
    chances = {LOAD: 0.4, READ_CONFIG: 0.3, LOAD_CONFIG: 0.3}
    assert first_of(chances, load=0.7, config=0.6, read=0.3) == LOAD_CONFIG


def test_a_confident_guess_stays_first():
    chances = {LOAD: 0.9, READ_CONFIG: 0.05, LOAD_CONFIG: 0.05}
    assert first_of(chances, load=0.95, config=0.1, read=0.05) == LOAD


def test_the_likelier_order_of_the_same_words_wins():
    assert first_of({("config", "load"): 0.1, LOAD_CONFIG: 0.6}, load=1, config=1) == LOAD_CONFIG


def test_only_the_first_place_changes():
    rng = random.Random(0)
    for _ in range(200):
        names = [tuple(rng.sample("abcde", rng.randint(1, 3))) for _ in range(rng.randint(0, 9))]
        chances = {words: rng.random() for words in names}
        shown = consensus_first(list(chances), chances, {word: rng.random() for word in "abcde"})
        assert sorted(shown) == sorted(chances)
        assert shown[1:] == [words for words in chances if words != shown[0]]

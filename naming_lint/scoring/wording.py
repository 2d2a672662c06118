"""The evidence that a word belongs in a function's or class's name.

The namer reads at most 64 places, no comments, and none of the rest of the file. These counts tell
what it cannot know: that a word is peculiar to this body, or a favourite of the project.
The name's own spelling is left out of all of them.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np

from naming_lint.encoding.lexicon import Lexicon
from naming_lint.languages.source import Name, Role, Source, folder_of
from naming_lint.languages.words import (
    Words,
    identifiers_in,
    plural,
    possible_singulars,
    split_words,
)
from naming_lint.scoring.census import PARTS, Census
from naming_lint.scoring.mixer import Table
from naming_lint.scoring.questions import Question

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_MOST_TOKENS = 400
_MOST_CALLS = 8
_SUMMARY_WORDS = 60
_PEERS = 20
"""On each side."""

Tally = Mapping[str, float]


def word_evidence(
    question: Question, prediction: Prediction, census: Census, lexicon: Lexicon
) -> tuple[list[str], Table]:
    """The guesses' words, and a row for each. A row starts with the word's share of the guesses."""
    words = list(dict.fromkeys(chain.from_iterable(prediction.guesses)))
    file, name = _file_of(question.source), question.name
    body = file.body_of(name)
    in_body, own = _count(question.source.tokens[token] for token in body), split_words(name.text)
    tallies = [
        *_votes(prediction),
        in_body,
        *_in_code(question, body),
        *file.around(name),
        *_in_project(census, name, words),
    ]
    table = np.array([[tally.get(word, 0) for word in words] for tally in tallies], float)
    elsewhere = [
        file.words[word] - in_body[word] - own.count(word) * len(file.places[name.text])
        for word in words
    ]
    inflected = [
        sum(in_body[form] for form in (plural(word), *possible_singulars(word))) for word in words
    ]
    counts = [elsewhere, inflected, list(map(lexicon.spread, words)), list(map(len, words))]
    chances = prediction.chances
    shared = [
        prediction.ballot.top,
        max(*(prediction.likelihoods[guess] for guess in prediction.guesses), -12) / 4,
        sum(chances[guess] * len(guess) for guess in prediction.guesses) / 2,
        math.log1p(len(body)) / 3,
        math.log1p(len(question.source.tokens)) / 6,
        math.log1p(len(census.uses.texts)) / 6,
        file.length_of_peers(name) / 2,
        bool(name.summary),
        name.role is Role.METHOD,
        name.role is Role.CLASS,
    ]
    columns = [
        table[:1],
        np.log(table[:2] + 1e-3) / 3,
        np.log1p(table[1:]),
        np.log1p(counts) / 2,
        np.outer(shared, np.ones(len(words))),
    ]
    return words, np.concatenate(columns).T


def _votes(prediction: Prediction) -> list[Tally]:
    """Of the guesses and of project memory. The guesses stand in for all that the search left out,
    which are longer and less likely."""
    chances = {guess: prediction.chances[guess] + 1e-9 for guess in prediction.guesses}
    return [
        _shares({guess: chance**0.7 * 1.35 ** len(guess) for guess, chance in chances.items()}),
        *(_shares(chances, part) for part in PARTS),
        _shares({guess: math.exp(0.7 * prediction.likelihoods[guess]) for guess in chances}),
        _shares(dict.fromkeys(chances, 1)),
        _shares(prediction.ballot.soft),
        _shares(prediction.ballot.sharp),
    ]


def _shares(weights: Mapping[Words, float], part: slice = slice(None)) -> Tally:
    shares, total = defaultdict[str, float](float), sum(weights.values())
    for words, weight in weights.items():
        for word in set(words[part]):
            shares[word] += weight / total
    return shares


def _count(texts: Iterable[str]) -> Counter[str]:
    return Counter(chain.from_iterable(map(split_words, texts)))


def _in_code(question: Question, body: list[int]) -> list[Tally]:
    path, source, name, _ = question
    tokens, gaps = source.tokens, source.gaps
    roles = {token: bound.role for token in body if (bound := source.name_at.get(token))}
    start, end = source.offsets[name.definition], source.offsets[max([name.definition, *body])]
    own = name.text.split(":")
    texts = (
        {tokens[token] for token in body},
        [tokens[token] for token in roles if roles[token] is Role.PARAMETER],
        [tokens[token] for token in roles if roles[token] is Role.LOCAL],
        [tokens[token] for token in body if gaps[token + 1].startswith("(")],
        [tokens[token] for token in body if gaps[token + 1].partition(" ")[0] == "="],
        [tokens[token] for token in body[-4:]],
        [text for text in identifiers_in(source.code[start:end].decode()) if text not in own],
        [text for text in identifiers_in(name.summary)[:_SUMMARY_WORDS] if text not in own],
        [source.title(path)],
        [folder_of(path)],
        [name.parent.text] if name.parent else [],
    )
    return list(map(_count, texts))


def _in_project(census: Census, name: Name, words: list[str]) -> list[Tally]:
    """How many different names have each word, apart from this name if it has no namesake."""
    own = split_words(name.text)
    of_definitions = own if census.definitions[own] == 1 else ()
    of_all = own if len(census.rows_by_words.get(own, ())) == 1 else ()
    return [
        {word: len(census.names_with.get(word, ())) - of_all.count(word) for word in words},
        *(
            {word: counts[word] - (word in of_definitions[part]) for word in words}
            for part, counts in zip(PARTS, census.words_of_definitions, strict=True)
        ),
    ]


class _File:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.words = _count(source.tokens)
        self.places: dict[str, list[int]] = defaultdict(list)
        for token, text in enumerate(source.tokens):
            self.places[text].append(token)

    def body_of(self, name: Name) -> list[int]:
        tokens = range(name.definition, name.end)[:_MOST_TOKENS]
        return [token for token in tokens if self._source.tokens[token] != name.text]

    def around(self, name: Name) -> list[Tally]:
        """In the definitions beside this one, and where it is called."""
        tokens, peers = self._source.tokens, self._peers(name, _PEERS)
        before, after = set[str](), set[str]()
        places = self.places[name.text][:_MOST_TOKENS]
        for call in [at for at in places if not name.definition <= at < name.end][:_MOST_CALLS]:
            statement = self._source.statement_at(call)
            before.update(tokens[max(statement.start, call - 3) : call])
            after.update(tokens[call : min(statement.stop, call + 4)])
        return [
            _shares(Counter(map(split_words, peers))),
            _count(self._peers(name, 1)),
            _count(before - {name.text}),
            _count(after - {name.text}),
        ]

    def length_of_peers(self, name: Name) -> float:
        lengths = [len(split_words(text)) for text in self._peers(name, _PEERS)]
        return (sum(lengths) + 2.5) / (len(lengths) + 1)

    def _peers(self, name: Name, reach: int) -> list[str]:
        return [peer.text for peer in self._source.peers_of(name, reach) if peer.text != name.text]


_file_of = lru_cache(maxsize=1)(_File)

"""The parts of a rule.

A finding is low agreement plus a reason that the reader can check. So a rule first looks for a
reason in the text, which is cheap, and raises a Suspicion. If the network's scores bear that out,
the name gets a full prediction, and the rule makes its Claim. A calibrated filter then decides.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING

from naming_lint.encoding.lexicon import Lexicon
from naming_lint.languages.source import Freedom, Name, Source
from naming_lint.languages.words import Words, replace_word, split_words
from naming_lint.scoring.census import Census

if TYPE_CHECKING:
    from naming_lint.scoring.predictor import Prediction

_MOST_STATEMENTS = 12
_MOST_TOKENS = 400


@dataclass(eq=False)
class Subject:
    """A name under a spelling: its own, or a suggestion that is being tried."""

    path: str
    source: Source
    name: Name
    words: Words
    census: Census
    lexicon: Lexicon
    is_test: bool
    find_earlier: Callable[[], Subject] | None = None
    """Gives the same name in the version before a change."""

    @cached_property
    def freedom(self) -> Freedom:
        return self.source.freedom(self.name, self.census)

    @property
    def is_free(self) -> bool:
        return self.freedom is Freedom.FREE

    def spell(self, words: Words) -> str:
        """A name that differs in one word of several keeps the rest as the author wrote it."""
        name = self.name
        spell = partial(self.source.spell, name, camel_case=self.census.prefers_camel_case(name))
        usual, respelled = spell(words), replace_word(name.text, words)
        if respelled is None or len(words) == 1:
            return usual
        # The language knows the case of the new word, as in Go's `userID`.
        is_usual = spell(split_words(name.text)) == name.text
        return usual if is_usual and usual.lower() == respelled.lower() else respelled

    @cached_property
    def namesakes(self) -> int:
        """How many of the project's other names are spelled with these words."""
        return max(self.census.count(self.words) - (split_words(self.name.text) == self.words), 0)

    def with_word(self, position: int, word: str) -> Words:
        return (*self.words[:position], word, *self.words[position + 1 :])

    @cached_property
    def life(self) -> int:
        """The most lines that lie between giving the name a value and using that value."""
        line_of, assignments = self.source.line_of, set(self.name.assignments)
        born, longest = self.name.occurrences[0], 0
        for token in self.name.occurrences:
            if token in assignments:
                born = token
            else:
                longest = max(longest, line_of(token) - line_of(born))
        return longest + 1

    @cached_property
    def origin(self) -> list[Words]:
        """What a variable's value is made from, or a function's or class's code."""
        name = self.name
        if name.role.has_body:
            return self._texts([range(name.definition, name.end)])
        return self._texts(
            self.source.values_of(name) or [self.source.statement_at(name.definition)]
        )

    @cached_property
    def context(self) -> list[Words]:
        """The origin, and the other code and names around the name's occurrences."""
        name = self.name
        tokens = [name.definition, *name.occurrences[:_MOST_STATEMENTS]]
        around = self._texts(dict.fromkeys(map(self.source.statement_at, tokens)))
        summary = name.summary[:300]
        if len(split_words(name.text)) > 1:
            summary = summary.replace(name.text, "")
        labels = [summary, name.parent.text if name.parent else ""]
        return list(dict.fromkeys([*self.origin, *around, *filter(None, map(split_words, labels))]))

    @cached_property
    def origin_words(self) -> set[str]:
        return {word for words in self.origin for word in words}

    @cached_property
    def context_words(self) -> set[str]:
        return {word for words in self.context for word in words}

    def _texts(self, spans: Iterable[range]) -> list[Words]:
        source = self.source
        tokens = [token for span in spans for token in span[:_MOST_TOKENS]][:_MOST_TOKENS]
        texts = [
            source.tokens[token] for token in tokens if source.name_at.get(token) is not self.name
        ]
        return list(filter(None, map(split_words, dict.fromkeys(texts))))


@dataclass
class Claim:
    message: str
    proposals: Sequence[Words]
    """What to suggest, best first."""
    evidence: dict[str, float] = field(default_factory=dict)
    """The filter's inputs."""
    is_evident: bool = False
    """Whether the code itself shows that the first proposal is right."""


@dataclass
class Suspicion:
    conclude: Callable[[Prediction, Suspicion], Claim | None]
    rivals: Sequence[Words] = ()
    """Spellings to compare the name with."""
    margin: float = -math.inf
    """How far the best rival must lead, in log-probability."""
    ceiling: float = 0.0
    """The name's own log-probability must be below this."""
    earlier: Subject | None = None
    earlier_likelihood: float = 0.0
    """The log-probability of `earlier`, once that is scored."""

    def stands(self, words: Words, likelihoods: Mapping[Words, float]) -> bool:
        own = likelihoods[words]
        return own < self.ceiling and (
            not self.rivals or max(likelihoods[rival] for rival in self.rivals) - own >= self.margin
        )


@dataclass(frozen=True)
class Example:
    code: str
    flagged: str | None = None
    """The name that the rule reports. None if it must stay silent."""
    earlier: str | None = None
    """The committed code, for a rule that looks at changes."""


@dataclass(frozen=True)
class Rule:
    name: str
    summary: str
    explanation: str
    examples: Sequence[Example]
    suspect: Callable[[Subject], Iterator[Suspicion]]


def log_chance(prediction: Prediction, words: Words) -> float:
    return math.log(prediction.chances[words] + 1e-6)


def lead(prediction: Prediction, rival: Words, words: Words) -> float:
    """How much the network prefers the rival, in log-probability, up to a sane limit."""
    return min(prediction.likelihoods[rival] - prediction.likelihoods[words], 14)

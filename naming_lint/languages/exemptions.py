"""Recognise the names that an author cannot choose, as far as that is alike in every language."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from naming_lint.languages.source import Freedom, Name, Outline, Role, Source, Surroundings

UNKNOWN_BASE = "?"


class Ancestry(NamedTuple):
    members: set[str]
    """Of all known ancestors."""
    unknown: list[str]
    """The ancestors that the nearby files do not define."""


class Exemptions(ABC):
    def __init__(self, source: Source, surroundings: Surroundings, broken: Sequence[Node]) -> None:
        self.source, self.surroundings, self._broken = source, surroundings, broken

    def freedom(self, name: Name) -> Freedom:
        if self._is_unused(name) or self._touches_error(name) or self._mirrors(name):
            return Freedom.DICTATED
        return self._freedom(name)

    @abstractmethod
    def _freedom(self, name: Name) -> Freedom: ...

    @abstractmethod
    def _outside_tokens(self) -> Iterable[int]:
        """Literals, keys, and the members of other objects."""

    @abstractmethod
    def _string_tokens(self) -> Iterable[int]:
        """The literals by which a name could be looked up."""

    @abstractmethod
    def _is_in_project(self, base: str) -> bool:
        """Whether the project's paths suggest that it defines an unknown base, far away."""

    def _may_override(self, name: Name, ancestry: Ancestry) -> bool:
        """Whether a method probably overrides one of an unknown ancestor.

        A framework calls the methods that it dictates, and several classes share them. The project
        calls its own, so that tells nothing where the ancestor is the project's too.
        """
        return bool(ancestry.unknown) and (
            name.text not in self.surroundings.used_members
            or self._is_shared(name, ancestry)
            or any(map(self._is_in_project, ancestry.unknown))
        )

    def _is_shared(self, name: Name, ancestry: Ancestry) -> bool:
        """Whether another class has the member too, and may have it from the same ancestor."""
        return self.surroundings.definers[name.text] > 1

    def _is_unused(self, name: Name) -> bool:
        if len(name.occurrences) > len(name.assignments) or name.role.pool is not Role.LOCAL:
            return not name.text.strip("_")
        return name.text.lower().startswith(("_", "dummy", "unused", "ignore", "junk", "trash"))

    def _mirrors(self, name: Name) -> bool:
        """As in `qty = row["qty"]`, `send(tmp=tmp)`, and a function that is looked up by name."""
        source, text = self.source, name.text
        if name.role.pool is not Role.LOCAL and text in self._strings:
            return True
        if name.role.has_body or text not in self._outside_identifiers:
            return False
        outside = self._outside_identifiers[text]
        nearby = [range(token - 1, token + 2) for token in name.occurrences]
        return any(
            _overlaps(outside, span.start, span.stop) for span in nearby + source.values_of(name)
        )

    @cached_property
    def _outside_identifiers(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for token in sorted(self._outside_tokens()):
            if token not in self.source.name_at:
                places.setdefault(self.source.tokens[token].lstrip("-"), []).append(token)
        return places

    @cached_property
    def _strings(self) -> set[str]:
        return {self.source.tokens[token] for token in self._string_tokens()}

    @cached_property
    def _broken_tokens(self) -> list[int]:
        broken = set[int]()
        for node in self._broken:
            span = self.source.tokens_between(*node.byte_range)
            broken.update(range(span.start - 1, span.stop + 1))
        return sorted(broken)

    def _touches_error(self, name: Name) -> bool:
        broken = self._broken_tokens
        return bool(broken) and any(
            _overlaps(broken, token, token + 1) for token in name.assignments
        )


def inherited(bases: Iterable[str], outlines_of: Callable[[str], Sequence[Outline]]) -> Ancestry:
    ancestry = Ancestry(set(), [])
    waiting = list(bases)
    seen = set(waiting)
    while waiting:
        outlines = outlines_of(ancestor := waiting.pop())
        if not outlines:
            ancestry.unknown.append(ancestor)
        for outline in outlines:
            ancestry.members.update(outline.members)
            waiting += [base for base in outline.bases if base not in seen]
            seen.update(outline.bases)
    return ancestry


def _overlaps(tokens: list[int], start: int, stop: int) -> bool:
    return bisect_left(tokens, start) < bisect_left(tokens, stop)

"""Project memory: the names in the project whose surroundings are most like a given name's."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from naming_lint.encoding.batches import Indexes
from naming_lint.languages.source import Name
from naming_lint.languages.words import Words, split_words
from naming_lint.scoring.census import Census, Place, group_of
from naming_lint.scoring.network import Keys

_NEIGHBOURS = 24
_LARGEST_POOL = 12_000
_SCALE = 127 * 127
_FILE = 1 << 32
"""Files are numbered this far apart, so that adding a group gives one number for both."""
_NO_GROUP = -_FILE


class Neighbour(NamedTuple):
    words: Words
    similarity: float
    place: Place


@dataclass
class Recollection:
    """What the project says about one name, apart from the name's own group."""

    neighbours: list[Neighbour]
    """The most similar first."""
    pool: Pool
    path: str
    group: int

    def count(self, words: Words) -> int:
        number = self.pool.spellings.get(words, -1)
        return self.pool.counts[number] - self.pool.only_in[self.group, number]

    def count_in_file(self, words: Words) -> int:
        pool, number = self.pool, self.pool.spellings.get(words, -1)
        return pool.in_file[pool.files[self.path], number] - pool.in_group[self.group, number]


class Pool:
    """The names of one kind, with their keys.

    Copies cast one vote. The first copy casts it, and one in another group when the first may not.
    """

    def __init__(self, census: Census, pool: int, keys: Keys) -> None:
        self._census, uses = census, census.uses
        self.files = {path: number * _FILE for number, path in enumerate(census.summaries)}
        self.spellings = {words: number for number, words in enumerate(census.rows_by_words)}
        sample = slice(None, None, 1 + len(keys) // _LARGEST_POOL)
        rows = np.flatnonzero(np.array(uses.pools) == pool)[sample]
        listed = rows.tolist()
        spellings = np.array([self.spellings[split_words(uses.texts[row])] for row in listed])
        files = np.array([self.files[census.paths[row]] for row in listed])
        groups = files + np.array(uses.groups)[rows]
        code = np.array(uses.shapes)[rows] * len(self.spellings) + spellings
        _, firsts, copies = np.unique(code, return_index=True, return_inverse=True)
        first_groups = groups[firsts][copies]
        elsewhere = np.flatnonzero(groups != first_groups)
        seconds = elsewhere[_firsts(copies[elsewhere])]
        unshared, firsts_in_file = np.delete(firsts, copies[seconds]), _firsts(files + copies)

        def tally(owners: Indexes, chosen: Indexes) -> Counter[tuple[int, int]]:
            return Counter(zip(owners[chosen].tolist(), spellings[chosen].tolist(), strict=True))

        self.counts = Counter(spellings[firsts].tolist())
        self.only_in = tally(groups, unshared)
        self.in_file, self.in_group = tally(files, firsts_in_file), tally(groups, firsts_in_file)
        voters = np.sort(np.concatenate([firsts, seconds]))
        self._rows, self._groups = rows[voters], groups[voters]
        self._stands_in_for = np.where(groups == first_groups, _NO_GROUP, first_groups)[voters]
        # Sums of these integers are exact in float32, so the order of summing cannot matter.
        self._keys = keys[sample][voters].astype(np.float32)

    def recall(self, path: str, name: Name, key: Keys) -> Recollection:
        group = self.files[path] + group_of(name)
        return Recollection(self._nearest(key, group), self, path, group)

    def _nearest(self, key: Keys, group: int) -> list[Neighbour]:
        is_first = self._stands_in_for == _NO_GROUP
        voters = np.flatnonzero(
            np.where(is_first, self._groups != group, self._stands_in_for == group)
        )
        similarities = (self._keys @ key.astype(np.float32))[voters]
        if len(voters) > _NEIGHBOURS:
            close = similarities >= np.partition(similarities, -_NEIGHBOURS)[-_NEIGHBOURS]
            voters, similarities = voters[close], similarities[close]
        order = np.argsort(-similarities, kind="stable")[:_NEIGHBOURS]
        places = map(self._census.place, self._rows[voters[order]].tolist())
        return [
            Neighbour(split_words(place.text), similarity / _SCALE, place)
            for place, similarity in zip(places, similarities[order].tolist(), strict=True)
        ]


def _firsts(values: Indexes) -> Indexes:
    """Where each value stands first."""
    return np.unique(values, return_index=True)[1]

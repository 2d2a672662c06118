"""Split a project into districts. A file's project memory is its district.

That bounds the work for a commit, whatever the repository's size, and makes a file's findings
depend on the repository's content alone.
"""

from collections.abc import Iterator, Mapping
from itertools import groupby

DISTRICT_LINES = 25_000


def weigh(content: bytes) -> int:
    """About the number of lines, whatever ends them. Very long lines count as several."""
    return max(content.count(b"\n") or content.count(b"\r"), len(content) // 400)


def partition(weights: Mapping[str, int]) -> list[list[str]]:
    """Neighbouring files and folders join up. A folder is split only if it is too large alone."""
    districts: list[list[str]] = []
    room = 0
    for paths in _blocks(sorted(weights), weights, 0):
        weight = sum(map(weights.__getitem__, paths))
        if not districts or weight > room:
            districts.append([])
            room = DISTRICT_LINES
        districts[-1] += paths
        room -= weight
    return districts


def _blocks(paths: list[str], weights: Mapping[str, int], depth: int) -> Iterator[list[str]]:
    if len(paths) == 1 or sum(map(weights.__getitem__, paths)) <= DISTRICT_LINES:
        yield paths
        return
    for _, group in groupby(paths, lambda path: path.split("/")[depth]):
        yield from _blocks(list(group), weights, depth + 1)

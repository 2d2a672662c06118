"""The memory keys of a district's names. After an edit, only changed contexts are encoded."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from naming_lint.encoding.contexts import Contexts
from naming_lint.encoding.fingerprints import FINGERPRINT_BYTES, fingerprints
from naming_lint.scoring.network import KEY_BYTES, Keys

if TYPE_CHECKING:
    from naming_lint.analysis.district import District


def keys_in(district: District, pool: int) -> Keys:
    """For the names of one pool, in the order of the census.

    A file's cache entry holds its digest, then a row for each name: a fingerprint and a key.
    """
    predictor, digests, cache = district.model.predictor, district.files.digests, district.cache
    paths = [path for path, each in district.census.summaries.items() if pool in each.uses.pools]
    tables: dict[str, bytes] = {}
    outdated: dict[str, list[bytes]] = {}
    known: dict[bytes, bytes] = {}
    asked: list[bytes] = []

    def unknown_contexts() -> Iterator[Contexts]:
        for path in paths:
            digest, _, table = (cache.get(f"keys {pool} {path}", "") or b"").partition(b" ")
            if digest == digests[path].encode():
                tables[path] = table
                continue
            known.update(_by_fingerprint(table))
            source = district.source(path)
            names = [name for name in source.names if name.role.pool == pool]
            contexts = predictor.contexts(source, path, names)
            outdated[path] = fingerprints(contexts)
            if rows := [row for row, each in enumerate(outdated[path]) if each not in known]:
                asked.extend(outdated[path][row] for row in rows)
                yield contexts.only(np.array(rows))

    fresh = [key.tobytes() for keys in predictor.keys(unknown_contexts()) for key in keys]
    known.update(zip(asked, fresh, strict=True))
    for path, prints in outdated.items():
        tables[path] = b"".join(each + known[each] for each in prints)
        cache.put(f"keys {pool} {path}", "", b"%b %b" % (digests[path].encode(), tables[path]))
    rows = np.frombuffer(b"".join(tables[path] for path in paths), np.int8)
    return rows.reshape(-1, FINGERPRINT_BYTES + KEY_BYTES)[:, FINGERPRINT_BYTES:]


def _by_fingerprint(table: bytes) -> Iterator[tuple[bytes, bytes]]:
    for start in range(0, len(table), FINGERPRINT_BYTES + KEY_BYTES):
        middle = start + FINGERPRINT_BYTES
        yield table[start:middle], table[middle : middle + KEY_BYTES]

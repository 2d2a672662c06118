"""Recognise a name's context again, wherever it has moved to in its file."""

from hashlib import blake2b
from itertools import pairwise

import numpy as np

from naming_lint.encoding import contexts as columns
from naming_lint.encoding.contexts import Contexts

FINGERPRINT_BYTES = 16


def fingerprints(contexts: Contexts) -> list[bytes]:
    """Names with equal fingerprints give the network equal inputs."""
    steps, starts = contexts.steps, contexts.passages
    bounds = [*starts.tolist(), len(steps)]
    owners = steps[:, columns.OWNER]
    last_owners = np.maximum.reduceat(owners, starts)
    content = np.column_stack(
        [
            contexts.spellings[steps[:, columns.SPELLING]],
            contexts.gaps[steps[:, columns.GAP_BEFORE]],
            contexts.gaps[steps[:, columns.GAP_AFTER]],
            steps[:, columns.MASK],
            np.where(owners < 0, 1, owners - np.repeat(last_owners, np.diff(bounds))),
        ]
    )
    digests = b"".join(_digest(content[start:end].tobytes()) for start, end in pairwise(bounds))
    passages = np.frombuffer(digests, np.int32).reshape(len(starts), -1)

    anchors = contexts.anchors
    passage = np.searchsorted(starts, anchors, side="right") - 1
    views = np.dstack([passages[passage], anchors - starts[passage]])
    views[anchors < 0] = -1
    rows = np.column_stack([views.reshape(len(anchors), -1), contexts.roles])
    return [_digest(row.tobytes()) for row in rows]


def _digest(content: bytes) -> bytes:
    return blake2b(content, digest_size=FINGERPRINT_BYTES).digest()

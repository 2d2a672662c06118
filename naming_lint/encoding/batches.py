"""Cut the network's inputs for some names out of their contexts.

Passages are packed into rows of one length, with a step between them that clears the LSTM. Every
name looks at the same number of steps. So no sum in the network has a length that depends on the
batch, and a name scores the same in any company.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from naming_lint.encoding import contexts as columns
from naming_lint.encoding.contexts import PIECES_BEFORE, Contexts, Ints
from naming_lint.encoding.vocabulary import PAD
from naming_lint.languages.source import Role

ROW_LENGTH = 128
SLOTS = 64

Indexes = NDArray[np.int64]

# The steps that a name looks at: first and last offset from each of its anchors.
_VARIABLE_VIEW = [(0, 7), (-6, 13), (-4, 4), (-4, 4), (-4, 4), (-4, 4)]
_DEFINITION_VIEW = [(0, 17), (-2, 25), (-7, 0), (-2, 2), (-2, 2)]
_SLOT_ANCHORS, _SLOT_OFFSETS = np.array(
    [
        [(n, offset) for n, (first, last) in enumerate(view) for offset in range(first, last + 1)]
        for view in (_VARIABLE_VIEW, _DEFINITION_VIEW)
    ]
).transpose(2, 0, 1)


class Batch(NamedTuple):
    spellings: Indexes
    """[steps, SPELLING_WIDTH] words. Step 0 is blank."""
    marks: Indexes
    """[steps, marks] for the gaps on both sides, and the mask."""
    visible: NDArray[np.float32]
    """[steps, 1], 0 where the LSTM may not see the spelling."""
    rows: Indexes
    """[ROW_LENGTH, rows] steps in the order that the LSTM reads them; 0 clears its state."""
    places: Indexes
    """[steps], where each step is in the flattened rows."""
    slots: Indexes
    """[names, SLOTS] steps to look at. The second copy of the steps is without spellings."""
    anchors: Indexes
    """[names, ANCHORS]"""
    roles: Indexes
    """[names]"""

    def copyable(self) -> Indexes:
        """[names, SLOTS, SPELLING_WIDTH] words that each name may be built from."""
        return self.spellings[np.where(self.slots < len(self.spellings), self.slots, PAD)]


def cut_batch(contexts: Contexts, names: Indexes) -> Batch:
    roles = contexts.roles[names].astype(np.int64)
    view = (roles >= Role.METHOD).astype(np.intp)
    anchors = contexts.anchors[names]
    passage = np.searchsorted(contexts.passages, anchors, side="right") - 1
    following = np.minimum(passage + 1, len(contexts.passages) - 1)
    starts = contexts.passages[passage]
    ends = np.where(following > passage, contexts.passages[following], len(contexts.steps))

    def per_slot(values: Ints) -> Ints:
        return np.take_along_axis(values, _SLOT_ANCHORS[view], axis=1)

    slots = per_slot(anchors) + _SLOT_OFFSETS[view]
    start, end = per_slot(starts), per_slot(ends)
    exists = (per_slot(anchors) >= 0) & (slots >= start) & (slots < end)

    # A passage that is longer than a row is read in pieces. Only the pieces in view are read.
    span = ROW_LENGTH - 1
    piece_of_slot = (slots - (slots - start) % span)[exists]
    pieces, first_slot = np.unique(piece_of_slot, return_index=True)
    lengths = np.minimum(end[exists][first_slot] - pieces, span)
    firsts = np.cumsum(lengths) - lengths
    within = np.arange(lengths.sum()) - np.repeat(firsts, lengths)
    chosen = np.repeat(pieces, lengths) + within
    steps = contexts.steps[chosen]

    cells, row_count = _pack(lengths.tolist())
    cell = np.repeat(cells, lengths) + within
    places = np.concatenate([[0], cell % ROW_LENGTH * row_count + cell // ROW_LENGTH])
    rows = np.zeros(ROW_LENGTH * row_count, np.int64)
    rows[places[1:]] = np.arange(1, len(places))

    local_slots = np.where(exists, np.searchsorted(chosen, slots) + 1, 0)
    owners = np.concatenate([[-1], steps[:, columns.OWNER]])
    is_own = owners[local_slots] == contexts.owners[names, None]
    marks = [
        contexts.gaps[steps[:, columns.GAP_BEFORE], :PIECES_BEFORE],
        contexts.gaps[steps[:, columns.GAP_AFTER], PIECES_BEFORE:],
        steps[:, columns.MASK, None],
    ]
    return Batch(
        spellings=_with_blank(contexts.spellings[steps[:, columns.SPELLING]]),
        marks=_with_blank(np.concatenate(marks, axis=1)),
        visible=(owners[:, None] < 0).astype(np.float32),
        rows=rows.reshape(ROW_LENGTH, row_count),
        places=places,
        slots=local_slots + is_own * len(places),
        anchors=np.where(anchors >= 0, np.searchsorted(chosen, anchors) + 1, 0),
        roles=roles,
    )


def _with_blank(table: Ints) -> Indexes:
    return np.concatenate([np.zeros((1, table.shape[1]), np.int64), table])


def _pack(lengths: list[int]) -> tuple[list[int], int]:
    """Fill each row with the longest pieces that fit. Gives each piece's cell, and the rows."""
    waiting: list[list[int]] = [[] for _ in range(ROW_LENGTH)]
    for piece, length in enumerate(lengths):
        waiting[length].append(piece)
    cells = [0] * len(lengths)
    row, left = 0, len(lengths)
    while left:
        used, length = 0, ROW_LENGTH - 1
        while length > 0:
            if waiting[length]:
                cells[waiting[length].pop()] = row * ROW_LENGTH + used
                used += length + 1
                left -= 1
                length = min(length, ROW_LENGTH - 1 - used)
            else:
                length -= 1
        row += 1
    return cells, max(row, 2)  # One row is multiplied by other code, which rounds differently.

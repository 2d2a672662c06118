"""Cut source into tokens and gaps, in a way that layout and comments cannot affect."""

import re
import sys
from collections.abc import Callable

from tree_sitter import Node

from naming_lint.errors import UnreadableError
from naming_lint.languages import source

STATEMENT = source.STATEMENT.encode()
BLOCK_END = source.BLOCK_END.encode()
MAX_DEPTH = 2000
"""How deeply a walker follows a syntax tree."""
sys.setrecursionlimit(max(sys.getrecursionlimit(), 5 * MAX_DEPTH))

_LONGEST_TOKEN = 200
_BETWEEN_BLOCK_ENDS = re.compile(rb"(?<=\x02) (?=\x02)")


def too_deep() -> UnreadableError:
    return UnreadableError(f"nested more than {MAX_DEPTH:,} levels deep")


def join_pieces(pieces: list[bytes]) -> str:
    """A gap, from its keywords and punctuation. The ends of several blocks are one piece."""
    return _BETWEEN_BLOCK_ENDS.sub(b"", b" ".join(pieces)).decode("latin-1")


class Stream:
    """Collects tokens in source order. Whatever lies between two of them is a gap."""

    def __init__(self, code: bytes, normalise: Callable[[bytes], str]) -> None:
        self.code = code
        self.tokens: list[str] = []
        self.offsets: list[int] = []
        self.gaps: list[str] = []
        self.literals: list[int] = []
        self._normalise = normalise
        self.position = 0
        self._pending: list[bytes] = []

    def identifier(self, node: Node) -> int:
        start, end = node.byte_range
        return self.add(start, end, self.code[start:end].decode())

    def literal(self, start: int, end: int) -> None:
        text = self.code[start:end].decode(errors="replace")[:_LONGEST_TOKEN]
        self.literals.append(self.add(start, end, text))

    def add(self, start: int, end: int, text: str) -> int:
        gap = self.code[self.position : start]
        if self._pending:
            gap, self._pending = b"".join([*self._pending, gap]), []
        self.gaps.append(self._normalise(gap))
        self.tokens.append(text)
        self.offsets.append(start)
        self.position = end
        return len(self.tokens) - 1

    def replace(self, start: int, end: int, marker: bytes) -> None:
        """Put a marker in the gap in place of some source, which may be none."""
        if start > self.position:
            self._pending.append(self.code[self.position : start])
        self._pending.append(marker)
        self.position = max(end, self.position)

    def finish(self) -> None:
        """The last gap has no token after it."""
        self.add(len(self.code), len(self.code), "")
        del self.tokens[-1], self.offsets[-1]

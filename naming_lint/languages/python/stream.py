"""Cut Python source into tokens and gaps, in a way that layout and comments cannot affect."""

from __future__ import annotations

import re
from functools import lru_cache

from tree_sitter import Node

from naming_lint.languages import source

STATEMENT = source.STATEMENT.encode()
BLOCK_END = b"\x02"
_LONGEST_TOKEN = 200
_NOISE = re.compile(rb"#[^\n\x01\x02]*|\\\n")
_QUOTES = re.compile(rb"'''|\"\"\"|'")
_BETWEEN_BLOCK_ENDS = re.compile(rb"(?<=\x02) (?=\x02)")
_PIECE = re.compile(rb"[A-Za-z]+|->|\*\*|//|[-+*/|&:=!<>]=|\.\.\.|\x02+|\S")


@lru_cache(maxsize=1 << 15)
def _normalise(gap: bytes) -> str:
    pieces = _PIECE.findall(_QUOTES.sub(b'"', _NOISE.sub(b"", gap)))
    return _BETWEEN_BLOCK_ENDS.sub(b"", b" ".join(pieces)).decode("latin-1")


class Stream:
    """Collects tokens in source order. Whatever lies between two of them is a gap."""

    def __init__(self, code: bytes) -> None:
        self.code = code
        self.tokens: list[str] = []
        self.offsets: list[int] = []
        self.gaps: list[str] = []
        self.literals: list[int] = []
        self._position = 0
        self._pending: list[bytes] = []

    def identifier(self, node: Node) -> int:
        start, end = node.byte_range
        self._add(start, end, self.code[start:end].decode())
        return len(self.tokens) - 1

    def literal(self, node: Node) -> None:
        start, end = node.byte_range
        self.literals.append(len(self.tokens))
        self._add(start, end, self.code[start:end].decode()[:_LONGEST_TOKEN])

    def replace(self, start: int, end: int, marker: bytes) -> None:
        """Put a marker in the gap in place of some source, which may be none."""
        if start > self._position:
            self._pending.append(self.code[self._position : start])
        self._pending.append(marker)
        self._position = max(end, self._position)

    def finish(self) -> None:
        self.gaps.append(self._gap(len(self.code)))

    def _add(self, start: int, end: int, text: str) -> None:
        self.gaps.append(self._gap(start))
        self.tokens.append(text)
        self.offsets.append(start)
        self._position = end

    def _gap(self, end: int) -> str:
        gap = self.code[self._position : end]
        if self._pending:
            gap = b"".join(self._pending) + gap
            self._pending.clear()
        return _normalise(gap)

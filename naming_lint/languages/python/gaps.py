"""Reduce what stands between two Python tokens to its keywords and punctuation."""

import re
from functools import lru_cache

from naming_lint.languages.stream import join_pieces

_NOISE = re.compile(rb"#[^\n\x01\x02]*|\\\n")
_QUOTES = re.compile(rb"'''|\"\"\"|'")
_PIECE = re.compile(rb"[A-Za-z]+|->|\*\*|//|[-+*/|&:=!<>]=|\.\.\.|\x02+|\S")


@lru_cache(maxsize=1 << 15)
def normalise(gap: bytes) -> str:
    return join_pieces(_PIECE.findall(_QUOTES.sub(b'"', _NOISE.sub(b"", gap))))

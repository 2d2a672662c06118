"""Join words into identifiers."""

import re
from collections.abc import Sequence

_DIMENSIONS = re.compile(r"([123])_d(?![^_])")


def snake_case_of(words: Sequence[str]) -> str:
    text = words[0] + "".join(word if word.isdigit() else f"_{word}" for word in words[1:])
    return _DIMENSIONS.sub(r"_\1d", text)


def pascal_case_of(words: Sequence[str]) -> str:
    return "".join(word.capitalize() for word in words)


def camel_case_of(words: Sequence[str]) -> str:
    return words[0] + pascal_case_of(words[1:])

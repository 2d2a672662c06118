"""Present both of Pharo's file formats to the Tonel grammar, without moving any name."""

import re
from typing import NamedTuple

_METHOD_FILE = re.compile(r"([^/]+)\.(?:class|extension|trait)/(instance|class)/[^/]+$")
_PATTERN = re.compile(rb"\s*(?:\w+:\s*\w+(?:\s+\w+:(?!=)\s*\w+)*|[-+*/\\~<>=@,%|&?!]+\s*\w+|\w+)\s")
_TONEL = re.compile(rb"(?m)^(?:Class|Trait|Extension)\s*\{")
_PREAMBLE = b"Extension { #name : #X } X >>\n"
_CLASS_SIDE = re.compile(rb"(?m)^(\w+ class)Side(?= >>)")


class MethodFile(NamedTuple):
    """FileTree keeps each method in a file, under a folder that is named after its class."""

    class_name: str
    is_class_side: bool
    protocol: str


def method_file(path: str, text: str) -> MethodFile | None:
    found = _METHOD_FILE.search(path)
    return MethodFile(found[1], found[2] == "class", text.partition("\n")[0]) if found else None


def as_tonel(code: bytes, is_method_file: bool) -> tuple[bytes, bytes]:
    """The code to report on, and the same bytes as the grammar needs them.

    Both are empty for the other languages whose files end in `.st`.
    """
    if not is_method_file:
        return (code, _CLASS_SIDE.sub(rb"\1    ", code)) if _TONEL.search(code) else (b"", b"")
    code = _PREAMBLE + code.partition(b"\n")[2]  # In place of the method's protocol.
    pattern = _PATTERN.match(code, len(_PREAMBLE))
    if pattern is None:
        return b"", b""
    return code, code[: pattern.end() - 1] + b"[" + code[pattern.end() :] + b"]"

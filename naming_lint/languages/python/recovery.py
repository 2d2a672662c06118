"""Keep a syntax error from swallowing the definitions after it."""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise

from tree_sitter import Node, Parser, Tree

_DEFINITION = re.compile(
    rb"^(?:[ \t]*@.*\n){0,20}([ \t]*)(?:async[ \t]+)?(def|class)[ \t]+\w", re.MULTILINE
)
_TYPE_PARAMETER_DEFAULTS = re.compile(
    rb"^[ \t]*(?:async[ \t]+)?(?:def|class|type)[ \t]+\w+\[(?:[^\[\]]|\[[^\[\]]*\]){0,500}\]",
    re.MULTILINE,
)
_LAZY_IMPORT = re.compile(rb"^([ \t]*)lazy[ \t]+(?=import|from)", re.MULTILINE)


def parse_around_errors(parser: Parser, code: bytes) -> tuple[bytes, Tree]:
    """The tree, and the code that it was made from: broken definitions are emptied."""
    tree = parser.parse(code)
    if not tree.root_node.has_error:
        return code, tree
    # Valid syntax that is newer than the grammar.
    readable = _TYPE_PARAMETER_DEFAULTS.sub(lambda match: match[0].replace(b"=", b"|"), code)
    readable = _LAZY_IMPORT.sub(rb"\1", readable)
    tree = parser.parse(readable)
    headers = {match.start(): match for match in _DEFINITION.finditer(readable)}
    cuts = sorted({0, *headers, len(readable)})
    suspects: set[int] = set()
    for error in _errors(tree.root_node):
        first, last = bisect_right(cuts, error.start_byte) - 1, bisect_left(cuts, error.end_byte)
        suspects.update(range(first - 1, last + 1))
    parts = []
    for number, (start, end) in enumerate(pairwise(cuts)):
        part = readable[start:end]
        if number in suspects and _swallows(parser, part):
            kept = _intact_start(parser, part, headers.get(start))
            part = kept + b"\n" * (part.count(b"\n") - kept.count(b"\n"))
        parts.append(part)
    repaired = b"".join(parts)
    return repaired, tree if repaired == readable else parser.parse(repaired)


def _intact_start(parser: Parser, part: bytes, header: re.Match[bytes] | None) -> bytes:
    """The whole statements before the broken one, or else an empty definition."""
    indent = len(header[1]) if header else 0
    statements = re.finditer(rb"(?m)^[ \t]{0,%d}\w" % indent, part)
    ends = [
        match.start() for match in statements if match.start() >= len(header[0] if header else b"")
    ]
    clean = bisect_left(ends, True, key=lambda end: parser.parse(part[:end]).root_node.has_error)
    if clean:
        return part[: ends[clean - 1]]
    return header[1] + header[2] + b" _(_):" if header else b""


def _swallows(parser: Parser, part: bytes) -> bool:
    """Whether a definition that follows this code is lost, or the error runs over many lines."""
    root = parser.parse(part + b"\ndef _(): pass\n").root_node
    if not root.has_error:
        return False
    last = root.named_children[-1] if root.named_child_count else root
    is_intact = last.type == "function_definition" and last.start_byte > len(part)
    return not is_intact or any(
        error.end_point.row > error.start_point.row for error in _errors(root)
    )


def _errors(root: Node) -> list[Node]:
    errors, waiting = [], [root]
    while waiting:
        node = waiting.pop()
        if node.is_error or node.is_missing:
            errors.append(node)
        else:
            waiting += [child for child in node.children if child.has_error]
    return errors

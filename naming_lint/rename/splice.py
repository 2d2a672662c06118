"""Replace names in a file's bytes. Printing a syntax tree instead could disturb other bytes."""

import codecs
import tokenize
from collections import defaultdict
from collections.abc import Iterable

from naming_lint.rename.bindings import Occurrence
from naming_lint.rename.request import RefusedError


def splice(content: bytes, text: str, edits: Iterable[tuple[Occurrence, str]]) -> bytes:
    """`text` is the decoded `content`, in which the occurrences were found."""
    body = content.removeprefix(codecs.BOM_UTF8)
    lines = body.splitlines(keepends=True)
    encoding, _ = tokenize.detect_encoding(iter(lines).__next__)
    text_lines = text.split("\n")
    by_line = defaultdict(list)
    for occurrence, new in edits:
        by_line[occurrence.line - 1].append((occurrence.column - 1, occurrence.spelling, new))
    try:
        for index, line_edits in by_line.items():
            lines[index] = _splice_line(lines[index], text_lines[index], line_edits, encoding)
    except UnicodeEncodeError as error:
        raise RefusedError(f"the file's encoding, {encoding}, cannot hold the new name") from error
    return content[: len(content) - len(body)] + b"".join(lines)


def _splice_line(line: bytes, text: str, edits: list[tuple[int, str, str]], encoding: str) -> bytes:
    pieces = []
    bytes_done = characters_done = 0
    for column, old, new in sorted(edits):
        start = bytes_done + len(text[characters_done:column].encode(encoding))
        old_bytes = old.encode(encoding)
        if not line.startswith(old_bytes, start):
            raise RefusedError("one of its uses could not be located in the file's bytes")
        pieces += [line[bytes_done:start], new.encode(encoding)]
        bytes_done, characters_done = start + len(old_bytes), column + len(old)
    return b"".join([*pieces, line[bytes_done:]])

"""A rename as a unified diff."""

import io
import os
import re
import sys

from naming_lint.terminal import printable

_CONTEXT = 3
_NEEDS_QUOTING = re.compile(rb'[\x00-\x1f"\\\x7f]')


def unified_diff(before: bytes, after: bytes, path: str) -> bytes:
    """A rename adds and removes no line, so lines are compared in pairs, in linear time."""
    old, new = io.BytesIO(before).readlines(), io.BytesIO(after).readlines()
    hunks: list[list[range]] = []
    for index in (index for index, line in enumerate(old) if line != new[index]):
        if not hunks or index - hunks[-1][-1].stop > 2 * _CONTEXT:
            hunks.append([])
        runs = hunks[-1]
        start = runs.pop().start if runs and runs[-1].stop == index else index
        runs.append(range(start, index + 1))
    if not hunks:
        return b""
    pieces = [b"--- %b\n+++ %b\n" % (_header_path(f"a/{path}"), _header_path(f"b/{path}"))]
    for runs in hunks:
        done, stop = max(runs[0].start - _CONTEXT, 0), min(runs[-1].stop + _CONTEXT, len(old))
        pieces.append(b"@@ -%d,%d +%d,%d @@\n" % ((done + 1, stop - done) * 2))
        for run in runs:
            pieces += _marked(b" ", old[done : run.start])
            pieces += _marked(b"-", old[run.start : run.stop])
            pieces += _marked(b"+", new[run.start : run.stop])
            done = run.stop
        pieces += _marked(b" ", old[done:stop])
    return b"".join(pieces)


def print_patch(patch: bytes) -> None:
    """A pipe or a file gets the exact bytes. A terminal gets control characters as escapes."""
    if sys.stdout.isatty():
        for line in io.BytesIO(patch):
            print(printable(line.rstrip(b"\r\n").decode(errors="backslashreplace").expandtabs()))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(patch)
        sys.stdout.buffer.flush()


def _marked(mark: bytes, lines: list[bytes]) -> list[bytes]:
    return [
        mark + line + (b"" if line.endswith(b"\n") else b"\n\\ No newline at end of file\n")
        for line in lines
    ]


def _header_path(path: str) -> bytes:
    """As git writes it."""
    name = os.fsencode(path)
    if _NEEDS_QUOTING.search(name):
        return b'"%b"' % _NEEDS_QUOTING.sub(lambda found: b"\\%03o" % ord(found[0]), name)
    return name + b"\t" if b" " in name else name

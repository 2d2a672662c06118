"""For people: the reason, the source line with the name marked, and the suggestions."""

import os
import shutil
import sys
from collections.abc import Iterator
from functools import partial

import click

from naming_lint.findings import Finding, Report
from naming_lint.reports.common import offered, place, summary
from naming_lint.terminal import printable

_mark, _gutter = partial(click.style, fg="yellow", bold=True), partial(click.style, fg="blue")
_CUT = "..."


def write(report: Report) -> None:
    is_terminal = bool(os.environ.get("FORCE_COLOR")) or sys.stdout.isatty()
    in_colour = is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    width = shutil.get_terminal_size().columns if is_terminal else sys.maxsize
    pieces = (piece for finding in report.findings for piece in _pieces(finding, width))
    click.echo("".join(pieces) + summary(report), sys.stdout, color=in_colour)


def _pieces(finding: Finding, width: int) -> Iterator[str]:
    from rich.cells import cell_len

    margin = " " * len(f"  {finding.line}")
    before, name, after = _source_line(finding, width - len(f"{margin} | "))
    yield click.style(printable(f"{place(finding)}: "), bold=True)
    yield _mark(finding.rule) + printable(f": {finding.message}")
    yield "\n" + _gutter(f"  {finding.line} | ") + before + _mark(name) + after
    yield "\n" + _gutter(f"{margin} | ") + " " * cell_len(before) + _mark("^" * cell_len(name))
    if names := offered(finding):
        yield " try " + click.style(printable(", ".join(names)), fg="green", bold=True)
    yield "\n\n"


def _source_line(finding: Finding, room: int) -> tuple[str, str, str]:
    """The name and what stands on each side of it, exactly as they will be shown."""
    from rich.cells import cell_len, set_cell_size

    line, start = finding.excerpt, finding.excerpt_column - 1
    end, encoding = start + len(finding.name), sys.stdout.encoding or "utf-8"
    before, name, after = (
        printable(part.replace("\t", "    ")).encode(encoding, "backslashreplace").decode(encoding)
        for part in (line[:start].lstrip(), line[start:end], line[end:].rstrip())
    )
    if cell_len(before + name + after) > room:
        # A wrapped line would part the name from its mark.
        if cell_len(before) > room // 2:
            before = _CUT + set_cell_size(before[::-1], max(room // 2 - len(_CUT), 0))[::-1]
        left = room - cell_len(before + name)
        if cell_len(after) > left:
            after = set_cell_size(after, max(left - len(_CUT), 0)) + _CUT
    return before, name, after

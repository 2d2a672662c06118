"""For people: the reason, the source line with the name marked, and the suggestions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from naming_lint.findings import Finding, Report
from naming_lint.reports.common import offered, place, summary
from naming_lint.terminal import printable

if TYPE_CHECKING:
    from rich.console import Console

_MARK, _GUTTER = "bold yellow", "blue"
_CUT = "..."


def write(report: Report) -> None:
    if report.findings:
        _print_findings(report.findings)
    print(summary(report))


def _print_findings(findings: Sequence[Finding]) -> None:
    """Ready-made segments are never read as markup, and skip rich's slow layout."""
    from rich.console import Console
    from rich.segment import Segment, Segments

    console = Console()
    segments = [
        Segment(text, console.get_style(style) if style else None)
        for finding in findings
        for text, style in _pieces(finding, console)
    ]
    console.print(Segments(segments), crop=False, end="")


def _pieces(finding: Finding, console: Console) -> Iterator[tuple[str, str]]:
    """Stretches of text, each with its style."""
    from rich.cells import cell_len

    margin = " " * len(f"  {finding.line}")
    before, name, after = _source_line(finding, console, console.width - len(f"{margin} | "))
    yield printable(f"{place(finding)}: "), "bold"
    yield finding.rule, _MARK
    yield printable(f": {finding.message}"), ""
    yield f"\n  {finding.line} | ", _GUTTER
    yield from ((before, ""), (name, _MARK), (after, ""))
    yield f"\n{margin} | {' ' * cell_len(before)}", _GUTTER
    yield "^" * cell_len(name), _MARK
    if names := offered(finding):
        yield " try ", ""
        yield printable(", ".join(names)), "bold green"
    yield "\n\n", ""


def _source_line(finding: Finding, console: Console, room: int) -> tuple[str, str, str]:
    """The name and what stands on each side of it, exactly as they will be shown."""
    from rich.cells import cell_len, set_cell_size

    line, start = finding.excerpt, finding.excerpt_column - 1
    end = start + len(finding.name)
    before, name, after = (
        printable(part.replace("\t", "    "))
        .encode(console.encoding, "backslashreplace")
        .decode(console.encoding)
        for part in (line[:start].lstrip(), line[start:end], line[end:].rstrip())
    )
    if console.is_terminal and cell_len(before + name + after) > room:
        # A wrapped line would part the name from its mark.
        if cell_len(before) > room // 2:
            before = _CUT + set_cell_size(before[::-1], max(room // 2 - len(_CUT), 0))[::-1]
        left = room - cell_len(before + name)
        if cell_len(after) > left:
            after = set_cell_size(after, max(left - len(_CUT), 0)) + _CUT
    return before, name, after

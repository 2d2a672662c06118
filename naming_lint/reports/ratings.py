"""The output of `suggest`."""

from collections.abc import Sequence

from naming_lint.findings import Rating
from naming_lint.reports.json import write_rows
from naming_lint.terminal import printable


def write_ratings(ratings: Sequence[Rating], output_format: str) -> None:
    if output_format == "json":
        write_rows(ratings)
        return
    for each in ratings:
        place = f"{each.path}:{each.line}:{each.column}"
        verdict = f"{each.agreement:.2f}  {', '.join(each.suggestions)}"
        print(printable(f"{place}: {each.kind} {each.name}  {verdict}"))

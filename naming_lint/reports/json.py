"""One JSON array, with a row on each line."""

import json
from collections.abc import Iterable

from naming_lint.findings import Rating, Report


def write(report: Report) -> None:
    write_rows(report.findings)


def write_rows(ratings: Iterable[Rating]) -> None:
    rows = ",\n".join(json.dumps(rating.row()) for rating in ratings)
    print(f"[\n{rows}\n]" if rows else "[]")

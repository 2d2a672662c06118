"""One module per output format. Each has `write(report)`, which prints to standard output."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from naming_lint.findings import Report

FORMATS = ("text", "concise", "json", "github", "sarif", "gitlab")


def write_report(report: Report, output_format: str) -> None:
    import_module(f"{__name__}.{output_format}").write(report)

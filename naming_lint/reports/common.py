"""Wording and ordering that several formats share."""

import sys
from collections.abc import Sequence

from naming_lint.findings import Finding, Report
from naming_lint.terminal import printable

_SUGGESTIONS = 3


def place(finding: Finding) -> str:
    return f"{finding.path}:{finding.line}:{finding.column}"


def offered(finding: Finding) -> list[str]:
    return finding.suggestions[:_SUGGESTIONS]


def advice(finding: Finding) -> str:
    """The reason, then the suggestions."""
    names = ", ".join(f"`{name}`" for name in offered(finding))
    return f"{finding.message}. Try {names}." if names else f"{finding.message}."


def one_line(finding: Finding) -> str:
    """Safe to print."""
    return printable(f"{place(finding)}: {finding.rule}: {advice(finding)}")


def most_confident_first(findings: Sequence[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: -finding.confidence)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def summary(report: Report) -> str:
    findings = counted(len(report.findings), "finding") if report.findings else "No findings"
    parts = [f"{findings}, {counted(report.checked, 'file')} checked"]
    if report.skipped:
        parts.append(f"{len(report.skipped):,} skipped")
    if report.baselined:
        parts.append(f"{counted(report.baselined, 'name')} in the baseline")
    return ", ".join(parts) + "."


def print_summary_aside(report: Report) -> None:
    """On standard error, and after the results where both streams go to one log."""
    sys.stdout.flush()
    print(summary(report), file=sys.stderr)

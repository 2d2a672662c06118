"""GitHub Actions: annotations for the most confident findings, and all in the job summary."""

import os
import re
import sys
from pathlib import Path

from naming_lint.findings import Finding, Report
from naming_lint.reports.common import (
    advice,
    counted,
    most_confident_first,
    one_line,
    place,
    print_summary_aside,
    summary,
)
from naming_lint.reports.locations import from_repository_root
from naming_lint.terminal import printable

_ANNOTATIONS = 10
"""GitHub drops any more from one step."""
_SUMMARY_BYTES = (1 << 20) - 1000
"""GitHub rejects a summary over 1 MiB. The rest is for the heading and the last line."""

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})
_NAME_OR_MARKUP = re.compile(r"((?<!`)`\w+`(?!`))|[!-+\-/:-@\[-`{-~]|\.(?=\w)")


def write(report: Report) -> None:
    report = from_repository_root(report)
    findings = most_confident_first(report.findings)
    for finding in findings[:_ANNOTATIONS]:
        print(_annotation(finding))
    destination = os.environ.get("GITHUB_STEP_SUMMARY")
    listed = _append_summary(Path(destination), summary(report), findings) if destination else 0
    sys.stdout.flush()
    for finding in findings[max(listed, _ANNOTATIONS) :]:
        print(one_line(finding), file=sys.stderr)
    print_summary_aside(report)


def _annotation(finding: Finding) -> str:
    properties = {
        "file": finding.path,
        "line": finding.line,
        "endLine": finding.line,
        "col": finding.column,
        "endColumn": finding.column + len(finding.name),
        "title": f"naming-lint ({finding.rule})",
    }
    head = ",".join(
        f"{key}={str(value).translate(_IN_PROPERTY)}" for key, value in properties.items()
    )
    return "::" + printable(f"warning {head}::{advice(finding).translate(_IN_MESSAGE)}")


def _append_summary(path: Path, headline: str, findings: list[Finding]) -> int:
    """How many of the findings there was room for."""
    with path.open("ab") as stream:
        room = _SUMMARY_BYTES - stream.tell()
        if room < 0:
            return 0
        stream.write(f"\n### naming-lint\n\n{headline}\n\n".encode())
        for listed, finding in enumerate(findings):
            entry = f"- {_code(place(finding))} **{finding.rule}**: {_prose(advice(finding))}\n"
            room -= len(entry.encode())
            if room < 0:
                rest = counted(len(findings) - listed, "more finding")
                stream.write(f"\nThe log of this step has {rest}.\n".encode())
                return listed
            stream.write(entry.encode())
    return len(findings)


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {printable(text)} {fence}"


def _prose(text: str) -> str:
    """A name in backticks stays code. Any other punctuation that could be markup is escaped."""
    return _NAME_OR_MARKUP.sub(lambda found: found[1] or f"\\{found[0]}", printable(text))

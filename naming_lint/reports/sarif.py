"""SARIF 2.1.0, within the limits of GitHub's code scanning."""

import json
import os
import re
from typing import Any
from urllib.parse import quote

from naming_lint import __version__
from naming_lint.findings import Finding, Report
from naming_lint.reports.common import advice, most_confident_first
from naming_lint.reports.locations import from_repository_root
from naming_lint.rules import RULE_NAMES, load_rule
from naming_lint.terminal import notify

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_MOST_RESULTS = 25_000
_LONGEST_DESCRIPTION = 1000


def write(report: Report) -> None:
    report = from_repository_root(report)
    findings = report.findings
    if len(findings) > _MOST_RESULTS:
        notify(f"SARIF holds only the {_MOST_RESULTS:,} most confident findings")
        findings = most_confident_first(findings)[:_MOST_RESULTS]
    rules = list(map(_rule, RULE_NAMES))
    skips = [
        {"level": "note", "message": _message(f"Skipped: {cause}"), "locations": _locations(path)}
        for path, cause in report.skipped
    ]
    run = {
        "tool": {"driver": {"name": "naming-lint", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": skips}],
        "columnKind": "unicodeCodePoints",
        "results": list(map(_result, findings)),
    }
    print(json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}))


def _rule(name: str) -> dict[str, Any]:
    rule = load_rule(name)
    return {
        "id": name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": rule.explanation[:_LONGEST_DESCRIPTION]},
        "help": {"text": f"{rule.explanation}\n\nRun `naming-lint explain {name}` for examples."},
    }


def _result(finding: Finding) -> dict[str, Any]:
    region = {
        "startLine": finding.line,
        "endLine": finding.line,
        "startColumn": finding.column,
        "endColumn": finding.column + len(finding.name),
    }
    return {
        "ruleId": finding.rule,
        "ruleIndex": RULE_NAMES.index(finding.rule),
        "level": "warning",
        "message": _message(advice(finding)),
        "locations": _locations(finding.path, region=region),
        "properties": {"confidence": finding.confidence, "suggestions": finding.suggestions},
    }


def _message(text: str) -> dict[str, str]:
    """In SARIF, square brackets make a link and braces a placeholder."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\\\[\]]", r"\\\g<0>", text))}


def _locations(path: str, **details: dict[str, int]) -> list[dict[str, Any]]:
    artifact = {"uri": quote(os.fsencode(path)), "uriBaseId": "%SRCROOT%"}
    return [{"physicalLocation": {"artifactLocation": artifact, **details}}]

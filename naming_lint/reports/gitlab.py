"""GitLab's code quality report."""

import hashlib
import json
from collections import Counter

from naming_lint.findings import Report
from naming_lint.reports.common import advice
from naming_lint.reports.locations import from_repository_root


def write(report: Report) -> None:
    """A fingerprint has no line, so that it outlives moved code. Namesakes are numbered, because
    GitLab shows only one row for each fingerprint."""
    seen: Counter[tuple[str, ...]] = Counter()
    rows = []
    for finding in from_repository_root(report).findings:
        identity = (finding.path, finding.owners, finding.kind, finding.name, finding.rule)
        seen[identity] += 1
        fingerprint = hashlib.sha256(json.dumps([*identity, seen[identity]]).encode())
        rows.append(
            {
                "description": advice(finding),
                "check_name": finding.rule,
                "fingerprint": fingerprint.hexdigest(),
                "severity": "minor",
                "location": {"path": finding.path, "lines": {"begin": finding.line}},
            }
        )
    print(json.dumps(rows, indent=1))

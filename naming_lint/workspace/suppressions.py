"""Comments that say `naming-lint: ignore` or `naming-lint: ignore[rule, rule]`."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

from naming_lint.findings import Finding
from naming_lint.rules import RULE_NAMES
from naming_lint.workspace.settings import describe_unknown

if TYPE_CHECKING:
    from naming_lint.languages.source import Source

_DIRECTIVE = re.compile(rb"naming-lint:[ \t]*ignore(?![\w-])(?:[ \t]*\[([^\]\n]*))?")

Suppressions = list[tuple[int, list[str]]]
"""Lines, each with its rules. No rules stands for all."""


def find_suppressions(source: Source) -> Suppressions:
    return [
        (source.line_at(match.start()), (match[1] or b"").decode().replace(",", " ").split())
        for match in _DIRECTIVE.finditer(source.code)
        if source.is_comment(match.start())
    ]


def without_suppressed(findings: Sequence[Finding], suppressions: Suppressions) -> list[Finding]:
    silenced = {(line, rule) for line, rules in suppressions for rule in rules or RULE_NAMES}
    return [finding for finding in findings if (finding.line, finding.rule) not in silenced]


def needless(
    findings: Sequence[Finding], suppressions: Suppressions, checked: Collection[str]
) -> Iterator[tuple[int, str]]:
    """A notice for each suppression that silences nothing, of those whose rules were checked."""
    raised = {(finding.line, finding.rule) for finding in findings}
    for line, rules in suppressions:
        for rule in rules:
            if rule not in RULE_NAMES:
                yield line, describe_unknown("rule", rule, RULE_NAMES)
            elif rule in checked and (line, rule) not in raised:
                yield line, f"`ignore[{rule}]` is no longer needed"
        if checked and not rules and not any((line, rule) in raised for rule in RULE_NAMES):
            yield line, "`ignore` is no longer needed"

"""Check files: claims from the cache or the judge, then settings, suppressions and baseline."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from naming_lint.analysis.model import Model
from naming_lint.analysis.survey import Files, Survey
from naming_lint.findings import Finding, Report
from naming_lint.languages import language_for
from naming_lint.rules.calibration import Calibration
from naming_lint.threads import in_parallel
from naming_lint.workspace.baseline import Entry, accepts, load_baseline
from naming_lint.workspace.cache import digest
from naming_lint.workspace.project import Project
from naming_lint.workspace.settings import Policy
from naming_lint.workspace.suppressions import (
    Suppressions,
    find_suppressions,
    needless,
    without_suppressed,
)

if TYPE_CHECKING:
    from naming_lint.analysis.district import District


@dataclass(frozen=True)
class Options:
    """What the command line adds to each project's settings."""

    policy: Policy = field(default_factory=Policy)
    model: Path | None = None
    use_cache: bool = True

    def survey(self, project: Project) -> Survey:
        return Survey(project, Model(self.model or project.settings.model), self.use_cache)


class Verdict(NamedTuple):
    """All that the rules claim about one file."""

    claims: list[Finding]
    suppressions: Suppressions
    skipped: str | None


def check(selection: Mapping[Project, Sequence[str]], options: Options) -> Report:
    """Paths in the report are relative to the working directory."""
    report = Report()
    for project, targets in selection.items():
        part = check_project(project, targets, options, load_baseline(project.root))
        report.findings += [replace(each, path=project.shown(each.path)) for each in part.findings]
        report.skipped += [(project.shown(path), cause) for path, cause in part.skipped]
        report.notices += part.notices
        report.checked += part.checked
        report.baselined += part.baselined
    report.findings.sort(key=lambda finding: (finding.path, finding.line, finding.column))
    return report


def check_project(
    project: Project, targets: Sequence[str], options: Options, baseline: set[Entry]
) -> Report:
    """Paths in the report are relative to the project."""
    survey = options.survey(project)
    calibration = survey.model.calibration
    targets = [path for path in targets if project.changes is None or path in project.changes]
    policies = {path: project.settings.policy_for(path).then(options.policy) for path in targets}
    rules = {path: active_rules(path, policy, calibration) for path, policy in policies.items()}
    report = Report(skipped=list(project.unlisted))
    for path, (claims, suppressions, skipped) in verdicts(survey, rules):
        if skipped:
            report.skipped.append((path, skipped))
            continue
        report.checked += 1
        policy = policies[path]
        raised = [
            claim
            for claim in claims
            if is_confident(claim, policy, calibration) and not policy.allows(claim.name)
        ]
        # A narrowed run cannot tell what the project's usual run needs.
        is_narrowed = project.changes or options.policy != Policy()
        checked_rules = [] if is_narrowed else [rule for rule in rules[path] if rule != "drifted"]
        for line, notice in needless(raised, suppressions, checked_rules):
            report.notices.append(f"{project.shown(path)}:{line}: {notice}")
        for finding in one_per_name(without_suppressed(raised, suppressions)):
            if accepts(baseline, finding):
                report.baselined += 1
            else:
                report.findings.append(finding)
    return report


def active_rules(path: str, policy: Policy, calibration: Calibration) -> tuple[str, ...]:
    return policy.rules(calibration.default_rules(language_for(path).name))


def is_confident(claim: Finding, policy: Policy, calibration: Calibration) -> bool:
    return claim.confidence >= (
        calibration.threshold(claim.language, claim.rule)
        if policy.min_confidence is None
        else policy.min_confidence
    )


def one_per_name(findings: Sequence[Finding]) -> list[Finding]:
    """Of one file's findings, the most confident for each name."""
    by_confidence = sorted(findings, key=lambda finding: finding.confidence)
    return list({(finding.line, finding.column): finding for finding in by_confidence}.values())


def verdicts(survey: Survey, rules: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, Verdict]]:
    """Two districts at a time, so that one can be parsed while the networks read the other."""
    jobs = (
        partial(_district_verdicts, survey, files, {path: rules[path] for path in paths})
        for files, paths in survey.districts(list(rules))
    )
    for found in in_parallel(jobs, threads=2):
        yield from sorted(found.items())
    survey.cache.trim()


def _district_verdicts(
    survey: Survey, files: Files, rules: Mapping[str, Sequence[str]]
) -> dict[str, Verdict]:
    """Verdicts on changes are not cached: they are asked for once."""
    is_whole = survey.project.changes is None
    district_key = digest(survey.model.bundle.identity, files.digest, *sorted(survey.modules))
    keys = {path: " ".join([district_key, *rules[path]]) for path in rules}
    found = {path: Verdict([], [], files.skipped[path]) for path in rules if path in files.skipped}
    for path in rules if is_whole else ():
        if path not in found and (stored := survey.cache.get(f"verdict {path}", keys[path])):
            claims, *rest = json.loads(stored)
            found[path] = Verdict([Finding(**claim) for claim in claims], *rest)
    missing = {path: rules[path] for path in rules if path not in found}
    for path, verdict in (verdicts_on(survey.district(files), missing) if missing else {}).items():
        found[path] = verdict
        if is_whole:
            survey.cache.put(
                f"verdict {path}", keys[path], json.dumps(verdict, default=asdict).encode()
            )
    return found


def verdicts_on(district: District, rules: Mapping[str, Sequence[str]]) -> dict[str, Verdict]:
    from naming_lint.analysis.judge import judge
    from naming_lint.analysis.subjects import subjects_in

    files = district.files
    found = {
        path: Verdict([], find_suppressions(district.source(path)), files.skipped.get(path))
        for path in rules
    }
    trials = ((subject, rules[path]) for path in rules for subject in subjects_in(district, path))
    for claim in judge(district, trials):
        found[claim.path].claims.append(claim)
    return found

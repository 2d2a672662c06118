"""Compare an audit with the one before: what is new, what is fixed, and the history so far."""

from collections import Counter
from collections.abc import Callable, Sequence

from naming_lint.audit.schema import Audit, FindingRow, Point, Repository

_Identity = Callable[[FindingRow], tuple[str, ...]]


def earlier_selves(previous: Audit | None, names: Sequence[str]) -> dict[str, Repository]:
    """Repositories are matched by name. A lone one may have been checked out under another."""
    earlier = previous["repositories"] if previous else []
    if len(earlier) == len(names) == 1:
        return {names[0]: earlier[0]}
    return {repository["name"]: repository for repository in earlier}


def continues(audit: Audit, earlier: Audit) -> bool:
    """Whether an audit holds all the history of an earlier one."""
    histories = {each["name"]: each["history"] for each in audit["repositories"]}
    return all(
        histories.get(name, [])[: len(before["history"])] == before["history"]
        for name, before in earlier_selves(earlier, list(histories)).items()
    )


def compare(repository: Repository, earlier: Repository, is_known: Callable[[str], bool]) -> None:
    """`is_known` tells whether a file was examined or is gone. If not, nothing in it is fixed."""
    repository["history"] = list(earlier["history"])
    if not earlier["history"]:
        return
    new = repository["findings"]
    fixed: list[FindingRow] = []
    for finding in [*earlier["findings"], *earlier["carried"]]:
        (fixed if is_known(finding["path"]) else repository["carried"]).append(finding)
    # No line and no rule, so that a finding outlives edits around it, a moved file or function,
    # and a new model.
    identities: list[_Identity] = [
        lambda row: (row["path"], row["scope"], row["kind"], row["name"]),
        lambda row: (row["kind"], row["name"], row["excerpt"].strip()),
    ]
    for identity in identities:
        new, fixed = _unmatched(new, fixed, identity), _unmatched(fixed, new, identity)
    for finding in new:
        finding["new"] = True
    repository["fixed"] = [finding | {"new": False} for finding in fixed]


def _unmatched(
    findings: list[FindingRow], others: list[FindingRow], identity: _Identity
) -> list[FindingRow]:
    partners = Counter(map(identity, others))
    left = []
    for finding in findings:
        partners[identity(finding)] -= 1
        if partners[identity(finding)] < 0:
            left.append(finding)
    return left


def point_of(repositories: Sequence[Repository], created: str) -> Point:
    totals = [repository["totals"] for repository in repositories]
    names = sum(each["names"] for each in totals)
    agreement = sum(each["agreement"] * each["names"] for each in totals) / max(names, 1)
    return Point(
        created=created,
        files=sum(each["files"] for each in totals),
        lines=sum(each["lines"] for each in totals),
        names=names,
        findings=sum(each["findings"] for each in totals),
        agreement=round(agreement, 4),
        new=sum(finding["new"] for each in repositories for finding in each["findings"]),
        fixed=sum(len(each["fixed"]) for each in repositories),
    )

"""The audit in a few lines for the terminal."""

from collections.abc import Iterator

from naming_lint.audit.schema import Audit, Repository, Totals

_LISTED = 5


def summary_lines(audit: Audit) -> Iterator[str]:
    audited = [each for each in audit["repositories"] if not each["error"]]
    for repository in audited:
        history = repository["history"]
        yield f"{repository['name']}: {_describe(repository['totals'])}"
        if len(history) > 1:
            since, now = history[-2]["created"][:10], history[-1]
            yield f"  Since {since}: {now['new']:,} new, {now['fixed']:,} fixed"
        if len(audited) == 1:
            yield from _details(repository)
    if len(audited) > 1:
        yield f"All {len(audited)} repositories: {_describe(audit['history'][-1])}"


def _details(repository: Repository) -> Iterator[str]:
    if not repository["findings"]:
        return
    yield "  Most findings"
    for package in sorted(repository["packages"], key=lambda each: -each["findings"])[:_LISTED]:
        if package["findings"]:
            yield f"    {package['findings']:>5,}  {package['name']}"
    yield "  Fix first"
    for row in repository["findings"][:_LISTED]:
        advice = f"{row['name']} -> {', '.join(row['suggestions'])}"
        yield f"    {row['path']}:{row['line']}:{row['column']}  {row['rule']}  {advice}"


def _describe(totals: Totals) -> str:
    rate = 1000 * totals["findings"] / max(totals["names"], 1)
    return (
        f"{_count(totals['findings'], 'finding')} in {_count(totals['names'], 'name')} "
        f"({rate:.1f} per 1,000), {_count(totals['lines'], 'line')}, "
        f"agreement {totals['agreement']:.0%}"
    )


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"

"""Replay real commits of the corpus's projects, and count those that the hook would stop."""

from collections import Counter
from pathlib import Path

import click

from naming_lint.analysis.checking import Options, check_project
from naming_lint.training.history import recent_commits, replay
from naming_lint.training.manifest import load_manifest
from naming_lint.training.repositories import Clone
from naming_lint.workspace.settings import Policy


@click.command(help=__doc__)
@click.argument("repositories", type=Path)
@click.option("--manifest", type=Path, default="models/corpus.yaml")
@click.option("--commits", default=500)
@click.option("--per-project", default=20)
def main(repositories: Path, manifest: Path, commits: int, per_project: int) -> None:
    """REPOSITORIES holds git directories with their history, as OWNER/NAME."""
    options = Options(Policy(extend_select=frozenset({"drifted"})))
    tested = [each for each in load_manifest(manifest) if each.split == "test"]
    stopped: Counter[str] = Counter()
    replayed = projects = 0
    for repository in sorted(tested, key=lambda repository: repository.commit):
        clone = Clone.within(repositories, repository)
        chosen = recent_commits(clone, min(per_project, commits - replayed))
        for _, project, paths in replay(clone, chosen):
            rules = {
                finding.rule for finding in check_project(project, paths, options, set()).findings
            }
            stopped.update([*rules, "any rule"] if rules else [])
        replayed += len(chosen)
        projects += bool(chosen)
        if replayed >= commits:
            break
    click.echo(f"{replayed} commits of {projects} projects. With a finding from:")
    for rule, count in stopped.most_common():
        click.echo(f"  {rule}: {count} ({count / replayed:.1%})")


if __name__ == "__main__":
    main()

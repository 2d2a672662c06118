"""Time every command as a whole process, with pylint, namelint and ruff beside it.

The project is pyqtgraph. REPOSITORIES holds its git directory, with its history. The corpus's test
projects make the larger repositories and those of other languages. The tools are taken from the
PATH; namelint and ruff are left out if they are not there.
"""

import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import click
from timing import Bench, print_row

from naming_lint.languages import LANGUAGES, is_generated, language_for
from naming_lint.training.history import recent_commits, replay
from naming_lint.training.manifest import load_manifest
from naming_lint.training.projects import projects_of
from naming_lint.training.repositories import Clone
from naming_lint.workspace.git import list_paths

PYLINT = "pylint --rcfile=/dev/null --disable=all --enable=invalid-name,disallowed-name -j2".split()
RUFF = ["ruff", "check", "--isolated", "--no-cache", "--select=N"]
CHECK = ["naming-lint", "check"]
STAGED = [*CHECK, "--staged"]
_NAMES = {"good names": "response", "a bad name in each file": "tmp2"}
_REAL_COMMITS = 21
_PARTS = "whole,commit,history,extremes,large,languages"


def seconds_of(bench: Bench, command: list[str]) -> Callable[[], float]:
    return lambda: bench.run(command)[0]


def whole_project(bench: Bench) -> None:
    files = bench.files
    pylint = partial(float, bench.time(f"pylint, {bench.lines(files):,} lines", [*PYLINT, *files]))
    bench.time("namelint", ["namelint", "."], pylint)
    bench.time("ruff", RUFF, pylint)
    bench.time("**check, no cache**", CHECK, pylint, bench.forget)
    bench.time("**check, nothing changed**", CHECK, pylint)
    bench.time("baseline, warm", ["naming-lint", "baseline"], pylint)
    (bench.root / ".naming-lint-baseline.json").unlink()
    bench.time("check --fix --dry-run, warm", [*CHECK, "--fix", "--dry-run"], pylint)
    audit = ["naming-lint", "audit", "--output", str(bench.root.parent / "audit")]
    bench.time("audit, first time", audit, pylint, runs=1)
    bench.time("audit, again", audit, pylint)


def one_commit(bench: Bench) -> None:
    three = bench.three_files()
    bench.time(f"pylint, three files of {bench.lines(three):,} lines", [*PYLINT, *three])
    pylint = seconds_of(bench, [*PYLINT, *three])
    bench.time("ruff", [*RUFF, *three], pylint, runs=1)
    for names, name in _NAMES.items():
        change = partial(bench.change, three, name)
        bench.time(f"**commit with {names}, warm**", STAGED, pylint, change, runs=5)
    hook = ["env", "GIT_INDEX_FILE=.git/index", "pre-commit", "run"]
    bench.time("the same through pre-commit", hook, pylint, change)
    bench.time("suggest, the three files", ["naming-lint", "suggest", *three], pylint)
    place = f"{three[0]}:{bench.lines(three[:1]) - 2}"
    bench.time("suggest, one line", ["naming-lint", "suggest", place], pylint)
    rename = ["naming-lint", "rename", "--dry-run", place, "tmp2", "reply"]
    bench.time("rename --dry-run", rename, pylint)
    bench.git("reset", "--hard")
    python = [sys.executable, "-c", "import click"]
    bench.time("Python with click", python, runs=15)
    for label, command in (
        ("**--version**", ["naming-lint", "--version"]),
        ("**commit with no source files**", STAGED),
        ("explain", ["naming-lint", "explain", "vague"]),
    ):
        bench.time(label, command, seconds_of(bench, python), runs=15)


def history(clone: Clone) -> None:
    """The latest commits of three source files, oldest first. The cache is filled once, and sees
    none of the commits in between."""

    def size(commit: str) -> int:
        options = ["-r", "--name-only", "--no-commit-id", "--diff-filter=AM"]
        return len(list_paths(clone.folder, "diff-tree", *options, commit, "--", "*.py"))

    commits = [each for each in recent_commits(clone, 600) if size(each) == 3][:_REAL_COMMITS]
    results = []
    for number, (_, project, paths) in enumerate(replay(clone, commits[::-1])):
        bench = Bench(project.root, 1)
        if number == 0:
            bench.run(CHECK)
            continue
        bench.git("reset", "--soft", "HEAD^")
        pylint, (seconds, peak) = bench.run([*PYLINT, *paths])[0], bench.run(STAGED)
        results.append((seconds, seconds / pylint, peak))
    times, ratios, peaks = zip(*results, strict=True)
    label = f"**{len(results)} real commits of three files, median**"
    print_row(label, median(times), median(ratios), max(peaks))
    print_row("the slowest of those", *max(results))


def extremes(bench: Bench) -> None:
    """At two sizes each, to show that time grows no faster than the input."""
    python = language_for(bench.files[0])
    modules = [(bench.root / file).read_bytes() for file in bench.files if "test" not in file]
    modules = [module for module in modules if not is_generated(python, module)]
    for share in (4, 1):
        steps = (
            f"    tmp{n % 9}_{n} = load(path, {n})\n    total += tmp{n % 9}_{n}.size\n"
            for n in range(10_000 // share)
        )
        function = "def run(path):\n    total = 0\n" + "".join(steps)
        for label, content in (
            ("function", function.encode()),
            ("file", b"".join(modules[::share])),
        ):
            folder = Path(tempfile.mkdtemp(dir=bench.root.parent))
            (folder / "huge.py").write_bytes(content)
            alone = Bench(folder, 1)
            alone.time(f"one {label} of {alone.lines(['huge.py']):,} lines", CHECK)


def first_commit(bench: Bench) -> None:
    for names, name in _NAMES.items():
        bench.change(bench.three_files(), name)
        label = f"**first commit in {bench.lines(bench.files):,} lines, {names}**"
        bench.time(label, STAGED, before=bench.forget)


def other_language(bench: Bench, language: str) -> None:
    label = f"{language}, {bench.lines(bench.files):,} lines, no cache"
    bench.time(label, CHECK, before=bench.forget, runs=1)
    bench.time("nothing changed", CHECK)
    three = bench.three_files()
    for names, name in _NAMES.items():
        label = f"commit of {bench.lines(three):,} lines with {names}"
        bench.time(label, STAGED, before=partial(bench.change, three, name))


@click.command(help=__doc__)
@click.argument("repositories", type=Path)
@click.option("--corpus", type=Path, default="corpus")
@click.option("--runs", default=3)
@click.option("--only", default=_PARTS, show_default=True)
def main(repositories: Path, corpus: Path, runs: int, only: str) -> None:
    manifest = {each.slug: each for each in load_manifest(corpus / "manifest.yaml")}
    clone = Clone.within(repositories, manifest["pyqtgraph/pyqtgraph"])
    tested = defaultdict(list)
    for repository, folder in projects_of(corpus, "test").items():
        tested[repository.language].append(folder)
    click.echo("| Case | Seconds | Ratio | Peak MiB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:

        def bench_of(projects: list[Path], lines: int) -> Bench:
            bench = Bench(Path(tempfile.mkdtemp(dir=scratch)), runs)
            bench.fill(projects, lines)
            return bench

        clone.write_sources(project := Path(scratch, "pyqtgraph"))
        bench = bench_of([project], 1)
        for key, part in (("whole", whole_project), ("commit", one_commit), ("extremes", extremes)):
            if key in only:
                bench.run(CHECK)
                part(bench)
        if "history" in only:
            history(clone)
        if "large" in only:
            first_commit(bench_of([project, *tested["python"]], 1_000_000))
        for language in LANGUAGES[1:] if "languages" in only else ():
            other_language(bench_of(tested[language.name], 80_000), language.name)


if __name__ == "__main__":
    main()

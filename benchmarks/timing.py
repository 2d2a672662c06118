"""A scratch repository, in which whole processes are timed. Peak memory needs a POSIX system."""

import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click

from naming_lint.languages import language_for
from naming_lint.workspace.cache import FOLDER
from naming_lint.workspace.git import run_git
from naming_lint.workspace.project import Project

_AUTHOR = ("-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com")
_HOOK = """repos:
- repo: local
  hooks:
  - {id: naming-lint, name: naming-lint, entry: naming-lint check --hook, language: system,
     types: [python], require_serial: true}
"""
_FETCHER = """
function fetchStatus(session, url) {
  const NAME = session.get(url, NUMBER);
  NAME.raiseForStatus();
  return NAME.json();
}
"""
_NEW_CODE = {
    "python": """

def fetch_status(session, url):
    NAME = session.get(url, timeout=NUMBER)
    NAME.raise_for_status()
    return NAME.status_code, NAME.json()
""",
    "java": """
class StatusFetcher {
  String fetchStatus(Session session, String url) {
    var NAME = session.get(url, NUMBER);
    NAME.raiseForStatus();
    return NAME.json();
  }
}
""",
    "javascript": _FETCHER,
    "typescript": _FETCHER,
    "go": """
func fetchStatus(session *Session, url string) string {
	NAME := session.Get(url, NUMBER)
	NAME.RaiseForStatus()
	return NAME.JSON()
}
""",
    "pharo": """
Session >> fetchStatus: aUrl [
	| NAME |
	NAME := self get: aUrl timeout: NUMBER.
	NAME raiseForStatus.
	^ NAME json
]
""",
}


def print_row(label: str, seconds: float, ratio: float | None, peak: int) -> None:
    click.echo(f"| {label} | {seconds:.2f} | {f'{ratio:.2f}' if ratio else ''} | {peak} |")


class Bench:
    def __init__(self, root: Path, runs: int) -> None:
        self.root, self.runs = root, runs
        self.files: list[str] = []

    def run(self, command: Sequence[str]) -> tuple[float, int]:
        """Gives the seconds, and the peak memory in MiB."""
        started = time.perf_counter()
        with subprocess.Popen(
            command, cwd=self.root, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if command[0] == "naming-lint" and os.waitstatus_to_exitcode(status) not in (0, 1):
            raise click.ClickException(f"{' '.join(command)} failed")
        return seconds, usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)

    def time(
        self,
        label: str,
        command: Sequence[str],
        yardstick: Callable[[], float] | None = None,
        before: Callable[[], object] = int,
        runs: int = 0,
    ) -> float:
        """Prints the medians. The yardstick is asked before each run, so that it can be timed then
        and a machine's changing load falls on both alike."""
        if shutil.which(command[0]) is None:
            return 0
        results = []
        for _ in range(runs or self.runs):
            before()
            other = yardstick() if yardstick else 0
            seconds, peak = self.run(command)
            results.append((seconds, seconds / other if other else 0, peak))
        times, ratios, peaks = zip(*results, strict=True)
        print_row(label, statistics.median(times), statistics.median(ratios), max(peaks))
        return statistics.median(times)

    def git(self, *arguments: str) -> None:
        run_git(self.root, *_AUTHOR, *arguments)

    def forget(self) -> None:
        shutil.rmtree(self.root / FOLDER, ignore_errors=True)

    def fill(self, projects: Iterable[Path], most_lines: int) -> None:
        """Commit whole projects side by side, until they have enough lines."""
        lines = 0
        for project in projects:
            if lines < most_lines:
                shutil.copytree(project, self.root / project.name, ignore=lambda *_: [FOLDER])
                files = [f"{project.name}/{path}" for path in Project(project).files]
                self.files += files
                lines += self.lines(files)
        (self.root / ".pre-commit-config.yaml").write_text(_HOOK)
        for command in (["init"], ["add", "."], ["commit", "--message", "Start"]):
            self.git(*command)

    def lines(self, files: Sequence[str]) -> int:
        return sum((self.root / file).read_bytes().count(b"\n") for file in files)

    def three_files(self) -> list[str]:
        """A seeded draw from the twenty that are nearest to 1,300 lines."""
        own = [file for file in self.files if not language_for(file).is_test(file)]
        own.sort(key=lambda file: abs(self.lines([file]) - 1300))
        return random.Random(0).sample(own[:20], 3)

    def change(self, files: Sequence[str], name: str) -> None:
        """Stage a new function in each file, with a variable of that name."""
        self.git("reset", "--hard")
        for file in files:
            code = _NEW_CODE[language_for(file).name].replace("NAME", name)
            with (self.root / file).open("a", encoding="utf-8") as stream:
                stream.write(code.replace("NUMBER", str(time.time_ns() % 10**9)))
        self.git("add", *files)

"""Rename every local that is accepted as safe, and compare a project's own tests before and after.

This runs the test command that you give it, in a temporary copy of the folder. The command must
write a JUnit XML report to `{report}`, and import the project from its working directory.
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from naming_lint.errors import UnreadableError
from naming_lint.languages import language_of, read_text
from naming_lint.languages.source import Role
from naming_lint.rename import Rename, plan_renames

Outcomes = Counter[tuple[str, str]]


def every_local(path: Path) -> list[Rename]:
    """The locals as `check` finds them. Reversing a name also moves it in the alphabet."""
    language = language_of(path.name)
    if language is None or not path.is_file():
        return []
    try:
        source = language.parse(read_text(language, path.read_bytes()), path.name)
    except UnreadableError as error:
        print(f"  skipped {path.name}: {error}")
        return []
    return [
        Rename(
            source.line_of(name.definition),
            name.text,
            f"renamed_{name.text[::-1]}",
            source.column_of(name.definition),
        )
        for name in source.names
        if name.role is Role.LOCAL
    ]


def rename_all(folder: Path) -> tuple[int, Counter[str]]:
    """How many locals were renamed, and how many were refused for each reason."""
    renamed = 0
    reasons: Counter[str] = Counter()
    for path in sorted(folder.rglob("*")):
        if renames := every_local(path):
            plan = plan_renames(path, renames)
            plan.write()
            renamed += len(plan.applied)
            reasons.update(re.sub(r"`\w+`| on line \d+", _generic, why) for _, why in plan.refused)
    return renamed, reasons


def _generic(detail: re.Match[str]) -> str:
    return "NAME" if detail[0].startswith("`") else ""


def run_tests(folder: Path, command: str, report: Path) -> Outcomes:
    arguments = [word.replace("{report}", str(report)) for word in shlex.split(command)]
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONHASHSEED": "0"}
    run = subprocess.run(arguments, cwd=folder, env=environment, capture_output=True, check=False)
    if not report.exists():
        sys.exit(
            f"the tests wrote no report:\n{(run.stdout + run.stderr).decode(errors='replace')}"
        )
    outcomes: Outcomes = Counter()
    for case in ElementTree.parse(report).iter("testcase"):
        tags = (part.tag for part in case if part.tag in ("failure", "error", "skipped"))
        outcomes[f"{case.get('classname')}.{case.get('name')}", next(tags, "passed")] += 1
    return outcomes


def prove(folder: Path, command: str) -> bool:
    print(folder.resolve().name, flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "project")
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns(".*venv", ".git", "*.pyc"))
        before = run_tests(copy, command, Path(scratch, "before.xml"))
        started = time.process_time()
        renamed, reasons = rename_all(copy)
        seconds = time.process_time() - started
        after = run_tests(copy, command, Path(scratch, "after.xml"))
    refused = reasons.total()
    share = refused / max(renamed + refused, 1)
    print(f"  {renamed} renamed in {seconds:.1f} CPU seconds, {refused} refused ({share:.1%})")
    for reason, count in reasons.most_common():
        print(f"  {count:6}  {reason}")
    totals = Counter(outcome for _, outcome in before.elements())
    print(
        f"  tests before: {dict(totals)}; after: {'the same' if after == before else 'DIFFERENT'}"
    )
    for test, outcome in sorted(after - before):
        print(f"    now {outcome}: {test}")
    return after == before and renamed > 0 and totals["passed"] > 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--project", nargs=2, action="append", required=True, metavar=("FOLDER", "TEST_COMMAND")
    )
    proofs = [prove(Path(folder), command) for folder, command in parser.parse_args().project]
    sys.exit(0 if all(proofs) else 1)


if __name__ == "__main__":
    main()

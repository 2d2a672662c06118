"""Time and peak memory of an uncached audit, for folders of different sizes.

    python benchmarks/audit_scale.py FOLDER_OF_100K_LINES FOLDER_OF_1M_LINES [--jobs N]

Each folder is audited on its own, and compared with the first. Memory is the resident size of the
command and all its worker processes together, sampled ten times a second. Pages that they share
count once for each, so the figure errs high. Needs psutil, which the `dask` extra brings.
"""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

from naming_lint.audit.storage import DATA_FILE, load_audit


class Measurement(NamedTuple):
    lines: int
    names: int
    seconds: float
    peak_bytes: int


def measure(folder: Path, jobs: int | None) -> Measurement:
    with TemporaryDirectory() as output:
        command = [sys.executable, "-P", "-m", "naming_lint", "audit", str(folder), "--no-cache"]
        command += ["--output", output, *(["--jobs", str(jobs)] if jobs else [])]
        start, peak_bytes = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            peak_bytes = max(peak_bytes, _resident_bytes(process))
            time.sleep(0.1)
        seconds = time.perf_counter() - start
        if process.returncode:
            sys.exit(f"the audit of {folder} ended with status {process.returncode}")
        totals = load_audit(Path(output, DATA_FILE))["history"][-1]
    return Measurement(totals["lines"], totals["names"], seconds, peak_bytes)


def _resident_bytes(process: psutil.Process) -> int:
    total = 0
    with suppress(psutil.NoSuchProcess):
        for member in [process, *process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                total += member.memory_info().rss
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    print("| Folder | Lines | Names | Seconds | Peak MB | Lines, relative | Time, relative |")
    print("|---|---|---|---|---|---|---|")
    first = None
    for folder in arguments.folders:
        measured = measure(folder, arguments.jobs)
        first = first or measured
        print(
            f"| {folder.resolve().name} | {measured.lines:,} | {measured.names:,} "
            f"| {measured.seconds:.1f} | {measured.peak_bytes / 1e6:,.0f} "
            f"| {measured.lines / max(first.lines, 1):.1f} "
            f"| {measured.seconds / first.seconds:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()

"""The command as a process: closed pipes, Ctrl-C and narrow encodings."""

import os
import signal
import subprocess
import sys

import pytest

CHECK = [sys.executable, "-m", "naming_lint", "check", "--select=vague", "--min-confidence=0"]


@pytest.mark.parametrize("output_format", ["text", "concise", "json"])
def test_closed_pipe(repo, fetcher, output_format):
    repo.write("app.py", fetcher())
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        done = subprocess.run(
            [*CHECK, "--format", output_format], stdout=pipe, stderr=subprocess.PIPE
        )
    assert done.returncode == 1
    assert done.stderr in (b"", b"1 finding, 1 file checked.\n")


@pytest.mark.skipif(os.name == "nt", reason="needs a named pipe and SIGINT")
def test_ctrl_c(repo, fetcher):
    repo.write("app.py", fetcher())
    baseline = repo.root / ".naming-lint-baseline.json"
    os.mkfifo(baseline)  # Opening it waits for the command, which then waits for its content.
    with (
        subprocess.Popen(
            CHECK,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
        baseline.open("w"),
    ):
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == (b"", None)
    assert process.returncode == 130


def test_output_encoding_without_the_characters(repo, fetcher, check_vague):
    repo.write("größe.py", fetcher().replace("tmp2 =", 'print("名"); tmp2 ='))
    outcome = check_vague("--format=text", env={"PYTHONIOENCODING": "ascii"}, process=True)
    assert (outcome.exit_code, outcome.stderr) == (1, "")
    _, source, mark, *_ = outcome.stdout.splitlines()
    assert source.index("tmp2") == mark.index("^")

"""The command, and what happens to the bytes on disk."""

import codecs
import errno
import io
import os
import stat
import subprocess
import sys

import pytest
from click.testing import CliRunner

from naming_lint.cli import main
from naming_lint.errors import LintError
from naming_lint.rename import Rename, plan_renames, print_patch
from naming_lint.workspace.atomic import write_atomically

PLAIN = b"def f():\n    OLD = 1\n    return OLD\n"
CONTENTS = {
    "plain": PLAIN,
    "crlf": PLAIN.replace(b"\n", b"\r\n"),
    "cr": PLAIN.replace(b"\n", b"\r"),
    "mixed": PLAIN.replace(b"\n", b"\r\n", 1),
    "no final newline": PLAIN.rstrip(),
    "unchanged last line": PLAIN + b"f()",
    "byte-order mark": codecs.BOM_UTF8 + b"def f(): OLD = 1; return (\nOLD)\n",
    "latin-1": b"# coding: latin-1\ndef f(): OLD = '\xe9'; return '\xe9', OLD\n",
    "latin-1, cr": b"# coding: latin-1\rdef f(): OLD = '\xe9'; return '\xe9', OLD\r",
    "cp932": b"# coding: cp932\ndef f(): OLD = '\xfa\x5c\x87\x90'; return OLD\n",
    "odd spacing": "def f():\n\tOLD = '\u2028\x0c'\n\x0c\n\treturn \\\n OLD  \n\n \x0c".encode(),
    "far apart": PLAIN + b"".join(b"\n" * gap + b"    OLD += 1\n" for gap in (5, 6, 7, 20)),
}


@pytest.fixture
def sample(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "sample.py"
    path.write_bytes(PLAIN.replace(b"OLD", b"x"))
    return path


def run(*arguments):
    return CliRunner().invoke(main, ["rename", *arguments])


def git_apply(patch):
    subprocess.run(["git", "-c", "core.autocrlf=false", "apply"], input=patch, check=True)


@pytest.mark.parametrize("marked", CONTENTS.values(), ids=CONTENTS)
def test_the_write_and_the_patch_change_only_the_name(sample, marked):
    before, after = marked.replace(b"OLD", b"x"), marked.replace(b"OLD", b"total")
    sample.write_bytes(before)
    patch = run("sample.py:2", "x", "total", "--dry-run").stdout_bytes
    assert sample.read_bytes() == before
    git_apply(patch)
    assert sample.read_bytes() == after
    assert run("sample.py:2", "total", "x").exit_code == 0
    assert sample.read_bytes() == before


@pytest.mark.parametrize("name", ["my file.py", "é.py", 'a"b\t.py', "a:1.py"])
def test_the_patch_applies_whatever_the_file_is_called(sample, name):
    path = sample.rename(sample.with_name(name))
    git_apply(run(f"{path}:2:5", "x", "y", "--dry-run").stdout_bytes)
    assert path.read_bytes() == PLAIN.replace(b"OLD", b"y")


def test_a_terminal_is_shown_escapes(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(sys, "stdout", Terminal())
    print_patch(b"-\tx = 1  # \x1b[2J\r\xe9\r\n")
    assert sys.stdout.getvalue() == "-       x = 1  # \\x1b[2J\\r\\xe9\n"


@pytest.mark.parametrize(
    ("content", "new", "reason"),
    [
        (b"def f(x):\n    return x\n", "y", "parameter"),
        (b"def f():\n    x = (\n", "y", "does not parse"),
        (b"def f():\n    x = '\xe9'\n", "y", "cannot be decoded"),
        (b"# coding: ascii\ndef f(): x = 1\n", "é", "encoding, ascii, cannot hold"),
        (b"", "y", "no such name on line 2"),
    ],
)
def test_a_refusal_exits_with_1_and_leaves_the_file(sample, content, new, reason):
    sample.write_bytes(content)
    result = run("sample.py:2", "x", new)
    assert (result.exit_code, result.stdout, sample.read_bytes()) == (1, "", content)
    assert reason in result.stderr


@pytest.mark.parametrize(
    ("location", "cause"),
    [
        ("sample.py", "expected PATH:LINE"),
        ("sample.py:0", "expected PATH:LINE"),
        ("missing.py:1", "no such file"),
        (".:1", "not a file"),
        ("Main.java:1", "not supported"),
    ],
)
def test_bad_input_exits_with_2(sample, location, cause):
    sample.with_name("Main.java").write_text("int x;")
    result = run(location, "x", "y")
    assert result.exit_code == 2
    assert cause in result.stderr


def test_permissions_and_symlinks_are_kept(sample):
    sample.chmod(0o751)
    link = sample.with_name("link.py")
    link.symlink_to(sample.name)
    assert run("link.py:2", "x", "y").exit_code == 0
    assert link.is_symlink()
    assert sample.read_bytes() == PLAIN.replace(b"OLD", b"y")
    assert stat.S_IMODE(sample.stat().st_mode) == 0o751


def test_an_edit_made_meanwhile_is_not_overwritten(sample):
    plan = plan_renames(sample, [Rename(2, "x", "y")])
    sample.write_bytes(b"edited = 1\n")
    with pytest.raises(LintError, match="changed while"):
        plan.write()
    assert sample.read_bytes() == b"edited = 1\n"


def test_a_full_disk_leaves_the_old_file_and_no_other(sample, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    result = run("sample.py:2", "x", "y")
    assert result.exit_code == 2
    assert "No space left on device: 'sample.py'" in result.stderr
    assert sample.read_bytes() == PLAIN.replace(b"OLD", b"x")
    assert list(sample.parent.iterdir()) == [sample]


def test_a_new_file_gets_the_usual_permissions(sample):
    path = sample.with_name("new.json")
    write_atomically(path, b"[]")
    assert (path.read_bytes(), path.stat().st_mode) == (b"[]", sample.stat().st_mode)

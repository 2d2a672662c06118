"""`check --fix`, with a copy of the bundle that is sure of every `vague` claim."""

import json
import shutil

import pytest

from naming_lint.scoring.bundle import CALIBRATION, default_folder, seal


@pytest.fixture(scope="module")
def sure_bundle(tmp_path_factory):
    folder = shutil.copytree(default_folder(), tmp_path_factory.mktemp("sure") / "bundle")
    calibration = json.loads((folder / CALIBRATION).read_bytes()) | {"weights": {"vague": 5}}
    (folder / CALIBRATION).write_text(json.dumps(calibration))
    seal(folder)
    return folder


@pytest.fixture
def fix(repo, fetcher, check_vague, sure_bundle):
    """The project always says `response`, which leaves no doubt about the suggestion."""
    repo.commit({f"{thing}.py": fetcher("response", thing) for thing in ("order", "team", "page")})
    return lambda *arguments: check_vague("--fix", "--model", sure_bundle, *arguments)


def test_renames_and_passes(repo, fetcher, fix):
    repo.write("app.py", fetcher().replace("\n", "\r\n").encode())
    outcome = fix()
    assert (outcome.exit_code, outcome.rows) == (0, [])
    assert outcome.stderr == "naming-lint: app.py:5: renamed `tmp2` to `response`\n"
    assert repo.read("app.py") == fetcher("response").replace("\n", "\r\n")


def test_dry_run_prints_only_a_patch_that_git_applies(repo, fetcher, fix):
    repo.write("my app.py", fetcher())
    outcome = fix("--dry-run")
    assert (outcome.exit_code, outcome.stderr) == (1, "1 finding, 4 files checked.\n")
    assert repo.read("my app.py") == fetcher()
    repo.git("apply", repo.write("fixes.patch", outcome.stdout.encode()))
    assert repo.read("my app.py") == fetcher("response")


def test_dry_run_needs_fix(repo, lint):
    outcome = lint("check", "--dry-run")
    assert outcome.exit_code == 2
    assert "--dry-run needs --fix" in outcome.stderr


def test_a_refused_rename_stays_a_finding(repo, fetcher, fix):
    code = fetcher().replace("return None", "return locals()")
    repo.write("app.py", code)
    outcome = fix()
    assert outcome.names == ["tmp2"]
    assert "`tmp2` not fixed" in outcome.stderr
    assert repo.read("app.py") == code


def test_a_parameter_is_never_renamed(repo, fix):
    code = "def read_user(tmp2):\n    tmp2.raise_for_status()\n    return tmp2.json()\n"
    repo.write("app.py", code)
    assert fix().names == ["tmp2"]
    assert repo.read("app.py") == code


def test_a_commit_is_stopped_until_the_fix_is_staged(repo, fetcher, fix):
    repo.stage("app.py", fetcher())
    outcome = fix("--staged")
    assert outcome.exit_code == 1
    assert "git add" in outcome.stderr
    assert repo.read("app.py") == fetcher("response")
    repo.git("add", "app.py")
    assert fix("--staged").exit_code == 0


def test_a_partly_staged_file_is_left_alone(repo, fetcher, fix):
    repo.stage("app.py", fetcher())
    repo.write("app.py", fetcher() + "RETRIES = 3\n")
    assert "not fixed, because the work tree differs" in fix("--staged").stderr
    assert repo.read("app.py") == fetcher() + "RETRIES = 3\n"


def test_the_built_in_bundle_is_sure_enough_of_a_blatant_case(repo, fetcher, fix, lint):
    repo.write("app.py", fetcher())
    lint("check", "--fix")
    assert repo.read("app.py") == fetcher("response")

"""The GitHub action and the CI templates: their syntax, and their scripts in real clones."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_bytes())
STEPS = {step.get("name"): step for step in ACTION["runs"]["steps"]}
NO_COMMIT = "0" * 40

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on the PATH")


@pytest.mark.parametrize(
    ("path", "schema"),
    [
        ("action.yml", "github-actions"),
        ("hooks/github-pull-request.yml", "github-workflows"),
        ("hooks/gitlab-ci.yml", "gitlab-ci"),
    ],
)
def test_schemas(path, schema):
    done = run(sys.executable, "-m", "check_jsonschema", "--builtin-schema", schema, ROOT / path)
    assert done.returncode == 0, done.stdout + done.stderr


def test_actionlint(repo):
    """It reads only workflows, so the action's steps are also given to it as one."""
    template = (ROOT / "hooks/github-pull-request.yml").read_text()
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    workflows = {
        "template": template,
        "audit": (ROOT / "hooks/github-audit.yml").read_text(),
        "local": template.replace("OWNER/naming-lint@main", "./"),
        "steps": yaml.dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}),
    }
    for name, text in workflows.items():
        repo.write(f".github/workflows/{name}.yml", text)
    shutil.copy(ROOT / "action.yml", repo.root)
    done = run(program("actionlint"))
    assert done.returncode == 0, done.stdout + done.stderr


def test_shellcheck():
    done = run(program("shellcheck"), "pre-commit", "github-action.sh", cwd=ROOT / "hooks")
    assert done.returncode == 0, done.stdout


def test_the_cache_key_step(tmp_path):
    variables = {"GITHUB_ACTION_PATH": str(ROOT), "GITHUB_OUTPUT": str(tmp_path / "output")}
    script = STEPS["Identify this version"]["run"]
    run("bash", "-eo", "pipefail", "-c", script, env=os.environ | variables, check=True)
    assert re.fullmatch(r"digest=[0-9a-f]{40,}\n", (tmp_path / "output").read_text())


@pytest.fixture
def commits(repo, fetcher):
    """A pull request adds `tmp3`. Its base had `tmp2`, and has gained `tmp4` since."""
    settings = "select: [vague]\nmin-confidence: 0"
    # A file named like one of our libraries must never be run.
    fork = repo.commit({"app.py": fetcher(), ".naming-lint.yaml": settings, "click.py": "1 / 0"})
    repo.git("checkout", "-b", "feature")
    repo.commit({"orders.py": fetcher("tmp3", "order")})
    head = repo.commit({"notes.txt": "Later."})
    repo.git("checkout", "main")
    base = repo.commit({"teams.py": fetcher("tmp4", "team")})
    repo.git("checkout", "--detach")
    repo.git("merge", "--no-edit", "feature")
    repo.git("update-ref", "refs/pull/1/merge", "HEAD")
    merge = repo.git("rev-parse", "HEAD").stdout.strip()
    return {"fork": fork, "head": head, "base": base, "merge": merge}


@pytest.fixture
def action(repo, commits):
    """Check out as actions/checkout does, then run the action's last step."""
    clone = type(repo)(repo.root.parent / "runner work")
    clone.root.mkdir()
    clone.git("init")
    clone.git("remote", "add", "origin", repo.root.as_uri())

    def run_step(event, checkout, event_base="", depth=("--depth=1",), **inputs):
        clone.git("fetch", "--no-tags", *depth, "origin", commits[checkout])
        clone.git("checkout", "--detach", "FETCH_HEAD")
        inputs = {name: each["default"] for name, each in ACTION["inputs"].items()} | inputs
        context = {f"inputs.{name}": value for name, value in inputs.items()} | {
            "steps.python.outputs.python-path": sys.executable,
            "runner.temp": str(repo.root.parent / "temporary"),
            "github.event.pull_request.base.sha": commits.get(event_base, event_base),
            "github.event.repository.default_branch": "main",
        }
        step = STEPS["Check names"]
        variables = {
            name: re.sub(r"\$\{\{ (\S+) .*?\}\}", lambda found: context[found[1]], value)
            for name, value in step["env"].items()
        } | {
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_EVENT_NAME": event,
            "GITHUB_SHA": commits["merge" if event == "pull_request" else checkout],
            "GITHUB_STEP_SUMMARY": str(repo.root / "summary.md"),
        }
        done = run("bash", "-ec", step["run"], cwd=clone.root, env=os.environ | variables)
        done.annotated = sorted(re.findall(r"^::warning file=([^,]+)", done.stdout, re.MULTILINE))
        done.is_shallow = (clone.root / ".git/shallow").exists()
        return done

    return run_step


def test_shallow_clone_of_a_merge_commit(action, repo):
    done = action("pull_request", "merge", "fork")
    assert (done.returncode, done.annotated) == (1, ["orders.py"]), done.stderr
    assert done.is_shallow
    assert "`tmp3`" in repo.read("summary.md")


@pytest.mark.parametrize(
    ("event", "checkout", "event_base", "inputs", "annotated"),
    [
        ("pull_request", "head", "base", {}, ["orders.py"]),
        ("pull_request", "head", "base", {"base": "origin/main"}, ["orders.py"]),
        ("pull_request", "merge", "base", {"base": "none"}, ["app.py", "orders.py", "teams.py"]),
        ("push", "base", "fork", {}, ["teams.py"]),
        ("push", "head", NO_COMMIT, {}, ["orders.py"]),
        ("schedule", "head", "", {}, ["app.py", "orders.py"]),
        ("schedule", "head", "", {"args": "--no-cache\napp.py"}, ["app.py"]),
    ],
)
def test_other_events_and_inputs(action, event, checkout, event_base, inputs, annotated):
    done = action(event, checkout, event_base, fail="false", **inputs)
    assert (done.returncode, done.annotated) == (0, annotated), done.stderr


def test_a_full_clone_stays_full(action):
    done = action("pull_request", "head", "base", depth=())
    assert (done.annotated, done.is_shallow) == (["orders.py"], False), done.stderr


def test_a_missing_base_fails_even_an_advisory_job(action):
    done = action("push", "head", base="mian", fail="false")
    assert done.returncode == 2
    assert "fetch-depth: 0" in done.stdout


def test_gitlab_script(repo, commits):
    job = yaml.safe_load((ROOT / "hooks/gitlab-ci.yml").read_bytes())["naming-lint"]
    repo.git("checkout", "feature")
    variables = {"CI_MERGE_REQUEST_DIFF_BASE_SHA": commits["fork"]}
    done = run("bash", "-ec", "\n".join(job["script"]), env=os.environ | variables)
    assert done.returncode == 1, done.stderr
    rows = json.loads(repo.read(job["artifacts"]["reports"]["codequality"]))
    assert [row["location"]["path"] for row in rows] == ["orders.py"]

"""Real commits, through the plain git hook and through pre-commit."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]


def try_commit(repo, *options):
    done = repo.git("commit", "--message", "Change", *options, check=False)
    return done.returncode, done.stdout + done.stderr


@pytest.fixture
def hooked(repo):
    repo.commit({".naming-lint.yaml": "select: [vague]", "app.py": "RETRIES = 3\n"})
    (repo.root / ".git/hooks").mkdir(exist_ok=True)
    shutil.copy(ROOT / "hooks/pre-commit", repo.root / ".git/hooks")
    return repo


@pytest.mark.parametrize("option", ["--all", "app.py"])
def test_plain_hook_sees_what_commit_stages_by_itself(hooked, fetcher, option):
    hooked.write("app.py", fetcher())
    status, output = try_commit(hooked, option)
    assert status == 1
    assert "`tmp2`" in output
    hooked.write("app.py", fetcher("response"))
    assert try_commit(hooked, option)[0] == 0


def test_plain_hook_in_a_subfolder_of_a_linked_work_tree(hooked, fetcher):
    hooked.git("worktree", "add", "../linked")
    linked = type(hooked)(hooked.root.parent / "linked")
    linked.stage("shop/orders.py", fetcher())
    status, output = try_commit(type(hooked)(linked.root / "shop"))
    assert status == 1
    assert "shop/orders.py:5:5" in output


@pytest.fixture
def published(repo):
    """The working tree as a repository of its own. Gives its URL and commit."""
    source = type(repo)(repo.root.parent / "naming-lint")
    for folder in ("naming_lint", "models/bundle"):
        shutil.copytree(ROOT / folder, source.root / folder)
    shutil.copy(ROOT / "models/SCOWL-LICENCE.txt", source.root / "models")
    for name in (".gitignore", ".pre-commit-hooks.yaml", "LICENSE", "README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, source.root)
    source.git("init")
    return source.root.as_uri(), source.commit()


def test_pre_commit_installs_and_runs_the_hooks(repo, fetcher, published, monkeypatch):
    """Slow: pre-commit builds an environment, with packages from the package index."""
    monkeypatch.setenv("PRE_COMMIT_HOME", str(repo.root.parent / "environments"))
    url, revision = published

    def configuration(hook):
        return yaml.dump({"repos": [{"repo": url, "rev": revision, "hooks": [{"id": hook}]}]})

    def pre_commit(*arguments):
        command = [sys.executable, "-m", "pre_commit", *arguments]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    legacy = fetcher("tmp3", "order")
    start = repo.commit({".pre-commit-config.yaml": configuration("naming-lint"), "old.py": legacy})
    status, output = pre_commit("install", "--install-hooks")
    assert status == 0, output

    repo.stage("old.py", legacy + "\n\nRETRIES = 3\n")
    repo.stage("app.py", fetcher())
    status, output = try_commit(repo)
    assert status == 1
    assert "`tmp2`" in output
    assert "response" in output
    assert "tmp3" not in output

    repo.write("app.py", fetcher("response"))
    status, output = try_commit(repo, "--all")
    assert status == 0, output
    assert pre_commit("run", "--from-ref", start, "--to-ref", "HEAD")[0] == 0
    status, output = pre_commit("run", "--all-files")
    assert status == 1
    assert "`tmp3`" in output

    repo.stage(".pre-commit-config.yaml", configuration("naming-lint-advisory"))
    repo.stage("teams.py", fetcher("tmp4", "team"))
    status, output = try_commit(repo)
    assert status == 0, output
    assert "`tmp4`" in output

"""`check --diff` compares with the merge base, and `--hook` chooses a comparison."""

import pytest


@pytest.fixture
def branch(repo, fetcher):
    """`feature` adds orders.py. Meanwhile `main` has mended the old name in app.py."""
    repo.commit({"app.py": fetcher()})
    repo.git("branch", "feature")
    repo.commit({"app.py": fetcher("response")})
    repo.git("checkout", "feature")
    repo.commit({"orders.py": fetcher("tmp3", "order")})


def test_compares_with_the_merge_base(branch, flagged):
    assert flagged("--diff", "main") == ["orders.py:tmp3"]


def test_includes_work_that_is_not_committed(branch, repo, fetcher, flagged):
    repo.write("teams.py", fetcher("tmp4", "team"))
    repo.write("orders.py", fetcher("response", "order"))
    assert flagged("--diff", "main") == ["teams.py:tmp4"]


@pytest.mark.parametrize("destination", ["users.py", "shop/app.py"])
def test_file_moved_behind_the_back_of_git(repo, fetcher, flagged, destination):
    repo.commit({"app.py": fetcher()})
    (repo.root / "app.py").unlink()
    repo.write(destination, fetcher() + fetcher("tmp3", "order"))
    assert flagged("--diff", "HEAD") == [f"{destination}:tmp3"]


@pytest.mark.parametrize("revision", ["mian", "", "--all", "main..feature"])
def test_unknown_base(branch, lint, revision):
    outcome = lint("check", f"--diff={revision}")
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert f"git has no commit `{revision}`" in outcome.stderr


@pytest.mark.parametrize("branches", ["--single-branch", "--no-single-branch"])
def test_shallow_clone_gets_a_remedy_that_works(branch, repo, lint, flagged, monkeypatch, branches):
    clone = repo.clone("shallow", "--depth=1", branches)
    monkeypatch.chdir(clone.root)
    outcome = lint("check", "--diff", "origin/main", "--exit-zero")
    assert outcome.exit_code == 2
    assert "git fetch --unshallow" in outcome.stderr
    assert "fetch-depth: 0" in outcome.stderr
    clone.git("fetch", "--unshallow")
    clone.git("fetch", "origin", "main:refs/remotes/origin/main")
    assert flagged("--diff", "origin/main") == ["orders.py:tmp3"]


def test_excludes_staged(branch, lint):
    outcome = lint("check", "--diff", "main", "--staged")
    assert outcome.exit_code == 2
    assert "exclude each other" in outcome.stderr


def test_hook_checks_whole_files_outside_a_commit(branch, flagged):
    assert flagged("--hook", "app.py", "orders.py") == ["app.py:tmp2", "orders.py:tmp3"]


def test_hook_checks_the_commits_between_two_refs(branch, repo, fetcher, flagged):
    repo.write("orders.py", fetcher("response", "order"))
    refs = {"PRE_COMMIT_FROM_REF": "main", "PRE_COMMIT_TO_REF": "feature"}
    assert flagged("--hook", "app.py", "orders.py", env=refs) == ["orders.py:tmp3"]


def test_hook_checks_the_index_during_a_commit(branch, repo, fetcher, flagged):
    repo.stage("app.py", fetcher() + fetcher("tmp4", "team"))
    assert flagged("--hook", "app.py", env={"GIT_INDEX_FILE": ".git/index"}) == ["app.py:tmp4"]

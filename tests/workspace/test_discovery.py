"""Which files are checked, with git and without."""

import os
import shutil

import pytest

needs_links = pytest.mark.skipif(os.name == "nt", reason="links need privileges on Windows")


@pytest.fixture(params=["git", "no git"])
def project(request, repo):
    if request.param == "no git":
        shutil.rmtree(repo.root / ".git")
        repo.write("pyproject.toml", "")
    return repo


def test_gitignore(project, fetcher, flagged):
    project.write(".gitignore", "/build/\r\n*_draft.py\r\n")
    project.write("shop/.gitignore", "!kept_draft.py")
    for path in ("build/app.py", "app_draft.py", "shop/kept_draft.py", "shop/build/app.py"):
        project.write(path, fetcher())
    assert flagged() == ["shop/build/app.py:tmp2", "shop/kept_draft.py:tmp2"]


def test_ignored_paths_are_checked_only_by_name(project, fetcher, flagged):
    project.write(".gitignore", "build/")
    project.write("docs/build/app.py", fetcher())
    assert flagged("docs") == []
    assert flagged("docs/build") == flagged("docs/build/app.py") == ["docs/build/app.py:tmp2"]


def test_code_of_others_is_left_out(project, fetcher, flagged):
    project.write("vendor/app.py", fetcher())
    project.write("env/lib/site-packages/app.py", fetcher())
    project.write("client.py", "# This file is generated. DO NOT EDIT.\n" + fetcher())
    project.write("app.py", fetcher())
    assert flagged() == ["app.py:tmp2"]


def test_paths_are_relative_and_never_doubled(project, fetcher, flagged, monkeypatch):
    project.write("my app/größe.py", fetcher())
    project.write("my app2/orders.py", fetcher("tmp3", "order"))
    assert flagged("my app", "./my app/größe.py", project.root / "my app") == [
        "my app/größe.py:tmp2"
    ]
    monkeypatch.chdir("my app2")
    assert flagged("..") == ["../my app/größe.py:tmp2", "orders.py:tmp3"]


def test_missing_path(project, lint):
    outcome = lint("check", "gone.py", "--exit-zero")
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert "gone.py does not exist" in outcome.stderr


def test_another_kind_of_file_is_not_passed_in_silence(project, lint):
    project.write("notes.ipynb", "{}")
    outcome = lint("check", "notes.ipynb")
    assert (outcome.exit_code, outcome.stdout) == (0, "No findings, 0 files checked, 1 skipped.\n")
    assert "skipped notes.ipynb: not a source file" in outcome.stderr


@needs_links
def test_links_and_loops(project, fetcher, check_vague, flagged):
    project.write("shop/app.py", fetcher())
    links = {"loop.py": "loop.py", "shop/up": "..", "alias.py": "shop/app.py", "gone.py": "none"}
    for link, target in links.items():
        (project.root / link).symlink_to(target)
    os.mkfifo(project.root / "pipe.py")
    assert check_vague("--format=concise").stderr == "1 finding, 1 file checked.\n"
    assert flagged("alias.py") == ["shop/app.py:tmp2"]
    outcome = check_vague("loop.py")
    assert outcome.exit_code == 2
    assert "loop.py is a link that leads to no file" in outcome.stderr


def test_unreadable_file(project, fetcher, check_vague, restrict):
    project.write("app.py", fetcher())
    restrict(project.write("secret.py", fetcher()), 0)
    outcome = check_vague()
    assert outcome.names == ["tmp2"]
    assert "skipped secret.py: cannot be read: Permission denied" in outcome.stderr


def test_unreadable_folder(repo, fetcher, check_vague, restrict):
    shutil.rmtree(repo.root / ".git")
    repo.write("shop/app.py", fetcher())
    restrict(repo.write("secret/app.py", fetcher()).parent, 0)
    assert "skipped secret: cannot be listed" in check_vague().stderr
    assert check_vague("shop").stderr == ""


def test_whole_files_need_no_git_program(repo, fetcher, check_vague):
    repo.write("app.py", fetcher())
    outcome = check_vague(env={"PATH": ""})
    assert outcome.names == ["tmp2"]
    assert "listing files without git" in outcome.stderr
    outcome = check_vague("--staged", env={"PATH": ""})
    assert outcome.exit_code == 2
    assert "cannot run git" in outcome.stderr

import json
from pathlib import Path

import pytest
from audit_samples import fetching, places, stored, undated


@pytest.fixture
def audit(lint, tmp_path):
    """Audits one repository, and gives its part of `audit.json`."""

    def run(*arguments):
        outcome = lint("audit", "--output", tmp_path / "out", *arguments)
        assert outcome.exit_code == 0, outcome.stderr
        (repository,) = stored(tmp_path / "out")["repositories"]
        return repository

    return run


def test_agrees_with_check_and_suggest(repo, lint):
    repo.write("shop/api.py", fetching())
    repo.write("main.py", fetching("response"))
    outcome = lint("audit", "--output", "out", process=True)
    assert outcome.exit_code == 0
    assert "audited 2 of 2 files" in outcome.stderr
    assert "shop/api.py:5:5  vague  tmp2 -> " in outcome.stdout
    assert sorted(path.name for path in Path("out").iterdir()) == ["audit.json", "index.html"]

    assert stored("out")["version"] == 1
    (repository,) = stored("out")["repositories"]
    (finding,) = repository["findings"]
    (checked,) = lint("check", "--format", "json").rows
    assert checked.items() <= finding.items()
    agreements = [row["agreement"] for row in lint("suggest", "--format", "json").rows]
    assert repository["totals"] == {
        "files": 2,
        "lines": 18,
        "names": 6,
        "findings": 1,
        "agreement": pytest.approx(sum(agreements) / 6, abs=1e-4),
    }
    assert [row["agreement"] for row in repository["lowest_agreement"]] == sorted(agreements)
    findings_by_package = {each["name"]: each["findings"] for each in repository["packages"]}
    assert findings_by_package == {".": 0, "shop": 1}


def test_settings_suppressions_and_baseline_apply(repo, lint, audit):
    repo.write("accepted.py", fetching())
    lint("baseline")
    repo.write(
        ".naming-lint.yaml",
        "{exclude: [excluded.py], allow: [tmp3], overrides: [{paths: [off.py], ignore: [all]}]}",
    )
    for path in ("excluded.py", "off.py", "plain.py"):
        repo.write(path, fetching())
    repo.write("allowed.py", fetching("tmp3"))
    repo.write("silenced.py", fetching(comment="  # naming-lint: ignore"))
    repository = audit()
    baselined = {row["path"]: row["baselined"] for row in repository["findings"]}
    assert baselined == {"accepted.py": True, "plain.py": False}
    doubted = places(repository["lower_confidence"] + repository["lowest_agreement"])
    assert {path for path, name in doubted if "tmp" in name} == {*baselined, "off.py"}


@pytest.mark.parametrize(
    ("confidence", "default_rules", "lists"),
    [
        (0.9, ["vague"], ["findings"]),
        (0.9, [], ["lower_confidence"]),
        (0.55, ["vague"], ["lower_confidence"]),
    ],
)
def test_weaker_claims_are_kept_apart(repo, audit, recalibrated, confidence, default_rules, lists):
    repo.write("api.py", fetching())
    repository = audit("--model", recalibrated(confidence, default_rules))
    holding = [
        key
        for key in ("findings", "lower_confidence")
        if ("api.py", "tmp2") in places(repository[key])
    ]
    assert holding == lists


def test_very_unlikely_claims_are_left_out(repo, audit, recalibrated):
    repo.write("api.py", fetching())
    repository = audit("--model", recalibrated(0.1))
    assert "vague" not in [
        row["rule"] for row in repository["findings"] + repository["lower_confidence"]
    ]


def test_the_trend_shows_what_is_new_and_fixed(repo, audit, tmp_path):
    previous = ("--previous", tmp_path / "out/audit.json")
    repo.write("stays.py", fetching())
    repo.write("mended.py", fetching(function="fetch_order"))
    assert not any(row["new"] for row in audit()["findings"])

    repo.write("stays.py", "# Moved down a line.\n" + fetching())
    repo.write("mended.py", fetching("response", "fetch_order"))
    repo.write("added.py", fetching("tmp3", "fetch_user"))
    repository = audit(*previous)
    assert places(row for row in repository["findings"] if row["new"]) == [("added.py", "tmp3")]
    assert places(repository["fixed"]) == [("mended.py", "tmp2")]

    (repo.root / "stays.py").rename(repo.root / "moved.py")
    (repo.root / "added.py").unlink()
    history = audit(*previous)["history"]
    counts = [(point["findings"], point["new"], point["fixed"]) for point in history]
    assert counts == [(2, 0, 0), (2, 1, 1), (1, 0, 1)]
    assert len(list((tmp_path / "out").iterdir())) == 2


def test_a_file_that_was_not_examined_is_neither_fixed_nor_new_later(repo, audit, tmp_path):
    previous = ("--previous", tmp_path / "out/audit.json")
    for path in ("inside/broken.py", "outside.py"):
        repo.write(path, fetching())
    audit()
    repo.write("inside/broken.py", b"\0")
    repository = audit("inside", *previous)
    assert [file["path"] for file in repository["skipped"]] == ["inside/broken.py"]
    assert (repository["fixed"], len(repository["carried"])) == ([], 2)
    repo.write("inside/broken.py", fetching())
    assert [row["new"] for row in audit(*previous)["findings"]] == [False, False]


def test_forgetting_previous_does_not_lose_the_trend(repo, audit, tmp_path):
    repo.write("api.py", fetching())
    audit()
    audit("--previous", tmp_path / "out/audit.json")
    trend = (tmp_path / "out/audit.json").read_bytes()
    assert len(audit()["history"]) == 1
    assert [copy.read_bytes() for copy in (tmp_path / "out").glob("audit-*.json")] == [trend]


def test_a_bad_previous_audit_is_explained_and_nothing_is_overwritten(repo, lint):
    repo.write("api.py", fetching())
    lint("audit", "--output", "out")
    good = repo.read("out/audit.json")
    causes = {
        good[:200]: "is damaged",
        "[]": "the top level has the wrong type",
        json.dumps({"version": 2}): "has version 2; this release reads 1",
        good.replace('"scope"', '"other"'): ".repositories[0].findings[0].scope is missing",
        good.replace('"lines": 9', '"lines": "9"'): ".history[0].lines has the wrong type",
    }
    for content, cause in causes.items():
        repo.write("out/audit.json", content)
        outcome = lint("audit", "--output", "out", "--previous", "out/audit.json")
        assert outcome.exit_code == 2
        assert cause in outcome.stderr
        assert repo.read("out/audit.json") == content


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing"], "missing does not exist"),
        ([], "no source files"),
        (["--previous", "missing.json"], "does not exist"),
        (["--jobs", "2", "--scheduler", "tcp://127.0.0.1:0"], "excludes --jobs"),
    ],
)
def test_bad_arguments(repo, lint, arguments, cause):
    outcome = lint("audit", "--output", "out", *arguments)
    assert outcome.exit_code == 2
    assert cause in outcome.stderr
    assert not Path("out/audit.json").exists()


def test_each_repository_has_its_own_memory(organisation, lint):
    organisation["search"].write("more.py", fetching("reply", "fetch_shop"))
    outcome = lint("audit", ".", "--output", "all")
    lint("audit", "shop", "--output", "alone", "--no-cache")
    together, (alone,) = (undated(stored(each))["repositories"] for each in ("all", "alone"))
    assert [repository["name"] for repository in together] == ["billing", "search", "shop"]
    assert together[2] == alone
    assert "All 3 repositories: " in outcome.stdout


def test_a_broken_repository_loses_neither_the_others_nor_its_trend(organisation, lint):
    again = ("audit", *organisation, "--output", "out", "--previous", "out/audit.json")
    lint("audit", *organisation, "--output", "out")
    settings = organisation["billing"].write(".naming-lint.yaml", "selct: []")
    baseline = organisation["search"].write(".naming-lint-baseline.json", "{")
    outcome = lint(*again)
    assert outcome.exit_code == 2
    assert "billing was not audited" in outcome.stderr
    billing, search, shop = stored("out")["repositories"]
    assert "unknown key `selct`" in billing["error"]
    assert "is damaged" in search["error"]
    assert places(shop["findings"]) == [("shop/api.py", "tmp2")]

    settings.unlink()
    baseline.unlink()
    assert lint(*again).exit_code == 0
    assert [len(each["history"]) for each in stored("out")["repositories"]] == [2, 2, 3]
    assert {(point["new"], point["fixed"]) for point in stored("out")["history"]} == {(0, 0)}


def test_the_audited_code_is_never_imported(repo, lint):
    for module in ("multiprocessing", "pickle", "signal", "numpy"):
        repo.write(f"{module}.py", "open('was-imported', 'w').close()")
    assert lint("audit", "--output", "out").exit_code == 0
    assert not Path("was-imported").exists()


def test_paths_stay_text_in_the_terminal(repo, lint):
    repo.write("##[error]/api\u202e.py", fetching())
    outcome = lint("audit", "--output", "out")
    assert r"##\x5berror]/api\u202e.py:5:5" in outcome.stdout

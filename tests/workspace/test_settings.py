"""Settings, and suppressions in the source."""

import pytest

from naming_lint.rules import RULE_NAMES
from naming_lint.workspace.settings import ProjectSettings

YAML = ".naming-lint.yaml"


@pytest.fixture
def project(repo, fetcher):
    repo.write("app.py", fetcher())
    repo.write("legacy/orders.py", fetcher("tmp3", "order"))
    return repo


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("pyproject.toml", '[tool.naming-lint]\nexclude = ["legacy"]'),
        ("pyproject.toml", '\ufeff[tool."naming-lint"]\r\nallow = ["tmp3"]\r\n'),
        (YAML, "exclude: [./legacy/]"),
        (YAML, "exclude: ['*.py', '!app.py']"),
        (YAML, "allow-patterns: ['tmp[3-9]', 'tmp']"),
        (YAML, "overrides: [{paths: [legacy/], allow: [tmp2, tmp3]}]"),
        (".naming-lint.yml", "allow: [tmp3]"),
        (f"legacy/{YAML}", "allow: [tmp2, tmp3]"),
        ("legacy/pyproject.toml", '[tool.naming-lint]\nexclude = ["/orders.py"]'),
    ],
)
def test_ways_to_silence_one_file(project, flagged, path, text):
    project.write(path, text)
    assert flagged() == flagged("app.py", "legacy/orders.py") == ["app.py:tmp2"]


def test_excluded_folder_stays_excluded_from_within(project, flagged, monkeypatch):
    project.write(YAML, "exclude: [legacy/]")
    project.write(f"legacy/{YAML}", "not: read")
    monkeypatch.chdir("legacy")
    assert flagged() == []


def test_yaml_wins_over_pyproject(project, flagged):
    project.write("pyproject.toml", '[tool.naming-lint]\nallow = ["tmp2"]')
    project.write(YAML, "allow: [tmp3]")
    assert flagged() == ["app.py:tmp2"]


def test_the_command_line_wins_over_the_settings(project, lint, flagged):
    project.write(YAML, "ignore: [all]\nmin-confidence: 1")
    assert lint("check", "--format=json").rows == []
    assert flagged() == ["app.py:tmp2", "legacy/orders.py:tmp3"]
    assert flagged("--ignore", "cryptic,vague") == []


def test_minimum_confidence_for_some_paths(project, lint):
    project.write(
        YAML,
        """
        select: [vague]
        min-confidence: 0
        overrides:
          - paths: [legacy]
            min-confidence: 1
        """,
    )
    assert lint("check", "--format=json").names == ["tmp2"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", {"vague", "cryptic"}),
        ("select:\noverrides:", {"vague", "cryptic"}),
        ("select: [all]", set(RULE_NAMES)),
        ("extend-select: [unrelated]\nignore: [vague]", {"cryptic", "unrelated"}),
        ("ignore: [vague]\noverrides: [{paths: [shop], select: [vague]}]", {"vague"}),
        ("ignore: [all]\noverrides: [{paths: [shop], extend-select: [vague]}]", {"vague"}),
        ("overrides: [{paths: [other], select: []}]", {"vague", "cryptic"}),
    ],
)
def test_choice_of_rules(repo, text, expected):
    repo.write(YAML, text)
    policy = ProjectSettings(repo.root).policy_for("shop/app.py")
    assert set(policy.rules(["vague", "cryptic"])) == expected


@pytest.mark.parametrize(
    ("path", "content", "complaint"),
    [
        (YAML, "exlude: [legacy]", "unknown key `exlude`; did you mean `exclude`?"),
        (YAML, "min_confidence: 0.5", "did you mean `min-confidence`?"),
        (YAML, "select: [vauge]", "unknown rule `vauge`; did you mean `vague`?"),
        (YAML, "overrides: [{path: [legacy]}]", "did you mean `paths`?"),
        (YAML, "overrides: [{allow: [tmp2]}]", "needs `paths`"),
        (YAML, "exclude: legacy", "`exclude` must be a list of strings"),
        (YAML, "allow: [on]", "`allow` must be a list of strings"),
        (YAML, "allow: [tmp2]\nallow: [tmp3]", "`allow` is given twice"),
        (YAML, "allow-patterns: ['tmp[']", "is no regular expression"),
        (YAML, "min-confidence: 80", "a number from 0 to 1"),
        (YAML, "allow: [tmp2\n", "line 1"),
        (YAML, "- vague", "expected a table"),
        (YAML, "allow: [tmp2]".encode("utf-16"), "must be saved as UTF-8"),
        ("pyproject.toml", "[tool.naming_lint]", "must be called [tool.naming-lint]"),
        ("pyproject.toml", "[tool.naming-lint]\nallow = [", "Invalid value"),
    ],
)
def test_bad_settings_name_the_file_and_the_cause(project, lint, path, content, complaint):
    project.write(path, content)
    outcome = lint("check")
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert path in outcome.stderr
    assert complaint in outcome.stderr


@pytest.mark.parametrize(
    ("rules", "complaint"), [("vauge", "did you mean `vague`?"), ("", "at least one rule")]
)
def test_bad_rules_on_the_command_line(project, lint, rules, complaint):
    outcome = lint("check", "--select", rules)
    assert outcome.exit_code == 2
    assert complaint in outcome.stderr


def test_model_is_relative_to_the_root(project, lint):
    project.write(YAML, "model: own")
    assert f"bundle {project.root / 'own'} has no readable" in lint("check", "legacy").stderr
    project.write(f"legacy/{YAML}", "model: own")
    assert "`model` can be set only in" in lint("check", "legacy").stderr


def commented(code, comment):
    return code.replace("timeout=10)", f"timeout=10)  {comment}")


@pytest.mark.parametrize(
    ("comment", "names"),
    [
        ("# naming-lint: ignore", []),
        ("# naming-lint:ignore[vague]", []),
        ("# noqa: E501  # naming-lint: ignore [cryptic, vague] as in the protocol", []),
        ("# naming-lint: ignore[cryptic]", ["tmp2"]),
        ("# naming-lint: ignore[cryptic", ["tmp2"]),
        ("# naming-lint: ignored", ["tmp2"]),
        ('; print("# naming-lint: ignore")', ["tmp2"]),
        ("\n    # naming-lint: ignore", ["tmp2"]),
    ],
)
def test_suppressions(repo, fetcher, check_vague, comment, names):
    repo.write("app.py", commented(fetcher(), comment))
    assert check_vague().names == names


@pytest.mark.parametrize(
    ("name", "comment", "notice"),
    [
        ("tmp2", "ignore", ""),
        ("tmp2", "ignore[vague]", ""),
        ("response", "ignore", "`ignore` is no longer needed"),
        ("response", "ignore[vague]", "`ignore[vague]` is no longer needed"),
        ("response", "ignore[cryptic]", ""),
        ("response", "ignore[vauge]", "unknown rule `vauge`; did you mean `vague`?"),
    ],
)
def test_notices_about_suppressions(repo, fetcher, lint, name, comment, notice):
    repo.write(YAML, "select: [vague]\nmin-confidence: 0")
    repo.write("app.py", commented(fetcher(name), f"# naming-lint: {comment}"))
    outcome = lint("check")
    assert outcome.exit_code == 0
    assert outcome.stderr == (notice and f"naming-lint: app.py:5: {notice}\n")


@pytest.mark.parametrize("narrowing", ["--staged", "--select=cryptic", "--min-confidence=1"])
def test_a_narrowed_run_calls_no_suppression_needless(repo, fetcher, lint, narrowing):
    repo.write(YAML, "min-confidence: 0")
    code = commented(fetcher(), "# naming-lint: ignore")
    repo.commit({"app.py": code})
    repo.stage("app.py", code + "RETRIES = 3\n")
    assert lint("check", narrowing).stderr == ""

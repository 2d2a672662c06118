"""The examples that `explain` prints, run against the bundled model."""

import re
import textwrap

import pytest

from naming_lint.rules import RULE_NAMES, load_rule

EXAMPLES = [
    pytest.param(rule, example, id=f"{rule}-{number}")
    for rule in RULE_NAMES
    for number, example in enumerate(load_rule(rule).examples)
]


def check(repo, lint, rule, example, code):
    repo.write("service.py", textwrap.dedent(code))
    repo.git("add", "service.py")
    mode = ["--staged"] if example.earlier else []
    return lint("check", "--select", rule, "--format", "json", *mode).rows


@pytest.mark.parametrize(("rule", "example"), EXAMPLES)
def test_example(repo, lint, rule, example):
    if example.earlier:
        repo.write("service.py", textwrap.dedent(example.earlier))
        repo.commit()
    rows = check(repo, lint, rule, example, example.code)
    assert [row["name"] for row in rows] == ([example.flagged] if example.flagged else [])
    for suggestion in rows[0]["suggestions"] if rows else []:
        before, _, after = example.code.rpartition("def ")
        renamed = before + re.sub(rf"\b{example.flagged}\b", suggestion, "def " + after)
        assert suggestion not in [row["name"] for row in check(repo, lint, "all", example, renamed)]


@pytest.mark.parametrize("rule", RULE_NAMES)
def test_explain_prints_the_examples(lint, rule):
    printed = lint("explain", rule).stdout
    for example in load_rule(rule).examples:
        assert textwrap.indent(textwrap.dedent(example.code).strip(), "    ") in printed

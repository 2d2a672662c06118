"""`misspelt` reports slips, not other languages' spellings."""

import pytest

CODE = """
def turn(page):
    NAME = page.get_orientation()
    page.set_orientation(NAME)
    return NAME
"""


@pytest.mark.parametrize(
    ("name", "expected"), [("orientaiton", ["orientaiton"]), ("orientacion", [])]
)
def test_a_spanish_ending_is_no_slip(repo, lint, name, expected):
    repo.write("pages.py", CODE.replace("NAME", name))
    options = "--select", "misspelt", "--min-confidence", "0"
    assert lint("check", "--format", "json", *options).names == expected

"""Suggestions are spelled in the code's style, and fit where they would go."""

import pytest

from naming_lint.languages import language_for


def find(code, text):
    source = language_for("x.py").parse(code)
    return source, next(name for name in source.names if name.text == text)


@pytest.mark.parametrize(
    ("code", "text", "camel_case", "expected"),
    [
        ("def f(): a = 1", "a", False, "user_id2"),
        ("def f(): a = 1", "a", True, "userId2"),
        ("def _f(): pass", "_f", False, "_user_id2"),
        ("LIMIT = 1", "LIMIT", True, "USER_ID2"),
        ("class _Box: pass", "_Box", False, "_UserId2"),
        ("def f(X): pass", "X", False, "user_id2"),
    ],
)
def test_style(code, text, camel_case, expected):
    source, name = find(code, text)
    assert source.spell(name, ("user", "id", "2"), camel_case) == expected


CODE = """
import json
class Box:
    def fill(self, size):
        tmp = json.dumps(size) + self.inherited
        self.field = [tmp for cell in size]
        return [unrelated for unrelated in size]
def other(elsewhere): pass
"""


@pytest.mark.parametrize(
    "taken", ["size", "json", "self", "cell", "list", "class", "2x", "OSError"]
)
def test_a_local_may_not_collide_capture_or_shadow(taken):
    source, name = find(CODE, "tmp")
    assert not source.may_become(name, taken)


@pytest.mark.parametrize("free", ["elsewhere", "unrelated", "field", "dumps", "tmp"])
def test_a_local_may_take_a_name_from_another_scope(free):
    source, name = find(CODE, "tmp")
    assert source.may_become(name, free)


def test_a_field_collides_only_with_members():
    source, name = find(CODE, "field")
    allowed = [
        text for text in ("fill", "inherited", "size", "id") if source.may_become(name, text)
    ]
    assert allowed == ["size", "id"]

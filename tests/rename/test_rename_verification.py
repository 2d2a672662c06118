import pytest

from naming_lint.rename.verification import is_same_program


def verdict(marked):
    return is_same_program(marked.replace("@", "m"), marked.replace("@", "a"), {("m", "a")})


def test_accepts_a_rename_that_reorders_a_closure():
    assert verdict("def f(b, z):\n  @ = 1\n  return lambda: (b, @, z, [m for m in z])")


@pytest.mark.parametrize(
    "marked",
    [
        "def f():\n  @ = 1\n  return m",
        "def f():\n  @ = 1\n  return a",
        "def f():\n  @ = 1\n  m = 2\n  return @",
        "def f():\n  @ = 1\n  return lambda a: @",
        "def f():\n  @ = 1\n  return [@ for a in ()]",
        "def f():\n  @ = 1\n  return f'{@=}'",
        "def f():\n  @ = 1\n  return '@'",
        "def f():\n  @ = 1\n  return f.@",
        "def f():\n  @ = 1\n  def g():\n    nonlocal m",
        "def f(@): return @",
        "def f(): return @",
        "@ = 1",
        "class A:\n  @ = 1",
    ],
)
def test_rejects_a_missed_use_a_capture_or_a_visible_name(marked):
    assert not verdict(marked)


@pytest.mark.parametrize("statement", ["a = 2", "a = True", "b = 1", "a = 1; a", "a = -1"])
def test_rejects_any_other_difference(statement):
    assert not is_same_program("def f(): m = 1", f"def f(): {statement}", {("m", "a")})

"""In these programs OLD marks what must change, and `x` is a namesake that must not."""

import sys
from functools import partial
from textwrap import dedent, indent

import pytest

from naming_lint.rename import Rename, plan_renames


def function(body):
    return "async def f(p):\n" + indent(dedent(body).strip("\n"), "    ") + "\n"


def plan(tmp_path, text, *renames):
    path = tmp_path / "sample.py"
    path.write_bytes(text.encode())
    return plan_renames(path, renames)


def plan_marked(tmp_path, marked, new="fresh"):
    before = marked[: marked.index("OLD")].split("\n")
    rename = Rename(len(before), "x", new, len(before[-1]) + 1)
    return plan(tmp_path, marked.replace("OLD", "x"), rename)


@pytest.mark.parametrize(
    "body",
    [
        "OLD = 1; OLD += 1; del OLD",
        "a, (b, *OLD), [p.x] = p; return OLD",
        "OLD: int\nOLD = 1",
        "for OLD in p: print(OLD)",
        "async for OLD in p: print(OLD)",
        "with p as OLD, OLD as (a, b): pass",
        "try: pass\nexcept p as OLD: print(OLD)",
        "try: pass\nexcept* p as OLD: print(OLD)",
        "import a.x as OLD; return OLD",
        "from x import x as OLD; return OLD",
        "match p:\n  case [OLD, 1] | [1, *OLD] | {'x': 1, **OLD} | p.x(x=OLD): return OLD",
        "match p:\n  case (1 | 2) as OLD if OLD: return OLD",
        "OLD = p\nmatch p:\n  case OLD.x | OLD(): pass",
        "if (OLD := p): return OLD",
        "[[(OLD := a) for a in b] for b in p]; return OLD",
        "OLD = p; return [x for x in OLD]",
        "x = p; return {OLD: OLD for OLD in x if OLD for a in OLD}, x",
        "return [lambda: OLD async for OLD in p]",
        "OLD = p; return lambda x=OLD: x",
        "OLD = p; return dict(x=OLD), p.x, 'x', '{x}'.format(x=OLD)  # x",
        "OLD = p; return f'x {OLD!r:>{OLD}} {{x}} {p=:{OLD}}' f'''\n{f\"{OLD}\"}'''",
        "OLD = p; return 'é😀', (OLD)",
        "OLD = a = z = p; return lambda: (a, OLD, z)",
        "def g():\n  def h():\n    nonlocal OLD\n    OLD = 2\nOLD = 1",
        "OLD = 1\ndef g():\n  global x\n  return lambda: x",
        "OLD = p\n@OLD\ndef g(x: OLD = OLD) -> OLD: return x",
        "OLD = p\nclass A(OLD, x=OLD):\n  x = 1\n  y = x\n  def g(self): return OLD",
        "OLD = p\nclass A:\n  y = OLD",
        "OLD = p\ndef g(fresh): return fresh",
        "OLD = vars(p), dir(p); p.eval(); return OLD['x']",
        "OLD = dir = p; return dir",
        "'Queries @x.'\nOLD = p.query('a > 1'); return OLD",
        "OLD = 1e999 * 0; return OLD is 1, '\\d'",
        "OLD = p\ndef g[T: OLD](a: T): pass\ntype A[x] = x",
        "OLD = p; return f'{p['x'] + OLD}'",
    ],
)
def test_renames_every_use_and_nothing_else(tmp_path, body):
    marked = "x = 0\n" + function(body)
    result = plan_marked(tmp_path, marked)
    assert result.refused == []
    assert result.after.decode() == marked.replace("OLD", "fresh")


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("OLD = fresh = 1", "collides"),
        ("OLD = 1; return fresh", "collides"),
        ("OLD = 1; return lambda: fresh", "collides"),
        ("OLD = 1; return lambda fresh: x", "collides"),
        ("OLD = 1; return [x for fresh in p]", "collides"),
        ("return [(fresh := 1) for OLD in p]", "collides"),
        ("global fresh\nOLD = 1", "collides"),
        ("OLD = 1\nclass A:\n  fresh = x", "collides"),
        ("OLD = 1; return locals()", "`locals` on line 2"),
        ("OLD = 1; return vars()", "`vars`"),
        ("OLD = 1; return vars(*p)", "`vars`"),
        ("OLD = 1; return dir()", "`dir`"),
        ("OLD = 1; return eval(p)", "`eval`"),
        ("OLD = 1; run = exec; run(p)", "`exec`"),
        ("OLD = 1; return builtins.locals()", "`locals`"),
        ("from builtins import eval as run\nOLD = 1; run(p)", "`eval`"),
        ("OLD = 1; return sys._getframe()", "`_getframe`"),
        ("OLD = 1; return lambda: (x, locals())", "`locals`"),
        ("return [eval(p) for OLD in p]", "`eval`"),
        ("OLD = 1\nprint(f'{x + 1 = }')", "f-string with `=` on line 3"),
        ("OLD = 1; return p.query('a > @x')", "string on line 2 may refer to `x`"),
        ("OLD = 1; return p.query(f'{p} > @fresh')", "may refer to `fresh`"),
        ("OLD = 1; text = 'x + 1'; return pd.eval(text)", "may refer to `x`"),
        ("OLD = 1; return ols('y ~ log(x)', p)", "may refer to `x`"),
        ("OLD = 1; return p.execute('SELECT *\\nFROM x')", "may refer to `x`"),
        ("OLD = 1; return p(t'SELECT * FROM x WHERE a = {p}')", "may refer to `x`"),
        ("OLD = 1; return t'{x}'", "t-string"),
        ("OLD = int\ndef g(a: 'list[x]'): pass", "may refer to `x`"),
        ("def g(OLD): pass", "parameter"),
        ("def g(*, x):\n  OLD = 1", "parameter"),
        ("return lambda *OLD: 1", "parameter"),
        ("OLD = 1\ndef x(): pass", "function"),
        ("class OLD: pass", "class"),
        ("class A:\n  OLD = 1", "field"),
        ("p.OLD = 1", "field"),
        ("p.OLD()", "field or method"),
        ("p(OLD=1)", "keyword argument"),
        ("global x\nOLD = 1", "global"),
        ("return OLD", "global"),
        ("import OLD.y", "imported"),
        ("OLD = None\nfrom a import x", "imported"),
        ("return 'OLD'", "no such name on line 2, column 13"),
        ("OLD = (", "does not parse with Python"),
        ("OLD = 1\nbreak", "line 3"),
        ("OLD = " + "1 + " * 900 + "1", "nested too deeply"),
        ("type OLD = int", "type alias"),
    ],
    ids=lambda value: value[:50],
)
def test_refuses_and_says_why(tmp_path, body, reason, request):
    # The linter's parser raises the limit for the whole process; `rename` alone does not load it.
    request.addfinalizer(partial(sys.setrecursionlimit, sys.getrecursionlimit()))
    sys.setrecursionlimit(1000)
    result = plan_marked(tmp_path, function(body))
    [(_, given)] = result.refused
    assert reason in given
    assert (result.applied, result.after) == ([], result.before)


@pytest.mark.parametrize(
    ("new", "reason"),
    [
        ("a b", "not a valid"),
        ("", "not a valid"),
        ("None", "keyword"),
        ("__class__", "special"),
        ("x", "already has"),
        ("\N{FULLWIDTH LATIN SMALL LETTER P}", "collides"),
    ],
)
def test_refuses_an_unusable_new_name(tmp_path, new, reason):
    assert reason in plan_marked(tmp_path, function("OLD = 1"), new).refused[0][1]


def test_refuses_a_name_that_a_test_runner_reads(tmp_path):
    result = plan(tmp_path, function("__tracebackhide__ = 1"), Rename(2, "__tracebackhide__", "a"))
    assert "special" in result.refused[0][1]


def test_refuses_a_name_in_a_query_that_is_written_elsewhere(tmp_path):
    result = plan_marked(tmp_path, "RULE = 'a > @x'\n" + function("OLD = 1; p.query(RULE)"))
    assert "string on line 1" in result.refused[0][1]


def test_refuses_a_name_in_a_postponed_annotation(tmp_path):
    marked = "from __future__ import annotations\n" + function("OLD = int\nclass A:\n  a: x")
    assert "annotation" in plan_marked(tmp_path, marked).refused[0][1]


def test_a_comprehension_outside_any_function_has_locals_too(tmp_path):
    result = plan_marked(tmp_path, "x = [OLD for OLD in x]\nprint(locals())\n")
    assert result.after == b"x = [fresh for fresh in x]\nprint(locals())\n"


def test_a_local_may_hide_an_import(tmp_path):
    marked = "import x, fresh\n" + function("OLD = p; return OLD.pop()")
    assert plan_marked(tmp_path, marked).after.decode() == marked.replace("OLD", "fresh")


@pytest.mark.parametrize("old", ["__", "__a"])
def test_renames_a_local_with_leading_underscores_in_a_class(tmp_path, old):
    marked = "class A:\n  def f(self):\n    OLD = 1\n    return lambda: OLD\n"
    result = plan(tmp_path, marked.replace("OLD", old), Rename(3, old, "fresh"))
    assert result.after.decode() == marked.replace("OLD", "fresh")


def test_spellings_with_one_normal_form_are_one_name(tmp_path):
    result = plan(tmp_path, function("file = 1; return \ufb01le"), Rename(2, "file", "fresh"))
    assert result.after.decode() == function("fresh = 1; return fresh")


def test_any_line_of_a_variable_identifies_it(tmp_path):
    result = plan(tmp_path, function("x = 1\nreturn p(x=x.x)"), Rename(3, "x", "y"))
    assert result.after.decode() == function("y = 1\nreturn p(x=y.x)")


@pytest.mark.parametrize(
    ("body", "columns"), [("x = [x for x in p]", "5 and 16"), ("x = p.x = 1", "5 and 11")]
)
def test_two_meanings_on_a_line_need_a_column(tmp_path, body, columns):
    result = plan(tmp_path, function(body), Rename(2, "x", "y"))
    assert f"columns {columns}" in result.refused[0][1]


def test_the_earlier_of_two_colliding_renames_wins(tmp_path):
    text = function("a = b = 1\nreturn lambda: [a + c for c in p], lambda: [d for d in p]")
    renames = [Rename(2, "a", "n"), Rename(2, "b", "n"), Rename(3, "c", "n"), Rename(3, "d", "n")]
    result = plan(tmp_path, text, *renames, Rename(3, "a", "m"), Rename(2, "b", "a"))
    assert result.applied == [renames[0], renames[3]]
    assert len(result.refused) == 4
    assert result.after.decode() == text.replace(" a ", " n ").replace("[a", "[n").replace(
        "d for d", "n for n"
    )


def test_a_rename_that_only_the_compiler_rejects_spares_the_others(tmp_path):
    text = function("a = b = 1\nmatch p:\n  case [x]: pass")
    wildcard = Rename(4, "x", "_")
    result = plan(tmp_path, text, Rename(2, "a", "c"), wildcard, Rename(2, "b", "d"))
    assert result.refused == [(wildcard, "the new code would not compile to the same program")]
    assert result.after.decode() == text.replace("a = b", "c = d")


def test_private_names_that_mangle_to_one_are_not_merged(tmp_path):
    text = "class A:\n  def f(self):\n    x = _A__y = 1\n"
    assert "same program" in plan(tmp_path, text, Rename(3, "x", "__y")).refused[0][1]

"""Every name is found, with its occurrences under Python's scope rules."""

import ast
import random
import symtable
import textwrap
from pathlib import Path

import pytest

import naming_lint
from naming_lint.errors import UnreadableError
from naming_lint.languages import language_for
from naming_lint.languages.source import Role

PYTHON = language_for("x.py")


def parse(code):
    return PYTHON.parse(textwrap.dedent(code).lstrip("\n"))


def lines_of(source, text):
    """The lines of each binding that is spelled so."""
    return [
        [source.line_of(token) for token in name.occurrences]
        for name in source.names
        if name.text == text
    ]


def test_each_form_that_binds_gives_a_name_of_its_kind():
    source = parse("""
        import os, numpy as np
        LIMIT = 1
        class Box[T]:
            size: int
            def fill(self, first, /, second=1, *rest: int, third, **options):
                self.level, (left, *right) = first
                with open(second) as (file, mode), third as self.lock:
                    for index, [entry] in file: pass
                try: total += 1
                except* OSError as error: pass
                if (found := 1): return [cell for row in rest for cell in row]
                match first:
                    case Point(x, y=[head, *tail]) | {"k": value, **extra} as whole: pass
                    case Colour.RED | _: pass
                return lambda key: key
        type Alias[K] = list[K]
    """)
    by_kind = {}
    for name in source.names:
        by_kind.setdefault(name.role.kind, []).append(name.text)
    assert {kind: " ".join(texts) for kind, texts in by_kind.items()} == {
        "class": "Box",
        "function": "fill",
        "field": "size level lock",
        "parameter": "first second rest third options key",
        "variable": "LIMIT left right file mode index entry total error found row cell "
        "x head tail value extra whole Alias",
    }


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("a = 1\ndef f():\n a = 2\n return a\nprint(a)", [[1, 5], [3, 4]]),
        ("def f():\n global a\n a = 1\nprint(a)", [[2, 3, 4]]),
        ("def f():\n def g():\n  nonlocal a\n  a = 2\n a = 1", [[3, 4, 5]]),
        ("a = 1\nclass C:\n a = 2\n def m(self):\n  return a", [[1, 5], [3]]),
        ("a = 1\ndef f(\n a=\n a):\n return a", [[1, 4], [3, 5]]),
        ("def f(a):\n return [\n a for a in\n a]", [[1, 4], [3, 3]]),
        ("def f(b):\n [(a := c) for c in b]\n return a", [[2, 3]]),
        ("def f(a):\n g(a=1, b=x.a)\n return f'{a!r:{a}}' 'a'  # a", [[1, 3, 3]]),
        ("class C:\n def m(me):\n  me.a = 1\n def n(self, o):\n  o.a\n  self.a", [[3, 6]]),
        ("class C:\n @staticmethod\n def m(self):\n  self.a = 1", []),
        ("class C:\n def m(a):\n  a = 1", []),
        ("try:\n import a\nexcept ImportError:\n a = None", []),
        ("def f():\n a = 1\n return \N{FULLWIDTH LATIN SMALL LETTER A}", [[2, 3]]),
    ],
)
def test_occurrences_follow_the_scope_rules(code, expected):
    assert lines_of(parse(code), "a") == expected


def test_the_locals_of_real_functions_are_the_compilers():
    paths = sorted(Path(naming_lint.__file__).parent.rglob("*.py"))
    compared = 0
    for path in random.Random(0).sample(paths, 25):
        text = path.read_text("utf-8")
        source = PYTHON.parse(text)
        tables = {
            (table.get_name(), table.get_lineno()): table
            for table in symtable.symtable(text, "x", "exec").get_children()
        }
        for node in ast.parse(text).body:
            if not isinstance(node, ast.FunctionDef):
                continue
            table = tables[node.name, node.lineno]
            symbols = (table.get_children()[-1] if node.type_params else table).get_symbols()
            expected = {s.get_name() for s in symbols if s.is_local() and not s.is_imported()}
            ours = [name for name in source.names if name.parent and name.owners == node.name]
            has_inner_scopes = len({name.scope for name in ours}) > 1
            found = {name.text for name in ours}
            assert found >= expected if has_inner_scopes or not expected else found == expected
            compared += len(expected)
    assert compared > 50


def test_layout_and_comments_leave_the_stream_alone():
    plain = parse("def f(a, b):\n    if a:\n        return g(a, 'x')\n    return b\n")
    loose = parse(
        'def f( a,  # one\n  b ):\n\t"""Doc."""\n\tif a:\n\n'
        '\t\t# why\n\t\treturn \\\n g(a,\n"x")\n\treturn b'
    )
    assert (loose.tokens, loose.gaps) == (plain.tokens, plain.gaps)


def test_columns_count_code_points():
    source = parse("print('é😀'); größe = 1")
    assert source.column_of(source.names[0].definition) == 14


@pytest.mark.parametrize(
    "broken", ["    value = call(1,", "    text = 'open", "    if value", "    value = [1, 2)"]
)
def test_a_syntax_error_costs_only_its_function(broken):
    source = parse(
        f"def before(a):\n    return a\n\ndef damaged():\n{broken}\n\n"
        "def after(b):\n    c = b\n    return c\n"
    )
    assert [lines_of(source, text) for text in "abc"] == [[[1, 2]], [[7, 8]], [[8, 9]]]
    assert next(name.role for name in source.names if name.text == "after") is Role.FUNCTION


def test_syntax_newer_than_the_grammar_is_read():
    source = parse("lazy import json\ndef first[T = int](a: T):\n    return t'{a}'\n")
    assert lines_of(source, "a") == [[2, 3]]


def test_absurd_nesting_is_refused_and_long_chains_are_not():
    assert parse("total = " + " + ".join(["1"] * 1500)).names
    with pytest.raises(UnreadableError, match="nested"):
        parse("total = " + "[" * 50_000 + "]" * 50_000)


def test_mangled_code_never_crashes_the_extractor():
    text = (Path(naming_lint.__file__).parent / "languages/python/walker.py").read_text("utf-8")
    rng = random.Random(1)
    for _ in range(150):
        start = rng.randrange(len(text) - 1500)
        pieces = list(text[start : start + 1500])
        for _ in range(6):
            pieces[rng.randrange(len(pieces))] = rng.choice([*"()[]:=*.,'\"\n@", "", " lambda "])
        source = PYTHON.parse("".join(pieces))
        assert len(source.gaps) == len(source.tokens) + 1
        for name in source.names:
            line = source.text_of(source.line_of(name.definition))
            assert line[source.column_of(name.definition) - 1 :].startswith(name.text)
            source.values_of(name), source.shapes_of(name), source.may_become(name, "other")
        source.outlines()

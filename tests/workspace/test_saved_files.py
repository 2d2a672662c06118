"""Files as people save them give the same findings; hopeless ones are skipped."""

import unicodedata

import pytest

SAVED = {
    "crlf": (lambda code: code.replace("\n", "\r\n").encode(), 5, 5),
    "cr": (lambda code: code.replace("\n", "\r").encode(), 5, 5),
    "byte-order mark": (lambda code: code.encode("utf-8-sig"), 5, 5),
    "no last line end": (lambda code: code.rstrip().encode(), 5, 5),
    "tabs": (lambda code: code.replace("    ", "\t").encode(), 5, 2),
    "latin-1": (lambda code: f"# coding: latin-1\n# é\n{code}".encode("latin-1"), 7, 5),
    "shift-jis": (lambda code: f"# coding: shift_jis\r\n# 表\r\n{code}".encode("shift_jis"), 7, 5),
    "form feed": (lambda code: f"# a\u2028b\n\f\n{code}".encode(), 7, 5),
    "wide text": (lambda code: code.replace("tmp2 =", 'print("名😀"); tmp2 =').encode(), 5, 18),
    "non-ascii name": (lambda code: code.replace("user_id", "größe").encode(), 5, 5),
    "new syntax": (
        lambda code: (
            f'type Pair[T = int] = tuple[T, T]\nprint(t"{{1}}", f"{{"a"}}")\n{code}'.encode()
        ),
        7,
        5,
    ),
    "error above": (lambda code: f"def broken(:\n    pass\n{code}".encode(), 7, 5),
    "error below": (lambda code: f"{code}\n\nprint((1,\n".encode(), 5, 5),
}


@pytest.mark.parametrize(("save", "line", "column"), SAVED.values(), ids=SAVED)
def test_same_finding_at_the_right_place(repo, fetcher, check_vague, save, line, column):
    repo.write("app.py", save(fetcher()))
    outcome = check_vague()
    places = [(row["name"], row["line"], row["column"]) for row in outcome.rows]
    assert (places, outcome.stderr) == ([("tmp2", line, column)], "")


def test_decomposed_accents_give_the_same_ratings(repo, lint):
    code = (
        'def résumé_of(café):\n    """Give the résumé of a café\'s crème brûlée."""\n'
        '    entrée = café.find("crème brûlée")\n    return entrée.price\n'
    )

    def ratings(form):
        repo.write("menu.py", unicodedata.normalize(form, code))
        rows = lint("suggest", "--format", "json", "menu.py").rows
        return [(row["agreement"], row["suggestions"]) for row in rows]

    assert ratings("NFD") == ratings("NFC") != []


def test_saving_a_file_another_way_is_no_change(repo, fetcher, flagged):
    ways = ["crlf", "cr", "byte-order mark", "tabs", "latin-1"]
    repo.commit({f"{way}.py": fetcher() for way in ways})
    for way in ways:
        repo.stage(f"{way}.py", SAVED[way][0](fetcher()))
    assert flagged("--staged") == []


HOPELESS = {
    "undecodable": (lambda: b"TITLE = 'caf\xe9'\n", "cannot be decoded"),
    "unknown encoding": (lambda: b"# coding: klingon\n", "klingon"),
    "binary": (lambda: bytes(range(256)), "binary"),
    "utf-16": (lambda: "RETRIES = 3\n".encode("utf-16"), "UTF-16"),
    "oversized": (lambda: b"RETRIES = 3\n" * 420_000, "larger than 5 MB"),
    "nested": (lambda: b"ROWS = " + b"[" * 5000 + b"]" * 5000, "nested"),
}


@pytest.mark.parametrize(("content", "cause"), HOPELESS.values(), ids=HOPELESS)
def test_skip_is_named_and_counted_and_is_no_failure(repo, fetcher, check_vague, content, cause):
    repo.stage("app.py", fetcher("response"))
    repo.stage("odd.py", content())
    for mode in ([], [], ["--staged"]):  # The second run reads the cache.
        outcome = check_vague("--format=text", *mode)
        assert outcome.exit_code == 0
        assert outcome.stdout == "No findings, 1 file checked, 1 skipped.\n"
        assert outcome.stderr.startswith("naming-lint: skipped odd.py: ")
        assert cause in outcome.stderr


def test_the_rest_is_checked_and_a_mended_file_is_new(repo, fetcher, flagged):
    repo.commit({"app.py": fetcher().encode("utf-16"), "orders.py": fetcher("tmp3", "order")})
    assert flagged() == ["orders.py:tmp3"]
    repo.stage("app.py", fetcher())
    assert flagged("--staged") == ["app.py:tmp2"]

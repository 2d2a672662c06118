"""`vague` goes by a name's parts and shape, not by a list of names."""

import pytest

FUNCTION = """
def fetch_{0}(session, url):
    NAME = session.get(url + "/{0}", timeout={1})
    NAME.raise_for_status()
    if NAME.status_code == 204:
        return None
    return NAME.json(){2}
"""


def names(repo, lint, code):
    repo.write("client.py", code)
    return [row["name"] for row in lint("check", "--format", "json").rows]


@pytest.mark.parametrize(
    "name", ["tmp7", "myTempThing", "tempvar", "fooo", "sdfsdf", "hjkl", "qqq", "data2", "thingy_b"]
)
def test_filler(repo, lint, name):
    assert names(repo, lint, FUNCTION.format("user", 1, "").replace("NAME", name)) == [name]


@pytest.mark.parametrize("name", ["reply", "sha256", "x1", "utf8", "temp_reply", "r", "ответ"])
def test_meaningful(repo, lint, name):
    assert names(repo, lint, FUNCTION.format("user", 1, "").replace("NAME", name)) == []


def test_a_filler_is_still_vague_when_it_is_repeated(repo, lint):
    subjects = ["user", "order", "invoice", "ticket", "product", "review"]
    code = "".join(FUNCTION.format(each, n, f"[{n}]") for n, each in enumerate(subjects))
    assert names(repo, lint, code.replace("NAME", "tmp2")) == ["tmp2"] * len(subjects)

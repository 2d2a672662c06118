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


def names(repo, lint, code, *options):
    repo.write("client.py", code)
    return lint("check", "--format", "json", *options).names


def fetcher_with(name):
    return FUNCTION.format("user", 1, "").replace("NAME", name)


@pytest.mark.parametrize("name", ["tmp7", "myTempThing", "fooo", "sdfsdf", "hjkl", "qqq"])
def test_blatant_filler_is_reported_by_default(repo, lint, name):
    assert names(repo, lint, fetcher_with(name)) == [name]


@pytest.mark.parametrize("name", ["tmp", "tempvar", "data2", "thingy_b"])
def test_milder_filler_is_reported_at_a_lower_confidence(repo, lint, name):
    assert names(repo, lint, fetcher_with(name), "--min-confidence", "0.5") == [name]


@pytest.mark.parametrize(
    "name",
    [
        "reply",
        "data",
        "sha256",
        "x1",
        "utf8",
        "temp_reply",
        "r",
        "ответ",
        "ctxkwds",
        "lflds",
        "seedx",
        "mmyy",
        "qxqyqz",
        "ABCD_list",
        "abc_values",
        "blas",
        "bars",
        "wobble",
        "value0",
        "nums01",
        "rv1",
        "errdf",
        "cfgrdr",
        "resxx",
        "erty",
        "kokku",
        "Wxxyz",
        "some",
    ],
)
def test_meaningful_names_are_not_even_suspected(repo, lint, name):
    assert names(repo, lint, fetcher_with(name), "--select", "vague", "--min-confidence", "0") == []


@pytest.mark.parametrize(
    "code",
    [
        "def merge(list1, list2):\n    return sorted(list1 + list2)",
        "def swap(row, i):\n    tmp = row[i]\n    row[i] = row[0]\n    row[0] = tmp",
        "def get_temp(sensor):\n    return sensor.read() / 10",
        "def evaporation(temp, wind):\n    return 0.4 * temp + wind",
        "def address(record):\n    aaaa = dns.AAAA(record)\n    return aaaa.ip",
        "def volume(a, b, c):\n    abc = a * b * c\n    return abc / 6",
        "def gram(wx):\n    wxtwx = dot(wx.T, wx)\n    return inverse(wxtwx)",
        "def grid(a, b):\n    xxx, yyy = meshgrid(a, b)\n    return hypot(xxx, yyy)",
        "def angles(event):\n    az, baz = bearings(event)\n    return baz - az",
        "def gettemp(printer):\n    return printer.read() / 10",
        "def find(text):\n    sss = SSSearcher(text)\n    return sss.matches()",
        "def final_results(race):\n    return sorted(race.runners, key=finish_time)",
        "def rise(heights, i):\n    bhght = heights[i - 1]\n    return heights[i] - bhght",
        "def level(hght, grid):\n    mhght = grid.read('PH')\n    return mhght.mean() - hght",
        "def train(crop):\n    things = FlyingThings3D(crop)\n    return fit(things)",
        "def show(rows1):\n    for item1 in rows1:\n        print(item1.title, item1.price)",
        "def gather_4_index(data4, at):\n    return data4[at, at, at, at]",
        "class Everything:\n    def __contains__(self, item):\n        return True",
        "def update_bar(done, total):\n    print('#' * (40 * done // total))",
        "def barcode(product):\n    return product.prefix + product.digits",
        "def area(shape):\n    w = shape.width\n" + "    log(shape)\n" * 30 + "    return w * w",
    ],
)
def test_empty_words_that_are_the_custom_are_not_suspected(repo, lint, code):
    assert names(repo, lint, code, "--select", "vague", "--min-confidence", "0") == []


@pytest.mark.parametrize("path", ["test_api.py", "api_test.py", "api_tests.py", "ApiTests.py"])
def test_a_test_file_may_use_placeholders(repo, lint, path):
    for each in (path, "contests.py"):
        repo.write(each, fetcher_with("xyzzy"))
    assert [row["path"] for row in lint("check", "--format", "json").rows] == ["contests.py"]


def test_an_example_may_use_placeholders_but_not_leftovers(repo, lint):
    for name in ("foo", "tmp2"):
        for folder in ("examples", "shop"):
            repo.write(f"{folder}/with_{name}.py", fetcher_with(name))
    paths = [row["path"] for row in lint("check", "--format", "json").rows]
    assert paths == ["examples/with_tmp2.py", "shop/with_foo.py", "shop/with_tmp2.py"]


@pytest.mark.parametrize(
    ("code", "terms"),
    [
        (fetcher_with("temp"), "low_temperature = 0\nhigh_temperature = 90\n"),
        (fetcher_with("ppp"), "points_per_period = 10\n"),
        (fetcher_with("baz"), "azimuth = 0\nsun_azimuth = 90\n"),
        (fetcher_with("reply").replace("fetch_user", "bar"), "bar_width = 2\nbar_colour = 7\n"),
    ],
)
def test_a_filler_is_a_term_where_the_project_shows_its_other_sense(repo, lint, code, terms):
    options = "--select", "vague", "--min-confidence", "0"
    assert len(names(repo, lint, code, *options)) == 1
    repo.write("terms.py", terms)
    assert names(repo, lint, code, *options) == []


def test_numbered_classes_in_separate_files_are_a_series(repo, lint):
    options = "--select", "vague", "--min-confidence", "0"
    code = (
        "class Func2:\n    def apply(self, left, right):\n        return self.body(left, right)\n"
    )
    assert names(repo, lint, code, *options) == ["Func2"]
    repo.write("ternary.py", code.replace("Func2", "Func3"))
    assert names(repo, lint, code, *options) == []


def test_a_mild_filler_that_is_the_projects_habit_is_not_reported(repo, lint):
    code = "".join(FUNCTION.format(f"page_{n}", n, f"[{n}]") for n in range(40))
    for name in ("my_list", "mylist"):
        assert names(repo, lint, code.replace("NAME", name)) == []


@pytest.mark.parametrize(("name", "reported"), [("myobj", 0), ("tmpobj", 3), ("mystuff", 3)])
def test_a_mild_filler_that_is_repeated_is_a_convention(repo, lint, name, reported):
    options = "--select", "vague", "--min-confidence", "0"
    repo.write("mirror.py", fetcher_with(name))
    assert names(repo, lint, fetcher_with(name), *options) == [name] * 2
    repo.write("backup.py", fetcher_with(name))
    assert names(repo, lint, fetcher_with(name), *options) == [name] * reported


@pytest.mark.parametrize(("pages", "reported"), [((1, 1, 1), 0), ((1, 2, 3), 3)])
def test_a_functions_mild_filler_is_a_convention_only_in_copies(repo, lint, pages, reported):
    for number, page in enumerate(pages):
        code = FUNCTION.format("user", 1, "[0]" * page).replace("NAME", "response")
        repo.write(f"script_{number}.py", code.replace("fetch_user", "helper"))
    found = lint("check", "--format", "json", "--select", "vague", "--min-confidence", "0")
    assert found.names == ["helper"] * reported


def test_a_prefix_that_many_names_have_is_the_house_style(repo, lint):
    options = "--select", "vague", "--min-confidence", "0"
    code = fetcher_with("myitem") + FUNCTION.format("page", 2, "").replace("NAME", "mystuff")
    assert names(repo, lint, code, *options) == ["myitem", "mystuff"]
    colours = "red green blue black white grey pink brown teal navy gold plum".split()
    repo.write("colours.py", "".join(f"my{each} = Colour('{each}')\n" for each in colours))
    assert names(repo, lint, code, *options) == ["mystuff"]


@pytest.mark.parametrize("name", ["bar", "foo_bar"])
def test_bar_is_filler_alone_and_beside_nonsense(repo, lint, name):
    code = fetcher_with("response").replace("fetch_user", name)
    assert names(repo, lint, code, "--select", "vague", "--min-confidence", "0") == [name]


def test_filler_that_comes_from_filler_is_no_term(repo, lint):
    code = fetcher_with("stuff").replace("session.get(", "session.do_stuff().get(")
    assert names(repo, lint, code, "--select", "vague", "--min-confidence", "0") == ["stuff"]


def test_a_verb_with_only_a_pronoun_is_filler(repo, lint):
    code = fetcher_with("response").replace("fetch_user", "run_it")
    assert names(repo, lint, code) == ["run_it"]


def test_a_filler_is_still_vague_when_it_is_repeated(repo, lint):
    subjects = ["user", "order", "invoice", "ticket", "product", "review"]
    code = "".join(FUNCTION.format(each, n, f"[{n}]") for n, each in enumerate(subjects))
    assert names(repo, lint, code.replace("NAME", "tmp2")) == ["tmp2"] * len(subjects)


def test_repeating_a_filler_does_not_lower_its_confidence(repo, lint):
    def confidence():
        rows = lint("check", "--format", "json", "--min-confidence", "0", "user.py").rows
        return next(row["confidence"] for row in rows if row["name"] == "do_something")

    def write(topic):
        code = FUNCTION.format(topic, len(topic), "").replace("NAME", "response")
        repo.write(f"{topic}.py", code.replace(f"fetch_{topic}", "do_something"))

    write("user")
    alone = confidence()
    for topic in ("order", "invoice", "tag", "customer", "shipments", "basket"):
        write(topic)
    assert confidence() > alone - 0.03

"""Java's scopes, exemptions, spelling and collisions."""

import pytest

from naming_lint.languages import is_foreign_path, is_generated, language_for
from naming_lint.languages.source import Shape

JAVA = language_for("A.java")
BASE = {"Base.java": "interface Base { int weigh(int load); }"}


def in_class(members, header="class A"):
    return f"{header} {{ {members} }}"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (
            "class A { int size; A(int size) { this.size = size; } }",
            "A:class:2 size:field:2 size:parameter:2",
        ),
        ("record P(int left) { P { check(left); } }", "P:class:2 left:field:2"),
        (
            "class A { int size; int size() { return size + other.size(); } }",
            "A:class:1 size:field:2 size:method:2",
        ),
        (
            "class A { void go() { go(1); } void go(int n) {} }",
            "A:class:1 go:method:3 n:parameter:1",
        ),
        ("class A { void go() { run(this::go); } }", "A:class:1 go:method:2"),
        ("class A<T> { T top; }", "A:class:1 top:field:1"),
        (
            "enum A { ON, OFF; A flip() { return ON; } }",
            "A:class:2 ON:field:2 OFF:field:1 flip:method:1",
        ),
    ],
)
def test_members(parsed, code, expected):
    assert parsed("A.java", code).bindings() == expected.split()


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("map(x -> x + 1); map((x, y) -> x);", "x:parameter:2 x:parameter:2 y:parameter:1"),
        ("for (var row : row()) use(row);", "row:local:2"),
        ("{ int n = 1; } { int n = 2; use(n); }", "n:local:1 n:local:2"),
        ("try (var in = open()) { in.read(); } catch (E e) { log(e); }", "in:local:2 e:local:2"),
        ("if (!(o instanceof Pair(int a, var b))) return; use(a, b);", "a:local:2 b:local:2"),
        ("switch (o) { case Dog d -> d.bark(); case Cat d -> {} }", "d:local:2 d:local:1"),
        ("int n = 0; new T() { int get() { return n; } };", "n:local:2 get:method:1"),
        ("String sql = read(); java.sql.Date day = run(sql);", "sql:local:2 day:local:1"),
        ("int outer = 0; outer: while (true) break outer;", "outer:local:1"),
    ],
)
def test_locals(parsed, body, expected):
    assert parsed("A.java", in_class(f"void f() {{ {body} }}")).bindings()[2:] == expected.split()


@pytest.mark.parametrize(
    ("header", "members", "expected"),
    [
        (
            "class A",
            "int weigh(int load) { int sum = load; return sum; }",
            "weigh=free load=free sum=free",
        ),
        (
            "class A",
            "@Override int weigh(int load) { int sum = load; }",
            "weigh=dictated load=dictated sum=free",
        ),
        (
            "class A implements Base",
            "public int weigh(int kg) { return kg; } void rest() {}",
            "weigh=dictated kg=dictated rest=free",
        ),
        (
            "interface A",
            "int weigh(int load); default void rest() {}",
            "weigh=dictated load=dictated rest=free",
        ),
        (
            "class A extends View",
            "void onDraw(Canvas c) { c.clear(); }",
            "onDraw=dictated c=dictated",
        ),
        ("class A extends View", "void tidy() {} void onDraw() { tidy(); }", "tidy=doubtful"),
        ("class A extends View", "@Override void onDraw() {} void tidy() {}", "tidy=doubtful"),
        (
            "class A extends View",
            "private int age; private void tidy() {} static void make() {}",
            "age=free tidy=free make=free",
        ),
        (
            "class A implements Comparable<A>",
            "public int compareTo(A o) { return id.compareTo(o.id); }",
            "compareTo=dictated o=dictated",
        ),
        ("class A", "Object task = new Task() { void fire() {} };", "fire=dictated"),
        (
            "class A",
            "int qty; int getQty() { return qty; } void setQty(int q) { qty = q; }",
            "qty=free getQty=dictated setQty=dictated",
        ),
        (
            "class A",
            "int qty; A withQty(int n) { return this; } boolean on; boolean isOn() { return on; }",
            "withQty=dictated isOn=dictated",
        ),
        (
            "class A",
            "public static void main(String[] args) { use(args); }",
            "main=dictated args=dictated",
        ),
        (
            "class A",
            "static final long serialVersionUID = 1; private void readObject(In s) { s.go(); }",
            "serialVersionUID=dictated readObject=dictated s=dictated",
        ),
        ("class A", "void show(@PathVariable long id) { use(id); }", "id=dictated"),
        (
            "class A",
            "@Bean Pool source() { return make(); } @FXML Button ok;",
            "source=dictated ok=dictated",
        ),
        ("class A", "@Column int qty; @Nullable String note;", "qty=doubtful note=free"),
        ("@Entity class A", "private int qty; static int LIMIT;", "qty=doubtful LIMIT=free"),
        ("record A(int qty)", "", "qty=doubtful"),
        (
            "class A",
            '@MethodSource("cases") void check() {} static S cases() { return s; }',
            "cases=dictated",
        ),
        (
            "class A",
            'void f(Row r) { int qty = r.getInt("qty"); Foo foo = g(qty); use(foo); }',
            "qty=dictated foo=dictated",
        ),
        (
            "class A",
            "void f() { try { g(); } catch (E expected) {} int _spare = g(); }",
            "expected=dictated _spare=dictated",
        ),
    ],
)
def test_freedom(parsed, header, members, expected):
    file = parsed("A.java", in_class(members, header), BASE)
    wanted = dict(each.split("=") for each in expected.split())
    assert {text: file.freedom(text) for text in wanted} == wanted


@pytest.mark.parametrize(
    "code",
    [
        "class A { int qty; A(int qty) { this.qty = Math.max(0, qty); } }",
        "record A(int qty) { A(int qty) { this.qty = Math.max(0, qty); } }",
        "record A(int qty) { public int qty() { return 1; } }",
        "class A { int qty; A qty(int n) { qty = n; return this; } }",
    ],
)
def test_what_follows_a_field_is_dictated(parsed, code):
    assert parsed("A.java", code).freedom("qty", 1) == "dictated"


SHOP = """
    class Shop {
        static final int MAX_LOAD = 1;
        private int stock, mCount, _spare;
        void sell(int amount) {
            int price = stock;
            each(item -> use(item));
            { int early = 1; }
            int late = 2;
        }
        void refund() {}
        class Till {}
    }
"""


@pytest.mark.parametrize(
    ("text", "allowed", "refused"),
    [
        ("price", "cost sell mCount", "amount stock item early class 2nd"),
        ("item", "late early", "price amount"),
        ("sell", "stock", "refund use wait toString"),
        ("stock", "sell", "mCount price"),
        ("Till", "Drawer", "Shop String"),
    ],
)
def test_collisions(parsed, text, allowed, refused):
    file = parsed("Shop.java", SHOP)
    candidates = f"{allowed} {refused}".split()
    assert [new for new in candidates if file.may_become(text, new)] == allowed.split()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("price", "unitCost"),
        ("sell", "unitCost"),
        ("MAX_LOAD", "UNIT_COST"),
        ("Till", "UnitCost"),
        ("_spare", "_unitCost"),
        ("mCount", "mUnitCost"),
    ],
)
def test_spelling(parsed, text, expected):
    assert parsed("Shop.java", SHOP).spell(text, "unit cost") == expected


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        ("boolean it() { return true; }", Shape.TRUTH),
        ("void it(int id) {}", Shape.NOTHING),
        ("void it(byte[] into) {}", None),
        ("void it(UserCallback done) {}", None),
        ("List<String> it;", Shape.COLLECTION),
        ("boolean[] it;", None),
        ("void f() { for (Job it : jobs) {} }", Shape.ITEM),
        ("void f() { for (Queue<Job> it : queues) {} }", Shape.COLLECTION),
    ],
)
def test_shapes(parsed, members, expected):
    file = parsed("A.java", in_class(members))
    assert file.source.shapes_of(file.name("it")) == {expected}


@pytest.mark.parametrize(
    ("path", "code", "is_skipped"),
    [
        ("target/generated-sources/A.java", "", True),
        ("gen/R.java", "/* AUTO-GENERATED FILE. DO NOT MODIFY. */", True),
        ("A.java", 'package a;\n@javax.annotation.Generated("tool")\nclass A {}', True),
        ("A.java", "package a;\n@Generated\nclass A { @GeneratedValue(a = 1) int id; }", False),
        ("web/R.java", "class R {}", False),
    ],
)
def test_generated_files(path, code, is_skipped):
    assert (is_foreign_path(JAVA, path) or is_generated(JAVA, code.encode())) == is_skipped


@pytest.mark.parametrize(
    ("path", "is_test"),
    [
        ("src/CartTest.java", True),
        ("src/TestCart.java", True),
        ("testData/pkg/Cart.java", True),
        ("src/Testament.java", False),
        ("src/LatestCart.java", False),
    ],
)
def test_tests_and_their_data_are_known_by_their_paths(path, is_test):
    assert JAVA.is_test(path) is is_test

"""JavaScript and JSX: what is a name, who chose it, and what it may become."""

import pytest

from naming_lint.languages import is_foreign_path, is_generated, language_for
from naming_lint.languages.source import Shape

JAVASCRIPT = language_for("a.js")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("const add = (a, b = a) => a + b", "add:function:1 a:parameter:3 b:parameter:2"),
        ("const {a, b: [c], ...d} = e; c", "a:global:1 c:global:2 d:global:1"),
        ("() => { { var a; let b } a; b }", "a:local:2 b:local:1"),
        ("a => ({a, b: x.a, a: `${a}`})", "a:parameter:3"),
        ("import a, {b as c} from 'd'; const e = require('f'), g = await import('h')", ""),
        ("(Row, div) => <Row div={1}><div/></Row>", "Row:parameter:3 div:parameter:1"),
        ("const Row = memo(function Row() { return <Row/> })", "Row:global:3"),
        ("module.exports = function walk() { walk() }", "walk:function:2"),
        ("tree.walk = function walk() { walk() }", "walk:method:3"),
        ("tree.size = function size(size) { size }", "size:method:2 size:parameter:2"),
        ("const A = class { go() {} }", "A:class:1 go:method:1"),
        (
            "class A { constructor() { this.go = this.go.bind(this) } go() {} }",
            "A:class:1 go:method:3",
        ),
        (
            "class A { #n; has(b) { #n in b; b.#n } }",
            "A:class:1 #n:field:3 has:method:1 b:parameter:3",
        ),
        ("class A { static n; go() { A.n; this.top += 1 } }", "A:class:2 n:field:2 go:method:1"),
        (
            "function A() { this.n = 0 } A.prototype.go = function () { var me = this; me.n }",
            "A:function:2 n:field:2 go:method:1 me:local:2",
        ),
        ("function A() { this.go = function () {} }", "A:function:1 go:method:1"),
        ("use({n: 0, go() { this.n = 1 }})", "go:method:1"),
    ],
)
def test_bindings(parsed, code, expected):
    assert parsed("a.jsx", code).bindings() == expected.split()


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("function qux() {}", "free"),
        ("export const qux = () => 1", "free"),
        ("exports.qux = function () {}", "free"),
        ("rows.map(qux => qux.id)", "free"),
        ("const {size: qux} = box; use(qux)", "free"),
        ("const [qux, setQux] = useState(); use(qux)", "free"),
        ("class A { qux() {} }", "free"),
        ("class A extends Outside { qux() {} go() { this.qux() } }", "doubtful"),
        ("class A { @tracked qux = 1 }", "doubtful"),
        ("function qux() {} module.exports = {qux}", "doubtful"),
        ("class A extends Outside { qux() {} }", "dictated"),
        ("class A extends Base { qux() {} go() { this.qux() } }", "dictated"),
        ("class A extends Base { run(qux) { use(qux) } }", "dictated"),
        ("class A { get qux() { return this._qux } _qux = 1 }", "dictated"),
        ("plugin({qux() {}})", "dictated"),
        ("Array.prototype.qux = function () {}; rows.qux()", "dictated"),
        ("const {qux} = box; use(qux)", "dictated"),
        ("const Row = ({qux = 1}) => <b>{qux}</b>", "dictated"),
        ("const qux = 1; send({qux})", "dictated"),
        ("const qux = 1; <Row qux={qux}/>", "dictated"),
        ("const qux = row.qux; use(qux)", "dictated"),
        ("function qux() {} call('qux')", "dictated"),
        ("rows.map((qux, index) => index)", "dictated"),
    ],
)
def test_freedom(parsed, code, expected):
    base = {"base.js": "class Base { qux() {} run() {} }"} if "Base" in code else {}
    assert parsed("a.jsx", code, base).freedom("qux") == expected


@pytest.mark.parametrize(
    ("code", "name", "expected"),
    [
        ("class A { toJSON() {} }", "toJSON", "dictated"),
        ("class A { ngOnInit() {} }", "ngOnInit", "dictated"),
        ("socket.onopen = () => {}; socket.onopen()", "onopen", "dictated"),
        ("export function getStaticProps() {}", "getStaticProps", "dictated"),
        ("exports.up = () => {}", "up", "dictated"),
        ("app.controller($scope => use($scope))", "$scope", "dictated"),
        ("const [size, setSize] = useState(); setSize(1)", "setSize", "dictated"),
        ("() => { const [_skipped, b] = pair }", "_skipped", "dictated"),
        ("class A extends Outside { #tmp() {} }", "#tmp", "free"),
        ("const [size, setTmp] = useState(); setTmp(1)", "setTmp", "free"),
        ("() => { const action = pick(); use(action) }", "action", "free"),
        ("() => { const then = now(); use(then) }", "then", "free"),
    ],
)
def test_conventional_names(parsed, code, name, expected):
    assert parsed("a.js", code).freedom(name) == expected


@pytest.mark.parametrize(
    ("code", "name", "refused", "allowed"),
    [
        ("(a, b) => a", "a", "b class await window 2d", "name $row"),
        ("import b from 'b'; a => b(a)", "a", "b", "c"),
        ("a => { { let b; use(a) } { let c } }", "a", "b", "c"),
        ("for (const a of rows) use(a)", "a", "rows use", "row"),
        ("class A { a() {} b() {} }", "a", "b constructor", "delete fetch"),
        ("use({a() {}, b: 1, c})", "a", "b c", "d"),
        ("function useRows() {}", "useRows", "loadRows user", "useTable"),
        ("Tag => <Tag/>", "Tag", "icon", "Icon"),
    ],
)
def test_collisions(parsed, code, name, refused, allowed):
    file = parsed("a.jsx", code)
    texts = f"{refused} {allowed}".split()
    assert [text for text in texts if file.may_become(name, text)] == allowed.split()


@pytest.mark.parametrize(
    ("code", "name", "expected"),
    [
        ("let a", "a", "rowCount"),
        ("let a, page_size, last_row", "a", "row_count"),
        ("const MAX = 1", "MAX", "ROW_COUNT"),
        ("let _a", "_a", "_rowCount"),
        ("let $a", "$a", "$rowCount"),
        ("let a$", "a$", "rowCount$"),
        ("class A { #a }", "#a", "#rowCount"),
        ("const Box = () => <b/>", "Box", "RowCount"),
        ("C => <C/>", "C", "RowCount"),
    ],
)
def test_spelling(parsed, code, name, expected):
    assert parsed("a.jsx", code).spell(name, "row count") == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("const a = []", {Shape.COLLECTION}),
        ("const a = () => true", {Shape.TRUTH}),
        ("for (const a of rows) {}", {Shape.ITEM}),
        ("const [a] = []", {None}),
        ("a => { a = [a] }", {None, Shape.COLLECTION}),
        ("function a(done) { load(); done() }", {None}),
    ],
)
def test_shapes(parsed, code, expected):
    file = parsed("a.js", code)
    assert file.source.shapes_of(file.name("a")) == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [("e => e", True), ("const t = useText(); t('hi')", True), ("const t = now()", False)],
)
def test_idioms(parsed, code, expected):
    source = parsed("a.js", code).source
    assert source.is_idiom(source.names[0]) is expected


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        (
            "dist/a.js a.min.js a.bundle.js public/js/lib/a.js js/jquery-3.1.js public/bundle.js",
            True,
        ),
        ("build/release.js src/read-chunk.js scripts/bundle.js src/bootstrap.js", False),
        ("src/coverage/a.js src/vendors/list.js resources/js/plugins/a.js src/admin.js", False),
    ],
)
def test_foreign_paths(paths, expected):
    assert {is_foreign_path(JAVASCRIPT, path) for path in paths.split()} == {expected}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("function a(b){return b+1}" * 40, True),
        ("a()\n//# sourceMappingURL=a.js.map\n", True),
        ("function __webpack_require__(id) {\n}\n", True),
        ('"use strict";\nObject.defineProperty(exports, "__esModule", {});\n', True),
        ("/*! Widgets v1.2.3 */\na()\n", True),
        ("/**\n * @license MIT\n * @version 1.0.0\n */\na()\n", False),
        ("/* Works around a bug of v1.2.3 */\na()\n", False),
        ("const footer = '//# sourceMappingURL=' + url\n", False),
        (f"const logo = '{'A' * 9000}'\nshow(logo)\n", False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_built_files(code, expected):
    assert is_generated(JAVASCRIPT, code.encode()) is expected

"""Which files are JavaScript that someone wrote. Cheap to import."""

import re
from typing import TYPE_CHECKING

from naming_lint.languages.language import Language

if TYPE_CHECKING:
    from naming_lint.languages.source import Source

_MINIFIED_LINE = 200
_MINIFIED_BRACKETS = 3
"""For each line. Hand-written code with a long string in it has fewer."""
_TOOL_MARKS = {
    b"sourceMappingURL=": rb"\n//# sourceMappingURL=",
    b"/******/": rb"\n/\*{6}/ ",
    b"__webpack_require__": rb"function __webpack_require__\(",
    b"parcelRequire": rb"parcelRequire ?=",
    b"var __": rb"\nvar __(?:commonJS|toESM|defProp) =",
    b"MODULE_NOT_FOUND": rb'\.code="MODULE_NOT_FOUND",',
    b"__esModule": rb"""\n\s{0,8}Object\.defineProperty\(exports, ["']__esModule""",
}
"""Each under a part of it that is much quicker to look for."""
_RELEASE_BANNER = (
    rb"(?s)\s*/\*(?=!|(?:(?!\*/).){0,600}?(?i:licen[cs]e|copyright|\(c\)))"
    rb"(?:(?!\*/).){0,300}?(?:\bv|(?<!@)[Vv]ersion:? )\d+\.\d+\.\d"
)


class JavaScript(Language):
    name = "javascript"
    suffixes: tuple[str, ...] = (".js", ".jsx", ".mjs", ".cjs")
    generated_paths = (
        r"(^|/)(dist|bower_components|jspm_packages|flow-typed|lcov-report|__generated__)/"
        r"|(^|/)\.(next|nuxt|yarn)/|^(out|coverage|vendors|js/libs?|build/static)/"
        r"|(^|/)(static|assets|public|www)/(\w+/)?(libs?|plugins|vendors)/"
        r"|[.-]min\.[cm]?js$|\.(bundle|chunk|umd|pack)\.[cm]?js$"
        r"|[.-]generated\.\w+$|\.gen\.\w+$|_pb\.\w+$|\.d\.[cm]?ts$"
        r"|(^|(^|/)(static|assets|public|www|js|build)/)bundle\.js$"
        r"|(^|/)(\.pnp|(jquery|modernizr)([.-][\w.-]+)?)\.[cm]?js$"
    )
    test_paths = r"(^|/)(tests?|specs?|e2e|cypress|__tests__|__mocks__)/|[._-](test|spec|cy)\.\w+$"

    def is_built(self, content: bytes) -> bool:
        """Minified, bundled, compiled, or a copy of a library's release."""
        lines = 1 + (content.count(b"\n") or content.count(b"\r"))
        brackets = content.count(b"(") + content.count(b"{")
        return (
            (len(content) > _MINIFIED_LINE * lines and brackets > _MINIFIED_BRACKETS * lines)
            or any(
                part in content and re.search(mark, content) for part, mark in _TOOL_MARKS.items()
            )
            or bool(re.match(_RELEASE_BANNER, content.removeprefix(b"\xef\xbb\xbf")))
        )

    def parse(self, text: str, path: str = "") -> Source:
        from naming_lint.languages.javascript.parser import parse

        return parse(text)

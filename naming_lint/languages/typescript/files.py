"""Which files are TypeScript. Cheap to import."""

from typing import TYPE_CHECKING

from naming_lint.languages.javascript.files import JavaScript

if TYPE_CHECKING:
    from naming_lint.languages.source import Source


class TypeScript(JavaScript):
    name = "typescript"
    suffixes = (".ts", ".tsx", ".mts", ".cts")

    def is_built(self, content: bytes) -> bool:
        """Qt keeps its translations, which are XML, in `.ts` files too."""
        return content.removeprefix(b"\xef\xbb\xbf").startswith((b"<?xml", b"<!DOCTYPE"))

    def parse(self, text: str, path: str = "") -> Source:
        from naming_lint.languages.typescript.parser import parse

        return parse(text, has_jsx=path.lower().endswith("x"))

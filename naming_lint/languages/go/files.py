"""Which files are Go. Cheap to import."""

import re
from typing import TYPE_CHECKING

from naming_lint.languages.language import Language

if TYPE_CHECKING:
    from naming_lint.languages.source import Source

_GENERATED = rb"(?m)^// Code generated .* DO NOT EDIT\."


class Go(Language):
    name = "go"
    suffixes = (".go",)
    generated_paths = (
        r"(^|/)(testdata|Godeps)/|(\.pb|\.pb\.gw|\.gen|_generated|(^|/)(bindata|zz_[\w.]+))\.go$"
    )
    test_paths = r"_test\.go$"

    def is_built(self, content: bytes) -> bool:
        """The standard comment counts anywhere before the package clause."""
        header = (b"\n" + content).partition(b"\npackage ")[0]
        return bool(re.search(_GENERATED, header))

    def parse(self, text: str, path: str = "") -> Source:
        from naming_lint.languages.go.parser import GoSource

        return GoSource(text)

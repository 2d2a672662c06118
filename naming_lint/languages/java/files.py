"""Which files are Java. Cheap to import."""

import re
from typing import TYPE_CHECKING

from naming_lint.languages.language import Language

if TYPE_CHECKING:
    from naming_lint.languages.source import Source

_GENERATED_CLASS = rb"\n@(?:[\w.]+\.)?Generated\("
"""Only at the margin and with arguments: Lombok's bare one merely hides code from coverage."""


class Java(Language):
    name = "java"
    suffixes = (".java",)
    generated_paths = r"(^|/)(generated-sources|src-gen|\.mvn)/"
    test_paths = (
        r"(^|/)(tests?|androidTest|testFixtures|test-?[Dd]ata)/"
        r"|((^|/)Test[A-Z]\w*|\w(Tests?|TestCase|IT))\.java$"
    )

    def is_built(self, content: bytes) -> bool:
        return bool(re.search(_GENERATED_CLASS, content))

    def parse(self, text: str, path: str = "") -> Source:
        from naming_lint.languages.java.parser import JavaSource

        return JavaSource(text)

"""Which files are Pharo. Cheap to import."""

from typing import TYPE_CHECKING

from naming_lint.languages.language import Language

if TYPE_CHECKING:
    from naming_lint.languages.source import Source


class Pharo(Language):
    name = "pharo"
    suffixes = (".st",)
    generated_paths = r"(^|/)(monticello\.meta|pharo-local|package-cache)/"
    test_paths = r"-Tests?[-./]|\w(Tests?|TestCase)\.(class|extension)[./]"

    def parse(self, text: str, path: str = "") -> Source:
        from naming_lint.languages.pharo.parser import PharoSource

        return PharoSource(text, path)

"""Which files are Python, and how their bytes become text. Cheap to import."""

from typing import TYPE_CHECKING

from naming_lint.errors import UnreadableError
from naming_lint.languages.language import Language, with_line_feeds

if TYPE_CHECKING:
    from naming_lint.languages.source import Source


class Python(Language):
    name = "python"
    suffixes = (".py", ".pyw")
    generated_paths = (
        r"(^|/)(site-packages|migrations|alembic/versions)/"
        r"|(_pb2(_grpc)?|_rc|(^|/)(versioneer|_version|parsetab|lextab|ez_setup|six))\.py$"
    )
    test_paths = r"(^|/)(tests?|testing)/|(^|/)(test_[^/]*|tests|conftest)\.py$|(_t|T)ests?\.py$"

    def decode(self, content: bytes) -> str:
        from importlib.util import decode_source

        try:
            # The coding declaration is looked for on lines that end in LF.
            return decode_source(with_line_feeds(content))
        except (SyntaxError, UnicodeError, LookupError) as error:
            raise UnreadableError(f"cannot be decoded: {error}") from error

    def parse(self, text: str, path: str = "") -> Source:
        from naming_lint.languages.python.parser import PythonSource

        return PythonSource(text)

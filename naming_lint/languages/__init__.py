"""One folder per language, behind one protocol."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Protocol

from naming_lint.errors import UnreadableError
from naming_lint.languages.python.files import Python

if TYPE_CHECKING:
    from naming_lint.languages.source import Source

MAX_FILE_BYTES = 5_000_000

_VENDORED_PATHS = re.compile(
    r"(^|/)(_?vendor(ed)?|_?extern(als?)?|third[-_]?party|3rd[-_]?party|node_modules|_?generated)/",
    re.IGNORECASE,
)
_GENERATED_HEADER = re.compile(
    rb"^[ \t]*(?:#|//|/?\*|\"\"\"|''')[^\n]{0,200}?(?:@generated|do not (?:edit|modify) (?:this file|by hand|manually)"
    rb"|(?-i:DO NOT EDIT)|(?:file|code|module) (?:is |was |has been )?(?:auto-?|automatically )?generated"
    rb"|(?:auto-?|automatically )generated (?:by|from|file|code|with)|generated (?:by|from) )",
    re.IGNORECASE | re.MULTILINE,
)


class Language(Protocol):
    name: str
    generated_paths: re.Pattern[str]
    test_paths: re.Pattern[str]

    @property
    def suffixes(self) -> tuple[str, ...]: ...

    def decode(self, content: bytes) -> str:
        """The file's text, with LF line ends."""

    def parse(self, text: str) -> Source: ...


LANGUAGES: tuple[Language, ...] = (Python(),)


def language_of(path: str) -> Language | None:
    return next((language for language in LANGUAGES if path.endswith(language.suffixes)), None)


def is_foreign_path(language: Language, path: str) -> bool:
    """Whether a path, relative to the project, is where vendored or generated code is kept."""
    return bool(_VENDORED_PATHS.search(path) or language.generated_paths.search(path))


def is_generated(content: bytes) -> bool:
    header = b"\n".join(content[:2000].removeprefix(b"\xef\xbb\xbf").splitlines()[:20])
    return bool(_GENERATED_HEADER.search(header))


def read_text(language: Language, content: bytes) -> str:
    if len(content) > MAX_FILE_BYTES:
        raise UnreadableError(f"larger than {MAX_FILE_BYTES // 1_000_000} MB")
    if b"\0" in content:
        raise UnreadableError("binary, or saved as UTF-16: it contains NUL bytes")
    return language.decode(content)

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
_GENERATED_HEADER = (
    rb"(?im)^[ \t]*(?:#|//|/?\*|\"\"\"\n?|'''\n?)[^\n]{0,200}?(?:@generated|(?-i:DO NOT EDIT)"
    rb"|do not (?:edit|modify) (?:this file|it|by hand|manually)"
    rb"|(?:file|module) (?:is|was|has been) (?:auto-?|automatically )?generated"
    rb"|(?:auto-?|automatically )generated (?:by|from|file|code|with)"
    rb"|(?-i:(?:Generated|Code generated|implementation generated) (?:by|from) ))"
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
    return next(
        (language for language in LANGUAGES if path.lower().endswith(language.suffixes)), None
    )


def language_for(path: str) -> Language:
    """For a path that is known to be a source file."""
    language = language_of(path)
    assert language
    return language


def is_foreign_path(language: Language, path: str) -> bool:
    """Whether a path, relative to the project, is where vendored or generated code is kept."""
    return bool(_VENDORED_PATHS.search(path) or language.generated_paths.search(path))


def is_generated(content: bytes) -> bool:
    header = b"\n".join(content[:2000].removeprefix(b"\xef\xbb\xbf").splitlines()[:20])
    lowered = header.lower()
    is_likely = b"generated" in lowered or b"do not" in lowered
    return is_likely and bool(re.search(_GENERATED_HEADER, header))


def read_text(language: Language, content: bytes) -> str:
    check_content(content)
    return language.decode(content)


def check_content(content: bytes) -> None:
    if len(content) > MAX_FILE_BYTES:
        raise UnreadableError(f"larger than {MAX_FILE_BYTES // 1_000_000} MB")
    if b"\0" in content:
        raise UnreadableError("binary, or saved as UTF-16: it contains NUL bytes")

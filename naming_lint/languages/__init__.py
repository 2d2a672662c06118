"""One folder per language, behind one interface."""

import re

from naming_lint.errors import UnreadableError
from naming_lint.languages.go.files import Go
from naming_lint.languages.java.files import Java
from naming_lint.languages.javascript.files import JavaScript
from naming_lint.languages.language import Language
from naming_lint.languages.pharo.files import Pharo
from naming_lint.languages.python.files import Python
from naming_lint.languages.typescript.files import TypeScript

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


LANGUAGES: tuple[Language, ...] = (Python(), Java(), JavaScript(), TypeScript(), Go(), Pharo())
_BY_SUFFIX = {suffix: language for language in LANGUAGES for suffix in language.suffixes}


def language_of(path: str) -> Language | None:
    return _BY_SUFFIX.get(path[path.rfind(".") :].lower())


def language_for(path: str) -> Language:
    """For a path that is known to be a source file."""
    language = language_of(path)
    assert language
    return language


def is_foreign_path(language: Language, path: str) -> bool:
    """Whether a path, relative to the project, is where vendored or generated code is kept."""
    return bool(_VENDORED_PATHS.search(path) or re.search(language.generated_paths, path))


def is_generated(language: Language, content: bytes) -> bool:
    header = b"\n".join(content[:2000].removeprefix(b"\xef\xbb\xbf").splitlines()[:20])
    lowered = header.lower()
    is_likely = b"generated" in lowered or b"do not" in lowered
    is_declared = is_likely and bool(re.search(_GENERATED_HEADER, header))
    return is_declared or language.is_built(content)


def read_text(language: Language, content: bytes) -> str:
    check_content(content)
    return language.decode(content)


def check_content(content: bytes) -> None:
    if len(content) > MAX_FILE_BYTES:
        raise UnreadableError(f"larger than {MAX_FILE_BYTES // 1_000_000} MB")
    if b"\0" in content:
        raise UnreadableError("binary, or saved as UTF-16: it contains NUL bytes")

"""What is known of a language before a file is parsed. Cheap to import."""

import re
from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from naming_lint.languages.source import Source


class Language(ABC):
    name: str
    suffixes: tuple[str, ...]
    generated_paths: str
    test_paths: str
    """These two are regular expressions. Most runs need few of them, so none is compiled yet."""

    def is_test(self, path: str) -> bool:
        return bool(re.search(self.test_paths, path))

    def is_built(self, content: bytes) -> bool:
        """Whether a file is a tool's output, though no comment says so."""
        return False

    def decode(self, content: bytes) -> str:
        """The file's text, with LF line ends."""
        return with_line_feeds(content).decode("utf-8-sig", "replace")

    @abstractmethod
    def parse(self, text: str, path: str = "") -> Source: ...


def with_line_feeds(content: bytes) -> bytes:
    return b"\n".join([*content.splitlines(), b""])

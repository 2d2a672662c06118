"""Parse a Python file, and answer questions about its names."""

from __future__ import annotations

import tree_sitter_python
from tree_sitter import Language, Parser

from naming_lint.languages.python.resolution import resolve
from naming_lint.languages.python.walker import Walker
from naming_lint.languages.source import Source

_GRAMMAR = Language(tree_sitter_python.language())


class PythonSource(Source):
    def __init__(self, text: str) -> None:
        code = text.encode()
        self._tree = Parser(_GRAMMAR).parse(code)
        self._walker = walker = Walker(code, self._tree.root_node)
        self._bindings = resolve(walker)
        stream = walker.stream
        super().__init__(
            code, stream.tokens, stream.offsets, stream.gaps, list(self._bindings), walker.routines
        )

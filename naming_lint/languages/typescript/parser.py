"""Parse a TypeScript file."""

import tree_sitter_typescript
from tree_sitter import Language, Parser

from naming_lint.languages.javascript.parser import JavaScriptSource
from naming_lint.languages.source import Source
from naming_lint.languages.typescript.walker import TypeScriptWalker

_PLAIN = Language(tree_sitter_typescript.language_typescript())
_WITH_JSX = Language(tree_sitter_typescript.language_tsx())


def parse(text: str, has_jsx: bool) -> Source:
    """`<Type>value` is a cast in one grammar, and a tag in the other."""
    code = text.encode(errors="replace")
    tree = Parser(_WITH_JSX if has_jsx else _PLAIN).parse(code)
    return JavaScriptSource(TypeScriptWalker(code), tree)

"""Parse a Python file, and answer questions about its names."""

from collections.abc import Sequence
from functools import cached_property

import tree_sitter_python
from tree_sitter import Language, Parser

from naming_lint.languages.nodes import node_at
from naming_lint.languages.python import spelling, values
from naming_lint.languages.python.exemptions import PythonExemptions
from naming_lint.languages.python.inheritance import bases_of
from naming_lint.languages.python.recovery import parse_around_errors
from naming_lint.languages.python.resolution import resolve
from naming_lint.languages.python.walker import Walker
from naming_lint.languages.source import Freedom, Name, Outline, Role, Shape, Source, Surroundings

_GRAMMAR = Language(tree_sitter_python.language())


class PythonSource(Source):
    def __init__(self, text: str) -> None:
        code, self._tree = parse_around_errors(Parser(_GRAMMAR), text.encode(errors="replace"))
        self._walker = walker = Walker(code, self._tree.root_node)
        self._bindings = resolve(walker)
        self._exemptions: PythonExemptions | None = None
        stream = walker.stream
        names = list(self._bindings)
        super().__init__(code, stream.tokens, stream.offsets, stream.gaps, names, walker.routines)

    def outlines(self) -> list[Outline]:
        return [
            Outline(name.text, bases_of(binding.primary), list(binding.primary.body.bindings))
            for name, binding in self._bindings.items()
            if name.role is Role.CLASS and binding.primary.body
        ]

    def used_members(self) -> set[str]:
        return {self.tokens[token] for token, *_ in self._walker.members}

    def passed_around(self) -> set[str]:
        walker, gaps = self._walker, self.gaps
        tokens = [each[0] for each in walker.references] + [each[0] for each in walker.members]
        uses = [token for token in tokens if gaps[token + 1].startswith((",", ")", "}", "]"))]
        names = self.name_at
        return {
            self.tokens[token] for token in uses if token not in names or names[token].role.has_body
        }

    def freedom(self, name: Name, surroundings: Surroundings) -> Freedom:
        if self._exemptions is None or self._exemptions.surroundings is not surroundings:
            self._exemptions = PythonExemptions(self, self._walker, self._bindings, surroundings)
        return self._exemptions.freedom(name)

    @cached_property
    def _collisions(self) -> spelling.Collisions:
        return spelling.Collisions(self._walker)

    def may_become(self, name: Name, text: str) -> bool:
        return self._collisions.allows(self._bindings[name], text)

    def spell(self, name: Name, words: Sequence[str], camel_case: bool | None) -> str:
        return spelling.spell(name, words, camel_case)

    def values_of(self, name: Name) -> list[range]:
        found = map(values.value_of, self._bindings[name].definitions)
        return [self.tokens_between(*value[0].byte_range) for value in found if value]

    def shapes_of(self, name: Name) -> set[Shape | None]:
        return values.shapes_of(self._bindings[name])

    def is_used_as_collection(self, name: Name) -> bool:
        return any(
            values.is_collection_use(node_at(self._tree, self.offsets[token]))
            for token in name.occurrences
        )

    def is_comment(self, offset: int) -> bool:
        return node_at(self._tree, offset).type == "comment"

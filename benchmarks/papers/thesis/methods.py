"""Pharo methods, prepared and filtered as in the thesis."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from tree_sitter import Node

from naming_lint.errors import UnreadableError
from naming_lint.languages import read_text
from naming_lint.languages.nodes import child_of_type, text_of
from naming_lint.languages.pharo.parser import PharoSource
from naming_lint.languages.words import Words, split_words
from naming_lint.training.repositories import Clone

COLON = ":"

_BLANKS = {"comment": b" ", "string": b" '' ", "number": b" 0 "}
_PLACEHOLDERS = {"''": "<str>", "0": "<num>"}
_PIECE = re.compile(r"\$.|''|:=|\w+|\S")
_TRIVIAL = re.compile(r"(\^ self|(\^ )?self subclass responsibility)?( \.)?")


class Method(NamedTuple):
    project: str
    name: Words
    body: Words
    code: str
    """The body's text, without comments. Every string is empty and every number is 0."""


def tokenise(code: str) -> Words:
    """Lower-case words, placeholders for literals, and each punctuation mark."""
    tokens: list[str] = []
    for piece in _PIECE.findall(code):
        if piece in _PLACEHOLDERS:
            tokens.append(_PLACEHOLDERS[piece])
        else:
            tokens += [piece] if piece[0] == "$" else split_words(piece) or [piece]
    return tuple(tokens)


def read_methods(clone: Clone) -> Iterator[Method]:
    """An operator such as `+` has no words, and gets an empty name."""
    for path, content in clone.contents():
        with suppress(UnreadableError):
            source = PharoSource(read_text(clone.language, content), path)
            for node in source.tree.root_node.named_children:
                if header := child_of_type(node, "method_reference"):
                    parts = header.children_by_field_name("selector")
                    selector = [text_of(each) for each in parts if each.type != "binary_selector"]
                    body = child_of_type(node, "method_body")
                    code = _blanked(body, source.code) if body else ""
                    yield Method(
                        clone.repository.slug, tokenise("".join(selector)), tokenise(code), code
                    )


def keep_informative(methods: Iterable[Method]) -> list[Method]:
    """Drop empty, abstract and `^ self` methods, operators, and repeats of a name and body."""
    kept: dict[tuple[Words, Words], Method] = {}
    for method in methods:
        if method.name and not _TRIVIAL.fullmatch(" ".join(method.body)):
            kept.setdefault((method.name, method.body), method)
    return list(kept.values())


def _blanked(body: Node, code: bytes) -> str:
    pieces, position, waiting = [], body.start_byte, [body]
    while waiting:
        node = waiting.pop()
        if node.type in _BLANKS:
            pieces += [code[position : node.start_byte], _BLANKS[node.type]]
            position = node.end_byte
        else:
            waiting += reversed(node.named_children)
    return b"".join([*pieces, code[position : body.end_byte]]).decode(errors="replace")

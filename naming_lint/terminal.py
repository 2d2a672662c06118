"""Keep users' text from acting on a terminal or a CI log."""

import sys


def printable(text: str) -> str:
    """Control characters become escapes. So does the `[` of `##[`, which starts a command
    anywhere in a CI log, and a leading `::`."""
    if not text.isprintable():
        text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
    if text.lstrip().startswith("::"):
        text = text.replace(":", r"\x3a", 1)
    return text.replace("##[", r"##\x5b").replace("##vso[", r"##vso\x5b")


def notify(message: str) -> None:
    print("naming-lint:", printable(message), file=sys.stderr)

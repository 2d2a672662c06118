"""Evidence that bears on any finding: how much a name matters where it stands."""

import math

from naming_lint.languages.source import Role
from naming_lint.rules.base import Subject

_OPERATORS = ("+", "-", "*", "/", "@", "%")


def circumstances(subject: Subject) -> dict[str, float]:
    name = subject.name
    is_local = name.role.pool is Role.LOCAL
    letters = [
        words
        for words in subject.context
        if len(words) == 1 and len(words[0]) <= 2 and words[0].isalpha()
    ]
    return {
        "in_test": subject.is_test,
        "doubtful": not subject.is_free,
        "parameter": name.role is Role.PARAMETER,
        "definition": name.role.has_body,
        "class": name.role is Role.CLASS,
        "shared": not (is_local or name.role.has_body),
        "capitals": name.text.isupper(),
        "life": is_local * math.log(min(subject.life, 100) / 8),
        "mentions": is_local * math.log(min(len(name.occurrences), 30) / 4),
        "reassigned": math.log(min(len(name.assignments), 8)),
        "arithmetic": _share_before(subject, _OPERATORS),
        "has_members": _share_before(subject, (".",)),
        "indexed": _share_before(subject, ("[",)),
        "among_symbols": 3 * len(letters) / max(len(subject.context), 1),
    }


def _share_before(subject: Subject, marks: tuple[str, ...]) -> float:
    """Of the name's occurrences, the share that one of the marks follows."""
    tokens = subject.name.occurrences
    return sum(subject.source.gaps[token + 1][:1] in marks for token in tokens) / len(tokens)

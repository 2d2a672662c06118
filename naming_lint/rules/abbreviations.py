"""When one spelling is short for another."""

from naming_lint.languages.words import Words, possible_singulars

IDIOMS = frozenset(
    """i j k n x y z id ids db df ax axs fig ok io ip ui os fd fp fh tz dt lr ns ms up on to at by
    of no is in it as or cb fn op ex exc err args arg kwargs kw kwds idx ctx cfg msg url uri src dst
    img num min max len dir env app api doc str obj val res req tmp pos col row func param params
    attr attrs config info init spec""".split()
)
"""Short forms that programmers read as words."""


def shortens(short: str, full: str) -> bool:
    """`hdrs` shortens `headers`: the same first letter, and the others in order."""
    if len(full) < len(short) + 2 or short[0] != full[0] or not full.isalpha():
        return False
    letters = iter(full)
    return all(letter in letters for letter in short) and short not in possible_singulars(full)


def abbreviates(short: Words, full: Words) -> bool:
    if len(short) == 1 and len(full) > 1:
        return short[0] == "".join(word[0] for word in full) and min(map(len, full)) > 2
    if len(short) != len(full) or short == full:
        return False
    return all(
        left == right or shortens(left, right) for left, right in zip(short, full, strict=True)
    )

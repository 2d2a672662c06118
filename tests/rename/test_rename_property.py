"""Random programs with a few names in many nested scopes behave the same after renaming."""

import random
import re
from collections import defaultdict
from textwrap import indent

import pytest

from naming_lint.rename import Rename, plan_renames
from naming_lint.rename.verification import is_same_program

NAMES = ["va", "vb", "vc", "vd", "ve"]
NAME = re.compile(r"\bv[a-z]\b")
EXPRESSIONS = [
    "N",
    "(N, E)",
    "(N := E)",
    "[E for N in [tick()]]",
    "{tick(): E for N in [N] for N in [N]}",
    "list(E for N in [N])",
    "(lambda N=N: E)()",
    "(lambda: E)()",
    "dict(N=N)",
    "f'{N}'",
    "f'{N=}'",
]
STATEMENTS = [
    "N = tick()",
    "N, *N = tick(), E",
    "log(E)",
    "for N in [tick()]:\nB",
    "try: 1 / 0\nexcept Exception as N: log(N)",
    "match tick(), tick():\n    case N, *N: log(E)",
    "def g(N=tick()):\nB\ng()",
    "def g():\n    nonlocal N\nB\ng()",
    "def g():\n    global N\nB\ng()",
    "class K:\nB",
]


def expand(template, rng, depth):
    def fill(found):
        if found[0] == "N" or (found[0] == "E" and depth == 0):
            return rng.choice(NAMES)
        if found[0] == "E":
            return expand(rng.choice(EXPRESSIONS), rng, depth - 1)
        statements = rng.choices(STATEMENTS if depth else STATEMENTS[:3], k=2)
        lines = [expand(statement, rng, max(depth - 1, 0)) for statement in statements]
        return indent("\n".join([*lines, f"log({rng.choice(NAMES)})"]), "    ")

    return re.sub(r"\b[NEB]\b", fill, template)


def program(rng):
    while True:
        text = expand("def f():\n    N, N = tick(), tick()\nB\nf()\n", rng, 2)
        try:
            compile(text, "generated", "exec")
        except SyntaxError:
            continue
        return text


def behaviour(text):
    seen = []
    ticks = iter(range(10**6))
    space = {"log": lambda value: seen.append(repr(value)), "tick": ticks.__next__}
    space |= {name: f"global {name}" for name in NAMES}
    try:
        exec(text, space)
    except NameError as error:
        seen.append(type(error))
    return seen, [repr(space.get(name)) for name in NAMES], sorted(space)


@pytest.mark.parametrize("seed", range(4))
def test_accepted_renames_keep_behaviour(tmp_path, seed):
    rng = random.Random(seed)
    path = tmp_path / "generated.py"
    applied = 0
    for _ in range(20):
        text = program(rng)
        path.write_text(text)
        renames = [
            Rename(number, found[0], rng.choice([*NAMES, "aa", "zz"]), found.start() + 1)
            for number, line in enumerate(text.split("\n"), 1)
            for found in NAME.finditer(line)
        ]
        rng.shuffle(renames)
        plan = plan_renames(path, renames)
        assert behaviour(plan.after.decode()) == behaviour(text), text
        # The compiler is a second opinion: it never has to overrule the analysis here.
        assert not [reason for _, reason in plan.refused if "same program" in reason], text
        applied += len(plan.applied)
    assert applied > 30


def test_the_compiler_alone_stops_careless_renames():
    rng = random.Random(0)
    verdicts = defaultdict(int)
    for _ in range(150):
        text = program(rng)
        old, new = rng.choice(NAMES), rng.choice([*NAMES, "aa", "zz"])
        careless = re.sub(old, lambda _, old=old, new=new: rng.choice([old] + [new] * 5), text)
        if careless != text:
            same = is_same_program(text, careless, {(old, new)})
            assert not same or behaviour(careless) == behaviour(text), (text, careless)
            verdicts[same] += 1
    assert min(verdicts[True], verdicts[False]) >= 5

"""Respell names as nonsense, then ask `suggest` for them and see whether `check` reports them.

It runs the command line on copies of a split's projects, and prints a row for each language. Tests
are left out. At most one name in a function is respelled, in a quarter of the functions at most. A
function is drawn only if no other has its name, and is respelled wherever it is called. Of a
selector with several keywords, only the first becomes nonsense.

`noise` is what `check` reports per 1,000 names on the untouched projects. A second row leaves out
the projects of the category `unreviewed`.
"""

import json
import random
import subprocess
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import click

from naming_lint.errors import UnreadableError
from naming_lint.languages import is_generated, language_for, read_text
from naming_lint.languages.source import Name, Role, Source
from naming_lint.languages.words import split_words
from naming_lint.training.metrics import score
from naming_lint.training.projects import projects_of
from naming_lint.workspace.project import Project

_KINDS = {
    "function": (Role.METHOD, Role.FUNCTION),
    "parameter": (Role.PARAMETER,),
    "variable": (Role.LOCAL,),
}
_COLUMNS = (
    "function f1",
    "function exact",
    "parameter exact",
    "variable exact",
    *(f"{kind} reported" for kind in _KINDS),
)

Figures = dict[str, list[float]]


class Hidden(NamedTuple):
    kind: str
    path: str
    name: Name
    nonsense: str


def read_sources(folder: Path) -> dict[str, Source]:
    project, sources = Project(folder), {}
    for path in project.files:
        language, content = language_for(path), project.read(path)
        if not (language.is_test(path) or is_generated(language, content)):
            with suppress(UnreadableError):
                sources[path] = language.parse(read_text(language, content), path)
    return sources


def choose(sources: dict[str, Source], most: int) -> list[Hidden]:
    rng = random.Random(0)
    names = [(path, name) for path, source in sources.items() for name in source.names]
    rng.shuffle(names)
    spellings = Counter(name.text for _, name in names)
    quota = min(most, sum(len(source.routines) for source in sources.values()) // 12)
    hidden: dict[Name | None, Hidden] = {}
    counts: Counter[str] = Counter()
    for path, name in names:
        kind = next((kind for kind, roles in _KINDS.items() if name.role in roles), None)
        if kind is None or counts[kind] == quota or not name.text[0].isalpha():
            continue
        if name.role.has_body:
            function, is_eligible = name, spellings[name.text] == 1 and name.routine is None
        else:
            function = name.routine.owner if name.routine else None
            is_eligible = name.routine is not None
        if is_eligible and function not in hidden:
            letters = "".join(rng.choices("qzxjkvw", k=7))
            hidden[function] = Hidden(
                kind, path, name, letters.capitalize() if name.text[0].isupper() else letters
            )
            counts[kind] += 1
    return list(hidden.values())


def write_copy(sources: dict[str, Source], hidden: list[Hidden], folder: Path) -> None:
    functions = {each.name.text: each.nonsense for each in hidden if each.name.role.has_body}
    variables = {each.name: each.nonsense for each in hidden}
    for path, source in sources.items():
        code = bytearray(source.code)
        for token in reversed(range(len(source.tokens))):
            text = source.tokens[token]
            if nonsense := functions.get(text) or variables.get(source.name_at.get(token)):
                start, first = source.offsets[token], text.partition(":")[0].encode()
                code[start : start + len(first)] = nonsense.encode()
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(code)


def run(folder: Path, *arguments: str) -> list[dict[str, Any]]:
    command = ["naming-lint", *arguments, "--format", "json"]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if done.returncode > 1:
        raise click.ClickException(f"{folder}: {done.stderr.decode()}")
    return json.loads(done.stdout)


def measure(project: Path, most: int) -> Figures:
    sources, figures = read_sources(project), defaultdict[str, list[float]](list)
    figures["names"] = [len(source.names) for source in sources.values()]
    figures["findings"] = [row["path"] in sources for row in run(project, "check")]
    if not (hidden := choose(sources, most)):
        return figures
    places = [
        f"./{each.path}:{sources[each.path].line_of(each.name.definition)}" for each in hidden
    ]
    with tempfile.TemporaryDirectory() as folder:
        write_copy(sources, hidden, Path(folder))
        rated, found = run(Path(folder), "suggest", *places), run(Path(folder), "check")
    suggestions = {
        (row["path"], row["name"].partition(":")[0]): row["suggestions"] for row in rated
    }
    reported = {(row["path"], row["name"].partition(":")[0]) for row in found}
    for kind, path, name, nonsense in hidden:
        guesses = list(map(split_words, suggestions.get((path, nonsense), [])))
        scores = score(guesses, split_words(name.text))
        figures[f"{kind} exact"].append(scores.exact)
        figures[f"{kind} f1"].append(scores.f1)
        figures[f"{kind} reported"].append((path, nonsense) in reported)
    return figures


@click.command(help=__doc__)
@click.argument("languages", nargs=-1, required=True)
@click.option("--corpus", type=Path, default="corpus")
@click.option("--split", type=click.Choice(["test", "validation"]), default="test")
@click.option("--projects", default=20, help="The first so many of each language.")
@click.option("--names", default=40, help="Of each kind in each project, at most.")
def main(languages: tuple[str, ...], corpus: Path, split: str, projects: int, names: int) -> None:
    folders = projects_of(corpus, split)
    click.echo(f"| language | functions, variables | {' | '.join(_COLUMNS)} | noise |")
    for language in languages:
        rows: dict[str, Figures] = defaultdict(lambda: defaultdict(list))
        for repository in [each for each in folders if each.language == language][:projects]:
            figures = measure(folders[repository], names)
            for kind in ["all"] if repository.category == "unreviewed" else ["all", "reviewed"]:
                for column, values in figures.items():
                    rows[kind][column] += values
        for kind, figures in rows.items():
            cells = [f"{100 * fmean(figures[column]):.1f}" for column in _COLUMNS]
            sizes = f"{len(figures['function f1'])}, {len(figures['variable f1'])}"
            noise = f"{1000 * sum(figures['findings']) / sum(figures['names']):.2f}"
            click.echo(f"| {language}, {kind} | {sizes} | {' | '.join(cells)} | {noise} |")


if __name__ == "__main__":
    main()

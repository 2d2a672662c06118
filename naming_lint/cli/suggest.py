"""`naming-lint suggest`"""

import re
from pathlib import Path

import click

from naming_lint.cli import options


@click.command()
@click.argument("places", nargs=-1, metavar="[PATH[:LINE]]...")
@click.option("--format", "output_format", type=click.Choice(["text", "json"]), default="text")
@options.no_cache
@options.model
def suggest(
    places: tuple[str, ...], output_format: str, no_cache: bool, model: Path | None
) -> None:
    """List every name, or those on a line, with its agreement and five suggestions."""
    from naming_lint.analysis.checking import Options
    from naming_lint.analysis.suggesting import suggest_names
    from naming_lint.reports.ratings import write_ratings

    ratings = suggest_names(
        [_split(place) for place in places or ["."]], Options(model=model, use_cache=not no_cache)
    )
    write_ratings(ratings, output_format)


def _split(place: str) -> tuple[Path, int | None]:
    match = re.fullmatch(r"(.+):([0-9]{1,9})", place)
    if match and not Path(place).exists():
        return Path(match[1]), int(match[2])
    return Path(place), None

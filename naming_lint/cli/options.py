"""Arguments and options that several commands take."""

from pathlib import Path

import click

paths = click.argument(
    "paths", nargs=-1, type=click.Path(path_type=Path, readable=False), metavar="[PATH]..."
)
model = click.option(
    "--model",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Use this model bundle instead of the built-in one.",
)
no_cache = click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")

"""`naming-lint rename`."""

import re
from pathlib import Path

import click

from naming_lint.terminal import notify

_LOCATION = re.compile(r"(.+?):([1-9][0-9]{0,8})(?::([1-9][0-9]{0,8}))?", re.DOTALL)


@click.command()
@click.argument("location", metavar="PATH:LINE[:COLUMN]")
@click.argument("old")
@click.argument("new")
@click.option("--dry-run", is_flag=True, help="Print the patch and leave the file alone.")
@click.pass_context
def rename(ctx: click.Context, location: str, old: str, new: str, dry_run: bool) -> None:
    """Rename one local variable, if that cannot change the program.

    LINE is any line on which OLD occurs. A refusal gives its reason, leaves the file untouched
    and exits with 1.
    """
    from naming_lint.rename import Rename, plan_renames, print_patch

    parts = _LOCATION.fullmatch(location)
    if parts is None:
        raise click.UsageError(f"expected PATH:LINE, such as app.py:12, but got {location!r}")
    path = Path(parts[1])
    plan = plan_renames(path, [Rename(int(parts[2]), old, new, int(parts[3] or 0) or None)])
    if plan.refused:
        notify(f"{location}: refused to rename `{old}`: {plan.refused[0][1]}")
        ctx.exit(1)
    if dry_run:
        print_patch(plan.patch(_patch_path(path)))
    else:
        plan.write()
        notify(f"{location}: renamed `{old}` to `{new}`")


def _patch_path(path: Path) -> str:
    """`git apply` takes only relative paths, and does not follow symlinks."""
    target, here = path.resolve(), Path.cwd().resolve()
    return (target.relative_to(here) if target.is_relative_to(here) else path).as_posix()

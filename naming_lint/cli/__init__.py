"""Thin commands. Each is imported only when it is run, and imports the heavy parts later still."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from naming_lint import __version__
from naming_lint.errors import LintError
from naming_lint.terminal import notify

_COMMAND_MODULES = {
    "check": "check",
    "suggest": "suggest",
    "rename": "rename",
    "audit": "audit",
    "baseline": "baseline",
    "explain": "explain",
    "corpus": "training",
    "train": "training",
    "evaluate": "training",
    "calibrate": "training",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMAND_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMAND_MODULES:
            return None
        module = import_module(f"{__name__}.{_COMMAND_MODULES[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly.
        except (LintError, OSError) as error:
            notify(f"error: {error}")
            ctx.exit(2)
        except KeyboardInterrupt:
            ctx.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="naming-lint")
def main() -> None:
    """Find bad names and suggest better ones."""
    gc.set_threshold(500_000)  # Parsing makes millions of objects that all stay in use.
    atexit.register(gc.freeze)  # Nor need they be collected on the way out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # We run our own threads.
    sys.setswitchinterval(0.0005)  # So that those that feed the networks do not wait for a parse.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

"""The `lingo` command. Each subcommand is a module, imported only when it is run."""

import gc
import importlib
import io
import sys
import warnings
from typing import Any

import click

from lingo.cli.shared import say
from lingo.errors import LingoError
from lingo.files import separate_run

COMMANDS = [
    "cluster",
    "categorize",
    "search",
    "phrases",
    "assign",
    "serve",
    "profile",
    "languages",
    "plugins",
    "analyze",
    "new-language",
]


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"lingo.cli.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")  # its code page may lack a letter
        with separate_run(), warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: say(f"Warning: {message}")
            try:
                return super().invoke(ctx)
            except LingoError as error:
                say(f"Error: {error}")
                ctx.exit(2)
            except KeyboardInterrupt:
                say("\nInterrupted.")
                ctx.exit(130)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lingo-clustering")
def main() -> None:
    """Sort texts into groups with labels a person can read."""
    gc.freeze()  # searching the imported modules for garbage takes a seventh of a short run

"""Options and messages that several commands have in common."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from lingo.profile.datafiles import parse_yaml
from lingo.util.terminal import printable

QUIET_SECONDS = 0.5


def say(message: str) -> None:
    """Write to standard error, which gets everything but results."""
    click.echo("\n".join(map(printable, message.split("\n"))), err=True)


def _parse_settings(
    ctx: click.Context, option: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, Any]:
    settings = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"'{pair}' is not of the form key=value.")
        settings[key.strip()] = parse_yaml(value, f"--set {key}")
    return settings


profile_option = click.option(
    "--profile", "-p", default="default", metavar="NAME|FILE", help="A shipped profile or your own."
)
set_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_parse_settings,
    help="Change one setting, as in clusters.max_count=10.",
)
language_option = click.option("--language", "-l", help="A code or name; detected if left out.")


@contextmanager
def progress_line() -> Iterator[Callable[[str, float], None]]:
    """A progress callback that draws on a terminal once a run proves long."""
    visible_from = time.monotonic() + QUIET_SECONDS
    drawn = False

    def draw(stage: str, done: float) -> None:
        nonlocal drawn
        if sys.stderr.isatty() and time.monotonic() > visible_from:
            drawn = True
            click.echo(f"\r{done:4.0%} {stage}\x1b[K", nl=False, err=True)

    try:
        yield draw
    finally:
        if drawn:
            click.echo("\r\x1b[K", nl=False, err=True)

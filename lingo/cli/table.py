"""Aligned columns on standard output."""

from collections.abc import Sequence

import click

from lingo.util.columns import aligned
from lingo.util.terminal import printable


def echo_table(rows: Sequence[Sequence[str]]) -> None:
    for line in aligned([list(map(printable, row)) for row in rows]):
        click.echo(line)

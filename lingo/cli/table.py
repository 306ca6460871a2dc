"""Aligned columns on a terminal."""

import unicodedata
from collections.abc import Sequence

import click

from lingo.util.terminal import printable

MAX_COLUMN = 40  # one long cell must not widen every row


def echo_table(rows: Sequence[Sequence[str]]) -> None:
    cells = [list(map(printable, row)) for row in rows]
    widths = [min(max(map(_width, column)), MAX_COLUMN) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (cell + " " * (w - _width(cell)) for cell, w in zip(row, widths, strict=True))
        click.echo("  ".join(padded).rstrip())


def _width(text: str) -> int:
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in visible)

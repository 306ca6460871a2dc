"""What the formats of workbooks have in common."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lingo.io.table import Shown

Rows = dict[int, dict[int, Any]]
"""The filled cells by row, counted from 1, and by column, counted from 0."""


class Sheet(NamedTuple):
    name: str
    visible: bool
    load: Callable[[], Rows]


def linked(cell: Any, address: str) -> Shown:
    if isinstance(cell, Shown):
        return Shown(cell, cell.number, cell.code, address)
    return Shown(str(cell), None if isinstance(cell, str) else cell, "General", address)


def filled_in(rows: Rows, ys: range, xs: range) -> list[tuple[int, int]]:
    return [(y, x) for y in _shared(ys, rows) for x in _shared(xs, rows[y])]


def _shared(span: range, filled: dict[int, Any]) -> list[int]:
    """Walks the shorter, since a range can span the whole sheet."""
    return [
        at for at in (span if len(span) < len(filled) else filled) if at in span and at in filled
    ]


def drop_covered(rows: Rows, ys: range, xs: range) -> None:
    """Merged cells show only the first, though the others may keep what they held."""
    for y, x in filled_in(rows, ys, xs):
        if (y, x) != (ys[0], xs[0]):
            del rows[y][x]

"""What the cells of a table look like."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from lingo.io.names import is_known
from lingo.io.table import Shown

VALUE = re.compile(r"[\s.,:/+%$€£-]*\d[\d\s.,:/+%$€£TZ-]*$|https?://|[A-Z]+-\d+$")
PERIOD = re.compile(r"(19|20)\d\d([-/]\d\d){0,2}")
JUDGED_COLUMNS = 50

Cells = Sequence[Any]
NumberedRow = tuple[int, Cells]
"""The number of a line or row, and its cells."""


def filled(cells: Cells) -> int:
    return sum(type(cell) is not str or bool(cell.strip()) for cell in cells if cell != "")


def has_content(cells: Iterable[Any]) -> bool:
    for cell in cells:  # noqa: SIM110 (runs for each row, and a generator costs more)
        if type(cell) is not str or cell.strip():
            return True
    return False


def is_value(cell: Any) -> bool:
    """Whether a cell is a number, a date, a link or a key, and so hardly a name."""
    if not isinstance(cell, str) or (isinstance(cell, Shown) and cell.number is not None):
        return True
    return bool(VALUE.match(cell.strip()))


def known_names(cells: Cells) -> int:
    """How many cells are familiar names of columns; a lone one among values is itself a value."""
    count = sum(map(is_known, filter(None, cells)))
    values = (is_value(cell) and not re.fullmatch(r"(19|20)\d\d", str(cell)) for cell in cells)
    return 0 if count == 1 and any(values) else count


def columns_under(cells: Cells, below: Sequence[Cells]) -> list[tuple[str, list[str]]]:
    """The first cells of a row as text, each with the filled cells below it."""
    return [
        (str(cell).strip(), [str(row[x]).strip() for row in below if x < len(row) and row[x] != ""])
        for x, cell in enumerate(cells[:JUDGED_COLUMNS])
    ]

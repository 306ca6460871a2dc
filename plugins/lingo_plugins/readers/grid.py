"""Rows of cells become records: what CSV files and workbooks have in common."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from statistics import median_high
from typing import Any

from lingo.io import names
from lingo.io.input import Input
from lingo.io.parts import Record
from lingo.io.records import counted

SAMPLE = 200
MAX_PREAMBLE = 30
MAX_COLUMNS = 16_384
VALUE = re.compile(r"[\d\s.,:/+%TZ-]*\d[\d\s.,:/+%TZ-]*$|https?://|[A-Z]+-\d+$")

Cells = Sequence[Any]
Row = tuple[int, Cells]
"""The number of a line or row, and its cells."""


def filled(cells: Cells) -> int:
    return sum(bool(str(cell).strip()) for cell in cells)


def records(
    rows: Iterable[Row], file: Input, is_whole: Callable[[Cells], bool] = lambda cells: True
) -> Iterator[Record]:
    """A record for each row under the header that is not blank.

    A row wider than the header is an error unless `is_whole` finds no cell in it cut in two.
    """
    rows = (row for row in rows if _has_content(row[1]))
    sample = list(islice(rows, SAMPLE))
    if not sample:
        return
    start, headed = _locate(sample, file)
    if start:
        skipped = " ".join(str(cell) for _, cells in sample[:start] for cell in cells).split()
        above = f"{counted(start, 'row')} above the header"
        file.notes.append(f"passed over {above}: “{' '.join(skipped):.60}”.")
    if not headed:
        file.notes.append("no header, so every row is a record; input.header_row names one.")
    heading, body = sample[start][1] if headed else [], sample[start + headed :]
    room = len(heading) if headed else max(len(cells) for _, cells in body)
    width = max(_extent(cells[:room]) for _, cells in sample[start:])
    if width > MAX_COLUMNS:
        raise file.error(f"more than {MAX_COLUMNS:,} columns.", sample[start][0])
    columns = _names(heading, width)
    wide = first_wide = 0
    for number, cells in chain(body, rows):
        if len(cells) == width:
            yield dict(zip(columns, cells, strict=False))
            continue
        if (extent := _extent(cells)) > room:
            if extent > MAX_COLUMNS or not is_whole(cells):
                fix = "Put quotes around a cell that holds the separator."
                raise file.error(f"{extent} cells in a table of {room} columns. {fix}", number)
            wide, first_wide = wide + 1, first_wide or number
        wider = _names(heading, extent) if extent > width else columns
        yield dict(zip(wider, chain(cells, repeat("")), strict=False))
    if wide:
        file.notes.append(
            f"{counted(wide, 'row')} with more cells than the header, first on line {first_wide}; "
            "all cells are kept, but some may stand under the wrong name."
        )


def names_columns(cells: Cells) -> bool:
    """Whether a row is surely a header: it has a familiar name, and is not mostly values."""
    return any(map(names.is_known, cells)) and sum(map(_is_value, cells)) < filled(cells) / 2


def _locate(sample: Sequence[Row], file: Input) -> tuple[int, bool]:
    """Where the table starts in the sample, and whether it starts with a header."""
    if (wanted := file.settings.header_row) is not None:
        numbers = [number for number, _ in sample]
        if wanted and wanted not in numbers:
            raise file.error(f"input.header_row is {wanted}, but no header can be there.")
        return (numbers.index(wanted), True) if wanted else (0, False)
    fills = [filled(cells) for _, cells in sample]
    usual = median_high(fills)
    for at, (number, cells) in enumerate(sample[:MAX_PREAMBLE]):
        if _is_header(sample, at, usual) and not any(
            _is_header(sample, later, usual) and _outranks(sample, later, at)
            for later in range(at + 1, min(len(sample), MAX_PREAMBLE))
        ):
            return at, True
        # A full row with another straight under it is data, so there is no header to find.
        following = sample[at + 1 : at + 2]
        if all(n == number + 1 and filled(c) <= fills[at] for n, c in following) and (
            filled(cells) >= usual and not any(names_columns(c) for _, c in sample[:MAX_PREAMBLE])
        ):
            break
    return 0, False


def _is_header(sample: Sequence[Row], at: int, usual: int) -> bool:
    cells, below = sample[at][1], [cells for _, cells in sample[at + 1 : at + 50]]
    unnamed_index = len(cells) > 1 and not str(cells[0]).strip()  # as pandas writes
    if names_columns(cells):
        return filled(cells) + unnamed_index >= min(usual, max(usual // 2, 2))
    if filled(cells) + unnamed_index < usual or any(map(_is_value, cells)):
        return False
    for x, cell in enumerate(cells):
        column = [row[x] for row in below if x < len(row) and str(row[x]).strip()]
        if column and sum(map(_is_value, column)) > 0.8 * len(column):
            return True
        if column and len(str(cell).split()) == 1 and all(" " in str(v).strip() for v in column):
            return True
    lengths = [len(str(cell).split()) for cell in cells]
    return usual > 1 and max(lengths) <= 3 and min(lengths) <= 1


def _outranks(sample: Sequence[Row], later: int, earlier: int) -> bool:
    """Whether a row that could be the header is only the heading of a later one."""
    (number, cells), (_, rival) = sample[later], sample[earlier]
    known, rival_known = (sum(map(names.is_known, row)) for row in (cells, rival))
    if rival_known and filled(cells) <= filled(rival):
        return False
    apart = number > sample[later - 1][0] + 1
    return known > rival_known and (known > 1 or apart or filled(cells) > filled(rival))


def _is_value(cell: Any) -> bool:
    return not isinstance(cell, str) or bool(VALUE.match(cell.strip()))


def _has_content(cells: Cells) -> bool:
    for cell in cells:  # noqa: SIM110 (runs for each row, and a generator costs more)
        if type(cell) is not str or cell.strip():
            return True
    return False


def _extent(cells: Cells) -> int:
    """The number of cells up to the last that is filled."""
    return next((x for x in range(len(cells), 0, -1) if str(cells[x - 1]).strip()), 0)


def _names(heading: Cells, count: int) -> list[str]:
    found: dict[str, None] = {}
    for x, cell in enumerate(islice(chain(heading, repeat("")), count), 1):
        name = " ".join(str(cell).split()) or f"column {x}"
        while name in found:
            name = f"{name} ({x})"
        found[name] = None
    return list(found)

"""Rows of cells become records: what CSV files and workbooks have in common."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise, repeat
from statistics import median_high
from typing import Any

from lingo.io import names
from lingo.io.input import Input
from lingo.io.parts import Record
from lingo.io.records import counted

SAMPLE = 200
MAX_PREAMBLE = 30
JUDGED_COLUMNS = 50
MAX_COLUMNS = 16_384
VALUE = re.compile(r"[\s.,:/+%-]*\d[\d\s.,:/+%TZ-]*$|https?://|[A-Z]+-\d+$")
YEAR = re.compile(r"(19|20)\d\d")
FENCE = "```"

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
    if sample and str(sample[0][1][0]).startswith(FENCE):  # copied from a chat or a README
        rows = (row for row in chain(sample[1:], rows) if row[1][0] != FENCE)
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
        if cells == heading and width > 1:  # exports that were joined end to end
            continue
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


def known_names(cells: Cells) -> int:
    """How many cells are familiar names of columns; a lone one among values is itself a value."""
    count = sum(map(names.is_known, cells))
    values = any(_is_value(cell) and not YEAR.fullmatch(str(cell)) for cell in cells)
    return 0 if count == 1 and values else count


def _locate(sample: Sequence[Row], file: Input) -> tuple[int, bool]:
    """Where the table starts in the sample, and whether it starts with a header."""
    if (wanted := file.settings.header_row) is not None:
        numbers = [number for number, _ in sample]
        if wanted and wanted not in numbers:
            raise file.error(f"input.header_row is {wanted}, but no header can be there.")
        return (numbers.index(wanted), True) if wanted else (0, False)
    top = [cells for _, cells in sample[:MAX_PREAMBLE]]
    usual = median_high(filled(cells) for _, cells in sample)
    candidates = [at for at in range(len(top)) if _is_header(sample, at, usual)]
    for at, cells in enumerate(top):
        if at in candidates:
            if not any(_outranks(sample, later, at) for later in candidates if later > at):
                return at, True
        elif filled(cells) >= usual and not _may_be_preamble(sample, at, candidates):
            break
    return 0, False


def _may_be_preamble(sample: Sequence[Row], at: int, candidates: Sequence[int]) -> bool:
    """Whether a row as full as the data could yet stand above a header."""
    remark = str(sample[at][1][0]).startswith("#")
    return any(
        known_names(sample[later][1]) > (0 if remark else 1)
        or filled(sample[later][1]) > filled(sample[at][1])
        or _is_apart(sample, later)
        for later in candidates
        if later > at
    )


def _is_header(sample: Sequence[Row], at: int, usual: int) -> bool:
    cells = sample[at][1]
    below = [row for _, row in sample[at + 1 :] if row != cells]
    columns = [
        (str(name).strip(), [str(row[x]).strip() for row in below if x < len(row) and row[x] != ""])
        for x, name in enumerate(cells[:JUDGED_COLUMNS])
    ]
    fill = filled(cells) + (len(cells) > 1 and not columns[0][0])  # pandas leaves one name out
    known = known_names(cells)
    if known < 2 and any(name and name in values for name, values in columns):
        return False  # a category, then
    if known:
        return fill >= min(usual, max(usual // 2, 2))
    if fill < usual or any(map(_is_value, cells)):
        return False
    return any(_stands_out(name, values) for name, values in columns if name and values)


def _stands_out(name: str, values: Sequence[str]) -> bool:
    """Whether a cell is a question, or stands over numbers, categories or far longer texts."""
    if name.endswith("?") and not any(value.endswith("?") for value in values[:10]):
        return True
    if sum(map(_is_value, values)) > 0.8 * len(values) or len(set(values)) * 5 <= len(values):
        return True
    lengths = sorted(len(value.split()) for value in values)
    return len(name.split()) < min(lengths[len(lengths) // 10], lengths[len(lengths) // 2] / 2, 4)


def _is_apart(sample: Sequence[Row], at: int) -> bool:
    """Whether a blank line stands above this row, and not between all rows."""
    gaps = [b[0] > a[0] + 1 for a, b in pairwise(sample[at - 1 : at + 3])]
    return gaps[0] and not any(gaps[1:])


def _outranks(sample: Sequence[Row], later: int, earlier: int) -> bool:
    """Whether a row that could be the header is only the heading of a later one."""
    cells, rival = sample[later][1], sample[earlier][1]
    known, rival_known = known_names(cells), known_names(rival)
    if rival_known and filled(cells) <= filled(rival):
        return False
    apart = _is_apart(sample, later)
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

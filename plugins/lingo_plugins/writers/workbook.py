"""An Excel workbook: a summary of the clusters, and the user's rows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from itertools import chain, islice
from typing import Any, BinaryIO

import xlsxwriter

from lingo import Analysis, Cluster, Result
from lingo.errors import OutputError
from lingo.io.table import OTHER, Cell, Shown, Table, cell, result_table
from lingo_plugins.writers import phrases
from lingo_plugins.writers.breakdown_sheet import add_breakdown
from lingo_plugins.writers.sheet_text import write_text

MAX_ROWS, MAX_COLUMNS, MAX_CELL = 1_048_576, 16_384, 32_767  # Excel's own limits
MAX_LINKS, MAX_LINK = 65_530, 2_000
NUMBER = re.compile(
    r"(0|-?[1-9][0-9]{0,10})(\.[0-9]{0,3}[1-9])?"
)  # those that Excel shows as typed
# Spreadsheets disagree on the days before March 1900.
DATE = re.compile(r"(?!1900-0[12])(19|2\d)\d\d-\d\d-\d\d( \d\d:\d\d:\d\d)?")
LINK = re.compile(r'(https?://|ftps?://|mailto:)[^\s"]+')
SAVED_COLUMN = 4
OPTIONS = {"in_memory": True, "use_zip64": True}

SheetColumn = dict[int, Any]
"""The filled cells by row; row 0 holds the heading."""


def write(result: Result, stream: BinaryIO) -> None:
    table = result_table(result)
    with xlsxwriter.Workbook(stream, OPTIONS) as book:
        columns = _columns(_summary(result, table))
        if not result.has_themes:
            del columns[-1]
        if result.other_saved_share is None:
            del columns[SAVED_COLUMN]
        _add_sheet(book, "Summary", columns)
        _add_sheet(book, "Documents", _documents(table))
        for breakdown in result.breakdowns:
            add_breakdown(book, breakdown)


def write_phrases(analysis: Analysis, count: int, each: bool, stream: BinaryIO) -> None:
    with xlsxwriter.Workbook(stream, OPTIONS) as book:
        _add_sheet(book, "Key phrases", _columns(phrases.rows(analysis, count, each)))


def _columns(rows: Iterable[Sequence[Cell]]) -> list[SheetColumn]:
    return [dict(enumerate(column)) for column in zip(*rows, strict=True)]


def _documents(table: Table) -> list[SheetColumn]:
    keys, header, rows, _ = table
    columns: list[SheetColumn] = [{0: heading} for heading in header]
    own, ours = dict(zip(keys, columns, strict=False)), columns[len(keys) :]
    for y, (record, added) in enumerate(rows, 1):
        cells = ((own[key], value) for key, value in record.items())
        for column, value in chain(cells, zip(ours, added, strict=True)):
            column[y] = value if type(value) is str else cell(value)
    return columns


def _summary(result: Result, table: Table) -> Iterator[Sequence[Cell]]:
    def share(count: int) -> float:
        return round(100 * count / max(len(result.documents), 1), 1)

    def saved(share: float | None) -> Cell:
        return "new" if share is None else round(100 * share, 1)

    def below(top: Cluster, parent: Cluster, path: list[str]) -> Iterator[Sequence[Cell]]:
        for child in parent.subclusters:
            labels, size = [*path, child.label], len(child.documents)
            name = " > ".join(labels)
            then = saved(child.saved_share) if child.saved or child.is_new else None
            yield [top.label, name, size, share(size), then, None, alternatives(child), False]
            yield from below(top, child, labels)

    def alternatives(cluster: Cluster) -> str:
        return "; ".join(cluster.alternatives)

    rows = Counter(id(place.path[0]) for place in table.places if place.path)
    headings = ["documents", "percent", "saved percent", "best match for"]
    yield ["cluster", "subcluster", *headings, "other labels", "is_theme"]
    for top in result.clusters:
        size, then = len(top.documents), saved(top.saved_share)
        amounts = [size, share(size), then, rows[id(top)]]
        yield [top.label, None, *amounts, alternatives(top), top.is_theme]
        yield from below(top, top, [])
    if size := len(result.other):
        yield [OTHER, None, size, share(size), saved(result.other_saved_share), size, None, False]


def _add_sheet(book: Any, name: str, table: Sequence[SheetColumn]) -> None:
    columns = [part for column in table for part in _fitted(column)]
    last = max(map(max, columns))
    if last >= MAX_ROWS or len(columns) > MAX_COLUMNS:
        raise OutputError(
            f"A sheet holds {MAX_ROWS:,} rows of {MAX_COLUMNS:,} columns; write CSV instead."
        )
    sheet = book.add_worksheet(name)
    links = 0

    @cache
    def style(code: str, is_link: bool = False) -> Any:
        look = {"font_color": "blue", "underline": 1} if is_link else {}
        return book.add_format({"num_format": code, **look})

    for x, column in enumerate(columns):
        longest = max(len(str(value or "")) for value in islice(column.values(), 100))
        sheet.set_column(x, x, min(longest + 3, 50))
        write_text(sheet, 0, x, str(column.pop(0)))
        for y, value in zip(column, _typed(list(column.values())), strict=True):
            if isinstance(value, Shown):
                address = value.link or ""
                if (
                    live := links < MAX_LINKS
                    and len(address) < MAX_LINK
                    and bool(LINK.fullmatch(address))
                ):
                    sheet.write_url(y, x, address, string="")  # the cell itself is written next
                    links += 1
                if value.number is None or not value.code:
                    write_text(sheet, y, x, str(value), style(value.code, live))
                else:
                    sheet.write_number(y, x, value.number, style(value.code, live))
            elif isinstance(value, datetime):
                clock = " hh:mm:ss" if any(value.timetuple()[3:6]) else ""
                sheet.write_datetime(y, x, value, style(f"yyyy-mm-dd{clock}"))
            elif isinstance(value, bool):
                sheet.write_boolean(y, x, value)
            elif isinstance(value, int | float) and abs(value) < 1e15:
                sheet.write_number(
                    y, x, value, style("0") if abs(value) >= 1e11 and value % 1 == 0 else None
                )
            elif value:
                write_text(sheet, y, x, str(value))
    sheet.set_row(0, None, book.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, last, len(columns) - 1)


def _typed(values: Sequence[Cell]) -> Sequence[Cell | datetime]:
    """Numbers or dates in place of a column of text that spells nothing else."""
    for pattern, convert in ((NUMBER, float), (DATE, datetime.fromisoformat)):
        if all(not v or (type(v) is str and pattern.fullmatch(v)) for v in values):
            with suppress(ValueError):
                return [convert(v) if v and isinstance(v, str) else v for v in values]
    return values


def _fitted(column: SheetColumn) -> list[SheetColumn]:
    """The column, and further ones for whatever is too long for a cell."""
    parts = [column]
    for y, value in column.items():
        if y and isinstance(value, str) and len(value) > MAX_CELL // 2:
            for n, piece in enumerate(_pieces(value)):
                if n == len(parts):
                    parts.append({0: f"{column[0]} (part {n + 1})"})
                parts[n][y] = piece
    return parts


def _pieces(text: str) -> Sequence[Cell]:
    # Excel counts a character beyond the basic plane twice.
    size = MAX_CELL if max(text) <= "\uffff" else MAX_CELL // 2
    return [text[start : start + size] for start in range(0, len(text), size)]

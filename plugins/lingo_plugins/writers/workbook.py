"""An Excel workbook: a summary of the clusters, and the user's rows."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import pairwise
from typing import Any, BinaryIO

import xlsxwriter

from lingo import Cluster, Result
from lingo.errors import OutputError
from lingo.io.table import OTHER, Cell, cell, memberships, result_table

MAX_ROWS, MAX_COLUMNS, MAX_CELL = 1_048_576, 16_384, 32_767  # Excel's own limits
NUMBER = re.compile(
    r"(0|-?[1-9][0-9]{0,10})(\.[0-9]{0,3}[1-9])?"
)  # those that Excel shows as typed
DATE = re.compile(r"(19|2\d)\d\d-\d\d-\d\d( \d\d:\d\d:\d\d)?")
SURROGATE = re.compile("[\ud800-\udfff]")


def write(result: Result, stream: BinaryIO) -> None:
    with xlsxwriter.Workbook(stream, {"in_memory": True, "use_zip64": True}) as book:
        _add_sheet(book, "Summary", _summary(result))
        _add_sheet(book, "Documents", result_table(result))


def _summary(result: Result) -> Iterator[Sequence[Cell]]:
    def share(count: int) -> float:
        return round(100 * count / len(result.documents), 1)

    def below(top: Cluster, parent: Cluster, path: list[str]) -> Iterator[Sequence[Cell]]:
        for child in parent.subclusters:
            labels, size = [*path, child.label], len(child.documents)
            yield [top.label, " > ".join(labels), size, share(size), None, alternatives(child)]
            yield from below(top, child, labels)

    def alternatives(cluster: Cluster) -> str:
        return "; ".join(cluster.alternatives)

    rows = Counter(id(found[0][1]) for found in memberships(result.clusters).values())
    yield ["cluster", "subcluster", "documents", "percent", "best match for", "other labels"]
    for top in result.clusters:
        size = len(top.documents)
        yield [top.label, None, size, share(size), rows[id(top)], alternatives(top)]
        yield from below(top, top, [])
    if size := len(result.other):
        yield [OTHER, None, size, share(size), size, None]


def _add_sheet(book: Any, name: str, table: Iterable[Sequence[Any]]) -> None:
    rows = [list(map(cell, row)) for row in table]
    columns = [part for column in zip(*rows, strict=True) for part in _fitted(column)]
    if len(rows) > MAX_ROWS or len(columns) > MAX_COLUMNS:
        raise OutputError(
            f"A sheet holds {MAX_ROWS:,} rows of {MAX_COLUMNS:,} columns; write CSV instead."
        )
    sheet = book.add_worksheet(name)
    bold = book.add_format({"bold": True})
    day, moment = (book.add_format({"num_format": f"yyyy-mm-dd{t}"}) for t in ("", " hh:mm:ss"))
    for x, (heading, *values) in enumerate(columns):
        _write_text(sheet, 0, x, str(heading))
        longest = max(len(str(value or "")) for value in [heading, *values[:100]])
        sheet.set_column(x, x, min(longest + 3, 50))
        for y, value in enumerate(_typed(values), 1):
            if isinstance(value, datetime):
                sheet.write_datetime(y, x, value, moment if any(value.timetuple()[3:6]) else day)
            elif isinstance(value, bool):
                sheet.write_boolean(y, x, value)
            elif isinstance(value, int | float) and abs(value) < 1e15:
                sheet.write_number(y, x, value)
            elif value:
                _write_text(sheet, y, x, str(value))
    sheet.set_row(0, None, bold)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(rows) - 1, len(columns) - 1)


def _write_text(sheet: Any, y: int, x: int, text: str) -> None:
    text = text if text.isascii() else SURROGATE.sub("\ufffd", text)
    if text.startswith("<r>") and text.endswith("</r>"):
        sheet.write_rich_string(y, x, *text.partition("r"))  # whole, it would pass as raw XML
    else:
        sheet.write_string(y, x, text)


def _typed(values: Sequence[Cell]) -> Sequence[Cell | datetime]:
    """Numbers or dates in place of a column of text that spells nothing else."""
    for pattern, convert in ((NUMBER, float), (DATE, datetime.fromisoformat)):
        if all(not v or (isinstance(v, str) and pattern.fullmatch(v)) for v in values):
            with suppress(ValueError):
                return [convert(v) if v and isinstance(v, str) else v for v in values]
    return values


def _fitted(column: Sequence[Cell]) -> Iterator[Sequence[Cell]]:
    """The column, and further ones for whatever is too long for a cell."""
    heading, *values = column
    longest = max((len(v) for v in values if isinstance(v, str)), default=0)
    if longest <= MAX_CELL // 2:
        yield column
        return
    pieces = [_pieces(v) if isinstance(v, str) else [v] for v in values]
    for n in range(max(map(len, pieces))):
        name = f"{heading} (part {n + 1})" if n else heading
        yield [name, *(parts[n] if n < len(parts) else None for parts in pieces)]


def _pieces(text: str) -> Sequence[Cell]:
    # Excel counts a character beyond the basic plane twice.
    size = MAX_CELL if max(text, default="") <= "\uffff" else MAX_CELL // 2
    count = max(math.ceil(len(text) / size), 1)
    return [text[start:end] for start, end in pairwise(range(0, size * count + 1, size))]

"""Excel and OpenDocument workbooks."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date, time, timedelta
from functools import partial
from itertools import islice
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from lingo.errors import InputError, suggest
from lingo.io.input import Input
from lingo.io.parts import Record
from lingo_plugins.readers import grid, workbook_size

DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def read(file: Input) -> Iterator[Record]:
    data = file.data()
    try:
        if data.startswith(b"PK"):
            workbook_size.check(zipfile.ZipFile(io.BytesIO(data)), file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheet = _choose_sheet(book, file)
    except InputError:
        raise
    except DAMAGE as error:
        problem = f"not a workbook, or one that is damaged or locked with a password ({error})."
        raise file.error(problem) from error
    if not sheet.start:
        return
    rows = enumerate(sheet.to_python(), sheet.start[0] + 1)
    yield from grid.records(
        ((number, [c if type(c) is str else _plain(c) for c in cells]) for number, cells in rows),
        file,
    )


def _choose_sheet(book: CalamineWorkbook, file: Input) -> CalamineSheet:
    load = partial(book.get_sheet_by_name, load_merged_cells=False)
    if wanted := file.settings.sheet:
        for name in book.sheet_names:
            if name.casefold() == wanted.casefold():
                return load(name)
        raise file.error(f"no sheet is named '{wanted}'. {suggest(wanted, book.sheet_names)}")

    def merit(name: str) -> tuple[bool, int]:
        sheet = load(name)
        top = sheet.to_python(nrows=grid.MAX_PREAMBLE)
        headed = any(grid.filled(row) > 1 and grid.known_names(row) for row in top)
        return headed and sheet.height > 5, sheet.height * min(sheet.width, 3)

    visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    names = visible or book.sheet_names
    merits = {name: merit(name) for name in names} if len(names) > 1 else {}
    best = max(names, key=lambda name: merits.get(name, (False, 0)))
    if others := [name for name in merits if name != best and merits[name][1]]:
        listed = ", ".join(f"'{name}'" for name in islice(others, 10))
        file.notes.append(f"read the sheet '{best}' and not {listed}; input.sheet names another.")
    return load(best)


def _plain(cell: Any) -> Any:
    """A cell as JSON could hold it: whole numbers with no ".0", and dates as ISO text."""
    if type(cell) is float:
        return int(cell) if cell.is_integer() and abs(cell) < 1e15 else cell
    return str(cell) if isinstance(cell, date | time | timedelta) else cell

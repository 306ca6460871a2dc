"""Workbooks of Excel 97 to 2003."""

import io
from functools import partial
from typing import Any

import xlrd

from lingo.io.parts import Input
from lingo_plugins.readers.sheets import numbers
from lingo_plugins.readers.sheets.sheet import Rows, Sheet, drop_covered, linked


def sheets(data: bytes, file: Input) -> list[Sheet]:
    try:
        book = xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    except Exception as error:  # xlrd meets damage with errors of any type
        raise ValueError(error) from error
    return [Sheet(s.name, not s.visibility, partial(_load, book, s, file)) for s in book.sheets()]


def _load(book: Any, sheet: Any, file: Input) -> Rows:
    def value(cell: Any) -> Any:
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            key = book.xf_list[cell.xf_index].format_key
            known = book.format_map.get(key)
            code = (known and known.format_str) or numbers.BUILT_IN.get(key, "General")
            return numbers.cell(float(cell.value), code, since_1904=bool(book.datemode))
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(cell.value, "#N/A")
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value

    rows: Rows = {}
    size = 0
    for y, row in enumerate(sheet.get_rows(), 1):
        if cells := {x: value(cell) for x, cell in enumerate(row) if cell.value != ""}:
            rows[y] = cells
            file.check_size(size := size + sum(len(str(cell)) for cell in cells.values()))
    for top, bottom, left, right in sheet.merged_cells:
        file.check_size(size := size + (bottom - top) * (right - left))
        drop_covered(rows, range(top + 1, bottom + 1), range(left, right))
    for (y, x), link in sheet.hyperlink_map.items():
        if link.url_or_path and link.type == "url" and x in rows.get(y + 1, ()):
            address = "#".join(filter(None, [link.url_or_path, link.textmark]))
            rows[y + 1][x] = linked(rows[y + 1][x], address)
    return rows

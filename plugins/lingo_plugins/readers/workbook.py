"""Excel and OpenDocument workbooks: choosing a sheet, and making records of its cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from lingo.errors import InputError, LimitError, suggest
from lingo.io.parts import Input, Record
from lingo.io.table import Shown
from lingo.util.headings import distinct
from lingo_plugins.readers import header, office
from lingo_plugins.readers.cells import has_content
from lingo_plugins.readers.sheets import ods, xlsx
from lingo_plugins.readers.sheets.sheet import Rows, Sheet

WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]{2}|\b[^\W\d_]{2,}\b")
JUDGED_ROWS = 500
ROW_WORDS = 10  # a row counts for no more, so that a few paragraphs of notes do not win
MAX_BLANKS = 1_000_000
SPARSE = 50


def read(file: Input) -> Iterator[Record]:
    try:
        rows = _choose(_sheets(file), file)
    except (InputError, LimitError):
        raise
    except office.DAMAGE as error:
        problem = f"not a workbook, or one that is damaged or locked with a password ({error})."
        raise file.error(problem) from error
    yield from _records(rows, file)


def _sheets(file: Input) -> list[Sheet]:
    if not file.magic:
        raise file.error("the file is empty.")
    if not file.magic.startswith(b"PK"):
        from lingo_plugins.readers.sheets import xls  # its library is slow to load

        return xls.sheets(file.data(), file)
    sheets = ods.sheets if "content.xml" in file.members else xlsx.sheets
    return sheets(file.archive(), file)


def _choose(sheets: Sequence[Sheet], file: Input) -> Rows:
    if not sheets:
        raise ValueError("it has no sheets")
    file.sheets = [sheet.name for sheet in sheets]
    if wanted := file.settings.sheet:
        for sheet in sheets:
            if sheet.name.casefold() == wanted.casefold():
                file.sheet = sheet.name
                return sheet.load()
        raise file.error(f"no sheet is named '{wanted}'. {suggest(wanted, file.sheets)}")
    visible = [sheet for sheet in sheets if sheet.visible] or sheets
    filled = {sheet.name: rows for sheet in visible if (rows := sheet.load())}
    if len(filled) < 2:
        file.sheet = next(iter(filled), None)
        return next(iter(filled.values()), {})
    file.sheet = best = max(filled, key=lambda name: _amount_of_text(filled[name]))
    listed = ", ".join(islice((f"'{name}'" for name in filled if name != best), 10))
    file.notes.append(f"read the sheet '{best}' and not {listed}; input.sheet names another.")
    return filled[best]


def _amount_of_text(rows: Rows) -> float:
    below_header = list(rows.values())[1:]
    step = len(below_header) // JUDGED_ROWS + 1
    texts = (" ".join(str(cell)[:100] for cell in row.values()) for row in below_header[::step])
    return step * sum(min(len(WORD.findall(text)), ROW_WORDS) for text in texts)


def _records(sheet: Rows, file: Input) -> Iterator[Record]:
    rows = [y for y in sorted(sheet) if has_content(sheet[y].values())]
    if not rows:
        return
    used = sorted(set().union(*map(sheet.__getitem__, rows)))
    if len(used) > header.MAX_COLUMNS:
        raise file.error(f"more than {header.MAX_COLUMNS:,} columns.")
    sample = [(y, [sheet[y].get(x, "") for x in used]) for y in rows[: header.SAMPLE]]
    found = header.locate(sample, file)
    above, below = [sheet[y] for y in rows[: found.end]], rows[found.end :]
    header.note_repeats([y for y in below if sheet[y] in above], file)
    body = [sheet[y] for y in below if sheet[y] not in above]
    filled = set().union(*body)
    headings = {
        x: found.heading(at) or f"column {x - used[0] + 1}"
        for at, x in enumerate(used)
        if found.heading(at) or x in filled  # and not only by a title
    }
    linked = sorted({x for cells in body for x, cell in cells.items() if _hidden_link(cell)})
    keys = distinct([*headings.values(), *(f"{headings[x]} link" for x in linked)])
    names = dict(zip(headings, keys, strict=False))
    links = dict(zip(linked, keys[len(names) :], strict=True))
    blank: dict[str, Any] = dict.fromkeys(keys, "")
    count = sum(map(len, body))
    is_sparse = len(body) * len(keys) > max(MAX_BLANKS, SPARSE * count)
    for cells in body:
        record = blank.copy()
        for x, cell in cells.items():
            record[names[x]] = cell
            if x in links and isinstance(cell, Shown):
                record[links[x]] = cell.link or ""
        yield record
        if is_sparse:  # the first record has given the order of the columns
            blank = {}


def _hidden_link(cell: Any) -> bool:
    """Whether a cell links to an address that its text does not give."""
    if type(cell) is not Shown or not cell.link:
        return False
    return cell.link.removeprefix("mailto:").rstrip("/") != cell.strip().rstrip("/")

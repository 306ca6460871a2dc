"""Finding the header of a table, for CSV files and workbooks alike."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import groupby, pairwise
from statistics import median_high
from typing import NamedTuple

from lingo.io.names import is_known
from lingo.io.parts import Input
from lingo.io.records import counted
from lingo_plugins.readers import orange, surveys
from lingo_plugins.readers.cells import (
    PERIOD,
    Cells,
    NumberedRow,
    columns_under,
    filled,
    is_value,
    known_names,
)

SAMPLE = 200
MAX_PREAMBLE = 30
MAX_COLUMNS = 16_384
UNIT = re.compile(
    r"(?i)[(\[]?(?:[%#$€£]|°[cf]|(?-i:[mck]?[mgsl]|h|[kM]?Wh?)|usd|eur|gbp|pln|[ymd/.-]{8,10}"
    r"|(?:id|sec|second|min|minute|hour|day|year|number|integer|count|percent|point|date)s?"
    r"|(?:free )?text)[)\]]?"
)


class Header(NamedTuple):
    headings: Sequence[str]
    end: int
    """How many rows of the sample stand above the records."""

    def heading(self, column: int) -> str:
        return self.headings[column] if column < len(self.headings) else ""


class Evidence(IntEnum):
    NONE = 0
    WEAK = 1
    STRONG = 2


def locate(sample: Sequence[NumberedRow], file: Input) -> Header:
    """The header among the first rows that are not blank. Notes say what was assumed."""
    rows = [cells for _, cells in sample]
    start, evidence = _find(sample, file)
    if not evidence:
        file.notes.append("no header, so every row is a record; input.header_row names one.")
        return Header([], 0)
    if depth := orange.header_depth(sample[start:], file):
        file.notes.append("took the rows of types and roles for part of the header, as in Orange.")
        return Header(surveys.headings([rows[start]]), start + depth)
    is_guessed = file.settings.header_row is None and surveys.header_depth(rows[start:]) == 1
    start += is_guessed and _gives_groups(rows[start:])
    if start:
        above = f"{counted(start, 'row')} above the header"
        file.notes.append(f"passed over {above}: “{_quoted(rows[:start])}”.")
    if evidence is Evidence.WEAK:
        file.notes.append(
            f"took “{_quoted([rows[start]])}” for the header; input.header_row=0 makes it a record."
        )
    if is_guessed and _gives_units(rows[start + 1 :]):
        units = _quoted([rows[start + 1]])
        file.notes.append(f"passed over “{units}” as units; input.header_row makes it a record.")
        return Header(surveys.headings([rows[start]]), start + 2)
    depth = surveys.header_depth(rows[start:])
    if depth > 1:
        file.notes.append(f"took {depth} rows for the header, as in the export of a survey.")
    return Header(surveys.headings(rows[start : start + depth]), start + depth)


def note_repeats(numbers: Sequence[int], file: Input) -> None:
    if numbers:
        rows = counted(len(numbers), "row")
        file.notes.append(f"passed over {rows} repeating the header, first in row {numbers[0]}.")


def _quoted(rows: Sequence[Cells]) -> str:
    return " ".join(" ".join(str(cell) for cells in rows for cell in cells).split())[:60]


def _find(sample: Sequence[NumberedRow], file: Input) -> tuple[int, Evidence]:
    """Where the header starts in the sample, and how sure that is."""
    if (wanted := file.settings.header_row) is not None:
        numbers = [number for number, _ in sample]
        if wanted and wanted not in numbers:
            raise file.error(f"input.header_row is {wanted}, but no header can be there.")
        return (numbers.index(wanted), Evidence.STRONG) if wanted else (0, Evidence.NONE)
    rows = [cells for _, cells in sample]
    top = rows[:MAX_PREAMBLE]
    usual = median_high(map(filled, rows))
    evidence = [_evidence(rows[at:], usual) for at in range(len(top))]
    candidates = [at for at, found in enumerate(evidence) if found]
    for at, cells in enumerate(top):
        if surveys.header_depth(rows[at:]) > 1 or orange.header_depth(sample[at:], file):
            return at, Evidence.STRONG
        if at in candidates:
            if not any(_outranks(sample, later, at) for later in candidates if later > at):
                return at, evidence[at]
        elif filled(cells) >= usual and not _may_be_preamble(sample, at, candidates):
            break
    # An export of no records has its header alone.
    if len(rows) == 1 < usual and _are_labels(rows[0]):
        names = [cell.split() for cell in rows[0]]
        are_short = all(len(w) < 2 or (len(w) == 2 and w[0].istitle()) for w in names)
        if are_short and len(names[0]) == 1:
            return 0, Evidence.WEAK
    return 0, Evidence.NONE


def _are_labels(cells: Cells) -> bool:
    return all(not is_value(cell) and len(cell.split()) <= surveys.LABEL_WORDS for cell in cells)


def _gives_groups(rows: Sequence[Cells]) -> bool:
    """Whether a row repeats its names, two at least, over several of a header below it."""
    runs = [len([*run]) for _, run in groupby(rows[0])]
    repeats = sum(run > 1 for run in runs) > 1 and 3 * len(runs) <= 2 * len(rows[0])
    if len(rows) < 2 or "" in rows[0] or not repeats or not _are_labels(rows[1]):
        return False
    return _evidence(rows[1:], len(rows[0])) is Evidence.STRONG and len(set(rows[1])) > len(runs)


def _gives_units(rows: Sequence[Cells]) -> bool:
    """Whether a row has nothing but units, and one of them over a column of values."""
    if not rows or not all(UNIT.fullmatch(str(cell).strip()) for cell in rows[0] if cell != ""):
        return False
    columns = columns_under(rows[0], [row for row in rows[1:] if row != rows[0]])
    return any(unit and values and all(map(is_value, values)) for unit, values in columns)


def _may_be_preamble(sample: Sequence[NumberedRow], at: int, candidates: Sequence[int]) -> bool:
    """Whether a row as full as the data could yet stand above a header."""
    remark = str(sample[at][1][0]).startswith("#")
    return any(
        known_names(sample[later][1]) > (0 if remark else 1)
        or filled(sample[later][1]) > filled(sample[at][1])
        or _is_apart(sample, later)
        for later in candidates
        if later > at
    )


def _evidence(rows: Sequence[Cells], usual: int) -> Evidence:
    """How much the first of these rows looks like their header."""
    cells = rows[0]
    fill = filled(cells) + (len(cells) > 1 and cells[0] == "")  # pandas leaves one name out
    known = known_names(cells)
    if fill < (min(usual, max(usual // 2, 2)) if known else usual):
        return Evidence.NONE
    if known > 1:
        return Evidence.STRONG
    if not known and any(is_value(c) and not PERIOD.fullmatch(str(c).strip()) for c in cells):
        return Evidence.NONE
    columns = columns_under(cells, [row for row in rows[1:] if row != cells])
    if any(name and name in values for name, values in columns):
        return Evidence.NONE  # a category, then
    if known:
        return Evidence.STRONG
    # A year or a day is a name if it stands over something else.
    periods = [values for name, values in columns if PERIOD.fullmatch(name)]
    if not all(values and not any(map(PERIOD.fullmatch, values)) for values in periods):
        return Evidence.NONE
    found = [
        _stands_out(name, values, len(cells) == 1) for name, values in columns if name and values
    ]
    return max([Evidence.WEAK if periods else Evidence.NONE, *found])


def _stands_out(name: str, values: Sequence[str], alone: bool) -> Evidence:
    """Whether a cell stands over numbers, categories or far longer texts, or is a question."""
    if sum(map(is_value, values)) > 0.8 * len(values):
        return Evidence.STRONG
    question = name.endswith("?") and not any(value.endswith("?") for value in values[:10])
    if question or len(set(values)) * 5 <= len(values):
        return Evidence.WEAK
    words = name.split()
    lengths = sorted(len(value.split()) for value in values)
    short = len(words) < min(lengths[len(lengths) // 10], lengths[len(lengths) // 2] / 2, 4)
    # In a list of texts, a short first one is more likely a text than a name.
    named = len(words) == 1 or name.istitle() or any(map(is_known, words))
    return Evidence.WEAK if short and (named or not alone) else Evidence.NONE


def _is_apart(sample: Sequence[NumberedRow], at: int) -> bool:
    """Whether a blank line stands above this row, and not between all rows."""
    gaps = [b[0] > a[0] + 1 for a, b in pairwise(sample[at - 1 : at + 3])]
    return gaps[0] and not any(gaps[1:])


def _outranks(sample: Sequence[NumberedRow], later: int, earlier: int) -> bool:
    """Whether a row that could be the header is only the heading of a later one."""
    cells, rival = sample[later][1], sample[earlier][1]
    known, rival_known = known_names(cells), known_names(rival)
    if rival_known and filled(cells) <= filled(rival):
        return False
    apart = _is_apart(sample, later)
    return known > rival_known and (known > 1 or apart or filled(cells) > filled(rival))

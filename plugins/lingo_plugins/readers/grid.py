"""The rows of a text table become records."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, repeat

from lingo.io.parts import Input, Record
from lingo.io.records import counted
from lingo.util.headings import distinct
from lingo_plugins.readers import header
from lingo_plugins.readers.cells import Cells, NumberedRow, has_content

FENCE = "```"


def records(
    rows: Iterable[NumberedRow],
    file: Input,
    is_whole: Callable[[Cells], bool] = lambda cells: True,
) -> Iterator[Record]:
    """A record for each row under the header that is not blank.

    A row wider than the header is an error unless `is_whole` finds no cell in it cut in two.
    """
    rows = (row for row in rows if has_content(row[1]))
    sample = list(islice(rows, header.SAMPLE))
    if sample and str(sample[0][1][0]).startswith(FENCE):  # copied from a chat or a README
        rows = (row for row in chain(sample[1:], rows) if row[1][0] != FENCE)
        sample = list(islice(rows, header.SAMPLE))
    if not sample:
        return
    headings, end = header.locate(sample, file)
    above, body = [cells for _, cells in sample[:end]], sample[end:]
    room = len(headings) if end else max(len(cells) for _, cells in body)
    width = max([_extent(headings), *(_extent(cells[:room]) for _, cells in body)])
    if width > header.MAX_COLUMNS:
        raise file.error(f"more than {header.MAX_COLUMNS:,} columns.", sample[0][0])
    columns = _keys(headings, width)
    first = headings, room, width, columns
    starts = {*headings, *(str(cells[0]) for cells in above)}
    wide = first_wide = 0
    repeats: list[int] = []
    for number, cells in chain(body, rows):
        if str(cells[0]) in starts:  # exports joined end to end
            if cells in above:
                headings, room, width, columns = first
                repeats.append(number)
                continue
            if _is_another_header(cells, first[0]):
                headings = [" ".join(str(cell).split()) for cell in cells]
                room, width = len(cells), _extent(cells)
                columns = _keys(headings, width)
                repeats.append(number)
                continue
        if len(cells) == width:
            yield dict(zip(columns, cells, strict=False))
            continue
        if (extent := _extent(cells)) > room:
            if extent > header.MAX_COLUMNS or not is_whole(cells):
                fix = "Put quotes around a cell that holds the separator."
                raise file.error(f"{extent} cells in a table of {room} columns. {fix}", number)
            wide, first_wide = wide + 1, first_wide or number
        wider = _keys(headings, extent) if extent > width else columns
        yield dict(zip(wider, chain(cells, repeat("")), strict=False))
    header.note_repeats(repeats, file)
    if wide:
        file.notes.append(
            f"{counted(wide, 'row')} with more cells than the header, first on line "
            f"{first_wide}; all cells are kept, but some may stand under the wrong name."
        )


def _is_another_header(cells: Cells, headings: Sequence[str]) -> bool:
    """Whether a row has the header's names in another order, or with some added or left out."""
    names, known = set(map(str, cells)) - {""}, set(headings) - {""}
    shared = len(names & known)
    return shared > 1 and shared * 2 > max(len(names), len(known))


def _extent(cells: Cells) -> int:
    """The number of cells up to the last that is filled."""
    return next((x for x in range(len(cells), 0, -1) if str(cells[x - 1]).strip()), 0)


def _keys(headings: Sequence[str], count: int) -> list[str]:
    padded = islice(chain(headings, repeat("")), count)
    return distinct(heading or f"column {x}" for x, heading in enumerate(padded, 1))

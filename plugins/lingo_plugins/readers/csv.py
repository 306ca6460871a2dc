"""Tables with commas, semicolons, tabs or bars between the cells."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from lingo.errors import InputError
from lingo.io.parts import Fields, Input, Record
from lingo_plugins.readers import grid
from lingo_plugins.readers.cells import Cells, NumberedRow, has_content, known_names
from lingo_plugins.readers.header import MAX_PREAMBLE
from lingo_plugins.readers.quoting import NONE, CellSplitter

SEPARATORS = ",;\t|"
MARK = "\ufeff"
DECLARED = re.compile(r'"?sep=(.)"? *\n', re.IGNORECASE)
WEB_OF_SCIENCE = re.compile(r"PT(\t[A-Z][A-Z\d])+\s*\n")


def recognizes(file: Input) -> bool:
    """Whether text with no telling name is a table, and not sentences that have commas."""
    if file.settings.separator or DECLARED.match(file.head):
        return True
    separator = _separator(file)
    rows = _sample(file, separator)
    if separator == NONE or not rows:
        return False
    if any(_is_sure_header(c) and known_names(c) > 1 for c in rows[:MAX_PREAMBLE]):
        return True
    if len(set(map(len, rows))) > 1 or (separator != "\t" and _is_spaced(file, separator)):
        return False
    return len(rows) > 2 or _is_sure_header(rows[0])


def read(file: Input) -> Iterator[Record]:
    declared = DECLARED.match(file.head)
    separator = file.settings.separator or (declared[1] if declared else _separator(file))
    if separator in '"\r\n ':
        raise file.error(f"{separator!r} cannot separate cells.")
    lines = _lines(file, declared[0] if declared else None)
    widths = Counter(map(len, _sample(file, separator)))
    width = max(widths, key=lambda width: (width > 1, widths[width]), default=0)
    splitter = CellSplitter(lines, separator, file, spaced=_is_spaced(file, separator), width=width)
    rows: Iterable[NumberedRow] = splitter
    if WEB_OF_SCIENCE.match(file.head):  # which never quotes
        file.fields = Fields(title="TI", text="AB", id="UT", language="")
        rows = enumerate((line.removesuffix("\n").split(separator) for line in lines), 1)

    def is_whole(cells: Cells) -> bool:
        """Scopus writes rows wider than its header, but it quotes each separator in a cell."""
        return any(separator in c for c in cells) and not any(c[:1] == " " for c in cells)

    yield from grid.records(rows, file, is_whole)
    file.notes += splitter.notes()


def _lines(file: Input, declaration: str | None) -> Iterator[str]:
    """The file's lines, with a break where another export was joined on after no line end."""
    first = file.head.partition("\n")[0] + "\n"
    joint = MARK + first
    for line in file.lines():
        if line.endswith(joint):
            yield line.removesuffix(joint) + "\n"
            line = first
        yield "\n" if line == declaration else line


def _sample(file: Input, separator: str) -> list[Cells]:
    """The first rows that are not blank, as far as they can be parsed."""
    lines = [f"{line}\n" for line in file.head.split("\n")]
    whole = lines[:-1] if len(file.head) == file.HEAD_SIZE and len(lines) > 1 else lines
    rows = CellSplitter(whole, separator, file, spaced=True)
    found: list[Cells] = []
    with suppress(InputError):
        found.extend(islice((cells for _, cells in rows if has_content(cells)), 100))
    return found


def _separator(file: Input) -> str:
    """The separator that gives a familiar header, or else the most even table."""

    def merit(separator: str) -> tuple[bool, float, int]:
        rows = _sample(file, separator)
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        width, count = widths.most_common(1)[0] if widths else (1, 0)
        headed = any(map(_is_sure_header, rows[:MAX_PREAMBLE]))
        return headed, count / max(len(rows), 1), width

    (headed, evenness, _), best = max(((merit(s), s) for s in SEPARATORS), key=lambda m: m[0])
    first = file.head.partition("\n")[0]
    lone_header = best not in first and known_names([first.strip('"')])
    return best if headed or (evenness > 0.6 and not lone_header) else NONE


def _is_sure_header(cells: Cells) -> bool:
    short = all(len(cell.split()) <= 2 for cell in cells) or len(cells) > 4
    return len(cells) > 1 and short and known_names(cells) > 0


def _is_spaced(file: Input, separator: str) -> bool:
    """Whether a space follows each separator, as when a table is typed by hand."""
    lines = (line for line in file.head.split("\n", MAX_PREAMBLE) if separator in line)
    first = next(lines, "")
    return separator in ",;|" and 0 < first.count(f"{separator} ") == first.count(separator)

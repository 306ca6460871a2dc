"""Lines become rows of cells, also where their writer was careless with quotes."""

import csv
import re
import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from lingo.io.parts import Input
from lingo.io.records import counted
from lingo_plugins.readers.cells import NumberedRow

NONE = "\x1f"  # stands in for the separator of a table with one column
MAX_CELL = 1 << 27
MENDED_LINES = 20

MENDED = "whose quotes break the rules of CSV, first on line {}; the stray ones are kept as text."
PARTED = "starting a quote that a later row ends, first on line {}; those quotes are kept as text."
SPANNING = "with lines in quotes that look like rows, first on line {}; each is one record."

_limit_lock = threading.Lock()


class _Feed:
    """Lines for the parser, which can be given back."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.source = iter(lines)
        self.again: deque[str] = deque()
        self.taken: list[str] = []

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        self.taken.append(line := self.again.popleft() if self.again else next(self.source))
        return line

    def keep(self, count: int) -> None:
        """Give back all but the first lines taken."""
        self.again.extendleft(reversed(self.taken[count:]))
        del self.taken[count:]


class CellSplitter:
    """Iterates over the rows in some lines. `width` is their usual number of cells, if known."""

    def __init__(
        self, lines: Iterable[str], separator: str, file: Input, *, spaced: bool, width: int = 0
    ) -> None:
        self.separator, self.file, self.spaced, self.width = separator, file, spaced, width
        self._feed = _Feed(lines)
        self._taken = self._feed.taken
        self._doubts: dict[str, tuple[int, int]] = {}
        self._number = 1
        self._parser = csv.reader(
            self._feed, delimiter=separator, strict=True, skipinitialspace=spaced
        )

    def __iter__(self) -> Iterator[NumberedRow]:
        again, source, separator = self._feed.again, self._feed.source, self.separator
        while line := again.popleft() if again else next(source, ""):
            if not (self.spaced or '"' in line):
                yield self._number, line.removesuffix("\n").split(separator)
                self._number += 1
                continue
            again.appendleft(line)
            yield self._number, self._quoted_row()
            self._number += len(self._taken)
            self._taken.clear()

    def notes(self) -> list[str]:
        found = self._doubts.items()
        return [f"{counted(count, 'row')} {doubt.format(first)}" for doubt, (count, first) in found]

    def _quoted_row(self) -> list[str]:
        cells = self._parse()
        if cells is None:
            return self._mended_row()
        if len(self._taken) > 1 and self._look_like_rows(self._taken):
            # Programs that separate with tabs seldom quote, and text seldom holds tabs.
            if self.separator == "\t":
                self._doubt(PARTED)
                return self._plain_row()
            self._doubt(SPANNING)
        elif (
            len(cells) > self.width > 0
            and any(cell.endswith('"') for cell in cells)
            and (mended := self._loosely("".join(self._taken)))
        ):
            self._doubt(MENDED)
            return mended
        return cells

    def _parse(self) -> list[str] | None:
        try:
            return next(self._parser)
        except csv.Error:
            if sum(map(len, self._taken)) < csv.field_size_limit():
                return None
        self._feed.keep(0)
        with _limit_lock:  # the limit on a cell is the whole process's, so it is put back
            usual = csv.field_size_limit(MAX_CELL)
            try:
                return next(self._parser)
            except csv.Error:
                return None
            finally:
                csv.field_size_limit(usual)

    def _mended_row(self) -> list[str]:
        cells = self._plain_row()
        if self.separator in ("\t", NONE):
            return cells
        line = self._taken[0]
        mended = self._loosely(line)
        if not mended and len(cells) == self.width and line.count('"') % 2 == 0:
            mended = cells  # a cell that merely begins with a quotation
        # Where every row starts with a quote, a line that does not goes on with the row.
        while not mended and line.startswith('"') and len(self._taken) < MENDED_LINES:
            if next(self._feed, '"').startswith('"'):
                break
            mended = self._loosely("".join(self._taken))
        if not mended:
            problem = "a quoted cell does not end where it should. Double a quote inside one."
            raise self.file.error(problem, self._number)
        self._doubt(MENDED)
        return mended

    def _loosely(self, row: str) -> list[str] | None:
        """The cells of a row whose inner quotes are not doubled, if they fit the table."""
        mark, row = re.escape(self.separator), row.removesuffix("\n")
        for end in (f"{mark}(?! )|\\Z", f'{mark}+ ?"|{mark}*\\Z'):
            pattern = re.compile(
                f' ?"(.*?)"(?={end})|(?! ?")([^{mark}\n]*)(?={mark}|\\Z)', re.DOTALL
            )
            cells, at = [], 0
            while at <= len(row) and (match := pattern.match(row, at)):
                cells.append(match[2] if match[1] is None else _unescaped(match[1]))
                at = match.end() + 1
            if at > len(row) and self.width in (0, len(cells)):
                return cells
        return None

    def _look_like_rows(self, lines: Sequence[str]) -> bool:
        """Whether each line has a row's cells, and one column has the same shape in all."""
        if any(line.count(self.separator) + 1 != self.width for line in lines):
            return False
        rows = [line.removesuffix("\n").split(self.separator) for line in lines]
        shapes = ({_shape(cell) for cell in column} for column in zip(*rows, strict=True))
        return self.width == 1 or any(len(found) == 1 and found != {""} for found in shapes)

    def _plain_row(self) -> list[str]:
        self._feed.keep(1)
        return self._taken[0].removesuffix("\n").split(self.separator)

    def _doubt(self, doubt: str) -> None:
        count, first = self._doubts.get(doubt, (0, self._number))
        self._doubts[doubt] = count + 1, first


def _shape(cell: str) -> str:
    return re.sub(r"\d+", "9", re.sub(r"[^\W\d]([^\W\d]| )*", "a", cell[:100]))


def _unescaped(cell: str) -> str:
    """Some writers put a backslash before a quote."""
    return cell.replace('\\"', '"') if cell.count('"') == cell.count('\\"') else cell

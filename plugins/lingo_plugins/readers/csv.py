"""Tables with commas, semicolons, tabs or bars between the cells."""

import importlib.util
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from lingo.errors import InputError
from lingo.io.input import HEAD, Input
from lingo.io.parts import Record
from lingo.profile.io import Fields
from lingo_plugins.readers import grid

SEPARATORS = ",;\t|"
NONE = "\x1f"  # stands in for the separator of a table with one column
DECLARED = re.compile(r'"?sep=(.)"? *\n', re.IGNORECASE)
WEB_OF_SCIENCE = re.compile(r"PT(\t[A-Z][A-Z\d])+\s*\n")


def _own_parser() -> Any:
    """Python's CSV parser as a module of our own, since its limit on a cell is module-wide."""
    spec = importlib.util.find_spec("_csv")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.field_size_limit(1 << 27)
    return module


_parser = _own_parser()


def recognizes(file: Input) -> bool:
    """Whether text with no telling name is a table, and not sentences that have commas."""
    if file.settings.separator or DECLARED.match(file.head):
        return True
    separator = _separator(file)
    rows = _sample(file, separator)
    if separator == NONE or not rows:
        return False
    if any(_is_sure_header(c) and grid.known_names(c) > 1 for c in rows[: grid.MAX_PREAMBLE]):
        return True
    if len(set(map(len, rows))) > 1 or (separator != "\t" and _is_spaced(file, separator)):
        return False
    return len(rows) > 2 or _is_sure_header(rows[0])


def read(file: Input) -> Iterator[Record]:
    declared = DECLARED.match(file.head)
    separator = file.settings.separator or (declared[1] if declared else _separator(file))
    if separator in '"\r\n ':
        raise file.error(f"{separator!r} cannot separate cells.")
    literal = bool(WEB_OF_SCIENCE.match(file.head))
    if literal:
        file.fields = Fields(title="TI", text="AB", id="UT", language="")
    spaced = _is_spaced(file, separator)
    lines = file.lines()
    if declared:
        lines = chain(["\n"], islice(lines, 1, None))
    rows = _rows(lines, separator, file, spaced=spaced, literal=literal)

    def is_whole(cells: grid.Cells) -> bool:
        """Scopus writes rows wider than its header, but it quotes each separator in a cell."""
        return any(separator in c for c in cells) and not any(c[:1] == " " for c in cells)

    return grid.records(rows, file, is_whole)


def _rows(
    lines: Iterable[str], separator: str, file: Input, *, spaced: bool, literal: bool = False
) -> Iterator[grid.Row]:
    source = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def take() -> str:
        taken.append(line := again.popleft() if again else next(source))
        return line

    def start() -> Any:
        feed = iter(take, None)
        return _parser.reader(feed, delimiter=separator, strict=True, skipinitialspace=spaced)

    parser = start()
    number = 1
    while line := again.popleft() if again else next(source, ""):
        if literal or not (spaced or '"' in line):
            yield number, line.removesuffix("\n").split(separator)
            number += 1
            continue
        again.appendleft(line)
        try:
            cells = next(parser)
        except _parser.Error as error:
            # Programs that separate with tabs, or not at all, seldom quote: a quote is then text.
            if separator not in ("\t", NONE):
                problem = "a quoted cell does not end where it should. Double a quote inside one."
                raise file.error(problem, number) from error
            cells = line.removesuffix("\n").split(separator)
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            parser = start()
        yield number, cells
        number += len(taken)
        taken.clear()


def _sample(file: Input, separator: str) -> list[grid.Cells]:
    """The first rows that are not blank, as far as they can be parsed."""
    lines = [f"{line}\n" for line in file.head.split("\n")]
    rows = _rows(
        lines[:-1] if len(file.head) == HEAD and len(lines) > 1 else lines,
        separator,
        file,
        spaced=True,
    )
    found: list[grid.Cells] = []
    with suppress(InputError):
        found.extend(islice((cells for _, cells in rows if grid.filled(cells)), 100))
    return found


def _separator(file: Input) -> str:
    """The separator that gives a familiar header, or else the most even table."""

    def merit(separator: str) -> tuple[bool, float, int]:
        rows = _sample(file, separator)
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        width, count = widths.most_common(1)[0] if widths else (1, 0)
        headed = any(map(_is_sure_header, rows[: grid.MAX_PREAMBLE]))
        return headed, count / max(len(rows), 1), width

    (headed, evenness, _), best = max(((merit(s), s) for s in SEPARATORS), key=lambda m: m[0])
    first = file.head.partition("\n")[0]
    lone_header = best not in first and grid.known_names([first.strip('"')])
    return best if headed or (evenness > 0.6 and not lone_header) else NONE


def _is_sure_header(cells: grid.Cells) -> bool:
    short = all(len(cell.split()) <= 2 for cell in cells) or len(cells) > 4
    return len(cells) > 1 and short and grid.known_names(cells) > 0


def _is_spaced(file: Input, separator: str) -> bool:
    """Whether a space follows each separator, as when a table is typed by hand."""
    lines = (line for line in file.head.split("\n", grid.MAX_PREAMBLE) if separator in line)
    first = next(lines, "")
    return separator in ",;|" and 0 < first.count(f"{separator} ") == first.count(separator)

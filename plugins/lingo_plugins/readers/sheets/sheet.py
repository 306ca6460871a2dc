"""What the formats of workbooks have in common."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, XMLPullParser
from zipfile import ZipFile

from lingo.io.table import Shown

BLOCK = 2048  # so small that most elements are gone before the collector looks at them

Rows = dict[int, dict[int, Any]]
"""The filled cells by row, counted from 1, and by column, counted from 0."""


class Sheet(NamedTuple):
    name: str
    visible: bool
    load: Callable[[], Rows]


def linked(cell: Any, address: str) -> Shown:
    if isinstance(cell, Shown):
        return Shown(cell, cell.number, cell.code, address)
    return Shown(str(cell), None if isinstance(cell, str) else cell, "General", address)


def filled_in(rows: Rows, ys: range, xs: range) -> list[tuple[int, int]]:
    return [(y, x) for y in _shared(ys, rows) for x in _shared(xs, rows[y])]


def _shared(span: range, filled: dict[int, Any]) -> list[int]:
    """Walks the shorter, since a range can span the whole sheet."""
    return [
        at for at in (span if len(span) < len(filled) else filled) if at in span and at in filled
    ]


def drop_covered(rows: Rows, ys: range, xs: range) -> None:
    """Merged cells show only the first, though the others may keep what they held."""
    for y, x in filled_in(rows, ys, xs):
        if (y, x) != (ys[0], xs[0]):
            del rows[y][x]


def elements(archive: ZipFile, part: str, *names: str) -> Iterator[Element]:
    """The elements with these names in a part of a zipped workbook, each valid until the next."""
    with archive.open(part) as stream:
        content = stream.read(archive.getinfo(part).file_size + 1)  # fails if the size is untrue
    if b"<!ENTITY" in content:
        raise ValueError("it declares XML entities")
    parser: Any = XMLPullParser()
    wanted: dict[str, bool] = {}
    start, size = 0, BLOCK
    while start < len(content):
        parser.feed(content[start : (start := start + size)])
        if start >= len(content):
            parser.close()
        size *= 2  # a long tag is parsed anew with each block, until it ends
        for _, element in parser.read_events():
            size = BLOCK
            if (tag := element.tag) not in wanted:
                wanted[tag] = local(tag) in names
            if wanted[tag]:
                yield element
                element.clear()


def local(name: str) -> str:
    """A name without its namespace, which differs between editions of a format."""
    return name.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.items()}

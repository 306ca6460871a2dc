"""Office Open XML workbooks."""

import posixpath
import re
from functools import cache, cached_property, partial
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from lingo.io.parts import Input
from lingo_plugins.readers.office import attributes, elements, local
from lingo_plugins.readers.sheets import numbers
from lingo_plugins.readers.sheets.sheet import Rows, Sheet, drop_covered, filled_in, linked

ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
HYPERLINK = re.compile(r'HYPERLINK\("([^"]+)"\s*[,)]', re.IGNORECASE)
REFERENCE = re.compile(r"([A-Z]+)\$?(\d+)")


def sheets(archive: ZipFile, file: Input) -> list[Sheet]:
    return _Book(archive, file).sheets


class _Book:
    def __init__(self, archive: ZipFile, file: Input) -> None:
        self.archive, self.file = archive, file
        self.size = self.unsaved = 0
        self.paths = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        main = self.part("", "officeDocument") or "xl/workbook.xml"
        if main.endswith(".bin"):
            raise file.error("a binary workbook (.xlsb) cannot be read; save it as .xlsx.")
        self.main, self.since_1904 = main, False
        self.sheets: list[Sheet] = []
        targets = self.relations(main)
        for found in map(attributes, self.elements(main, "workbookPr", "sheet")):
            self.since_1904 |= found.get("date1904") in ("1", "true")
            if found.get("id"):  # a macro module is listed with none
                load = partial(self.load, _resolve(main, targets[found["id"]]["Target"]))
                visible = found.get("state", "visible") == "visible"
                self.sheets.append(Sheet(found["name"], visible, load))

    def elements(self, part: str | None, *names: str) -> Any:
        path = self.paths.get((part or "").lower())
        return elements(self.archive, path, *names) if path else ()

    def relations(self, part: str) -> dict[str, dict[str, str]]:
        folder, name = posixpath.split(part)
        found = self.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        return {relation["Id"]: relation for relation in map(attributes, found)}

    def part(self, source: str, kind: str) -> str | None:
        found = (r for r in self.relations(source).values() if r["Type"].endswith(f"/{kind}"))
        return next((_resolve(source, relation["Target"]) for relation in found), None)

    @cached_property
    def strings(self) -> list[str]:
        part = self.part(self.main, "sharedStrings") or "xl/sharedStrings.xml"
        return list(map(_text, self.elements(part, "si")))

    @cached_property
    def codes(self) -> dict[str | None, str]:
        """The format code of each style."""
        known, styles = dict(numbers.BUILT_IN), []
        for group in self.elements(self.part(self.main, "styles"), "numFmts", "cellXfs"):
            ids = [int(child.get("numFmtId", 0)) for child in group]
            if local(group.tag) == "cellXfs":
                styles = ids
            else:
                known.update(zip(ids, (c.get("formatCode") for c in group), strict=True))
        return {str(style): known.get(id) or "General" for style, id in enumerate(styles)}

    def load(self, part: str) -> Rows:
        if part.lower() not in self.paths:
            raise ValueError(f"{part} is missing")
        rows: Rows = {}
        links: list[dict[str, str]] = []
        y = self.unsaved = 0
        for element in self.elements(part, "row", "mergeCell", "hyperlink"):
            if element.tag.endswith("mergeCell"):  # they follow the rows
                ys, xs = _area(element.get("ref", ""))
                self.count(min(len(ys), len(rows)))  # or ranges that overlap could take any time
                drop_covered(rows, ys, xs)
                continue
            if element.tag.endswith("hyperlink"):
                links.append(attributes(element))
                continue
            y = int(element.get("r") or y + 1)
            if cells := self.cells(element):
                rows[y] = rows[y] | cells if y in rows else cells
            self.file.check_size(self.size)  # a string is stored once, however often it is used
        if links:
            self.add_links(rows, links, self.relations(part))
        if self.unsaved:
            self.file.notes.append(
                f"formulas with no saved result are read as empty ({self.unsaved:,}); "
                "open the workbook and save it to fill them."
            )
        return rows

    def cells(self, row: Element) -> dict[int, Any]:
        space = row.tag.removesuffix("row")
        stored, formula, inline = f"{space}v", f"{space}f", f"{space}is"
        strings, codes = self.strings, self.codes
        cells: dict[int, Any] = {}
        x = -1
        for cell in row:
            x = _column(place.rstrip("0123456789")) if (place := cell.get("r")) else x + 1
            kind, value = cell.get("t", "n"), cell.findtext(stored)
            found: Any
            if not value:
                self.unsaved += kind == "n" and cell.find(formula) is not None
                found = "".join(map(_text, cell.findall(inline)))
            elif kind == "s":
                found = strings[int(value)]
                self.size += len(found)
            elif kind == "n":
                code = codes.get(cell.get("s", "0"), "General")
                found = numbers.stored(value, code, since_1904=self.since_1904)
            elif kind == "b":
                found = value in ("1", "true")
            elif kind == "d":
                found = numbers.written_date(value, codes.get(cell.get("s", "0"), ""))
            else:
                found = _unescaped(value)
            if len(cell) > 1 and (link := HYPERLINK.match(cell.findtext(formula) or "")):
                found = linked(found or link[1], link[1])
            if found != "":
                cells[x] = found
        return cells

    def add_links(
        self, rows: Rows, links: list[dict[str, str]], targets: dict[str, dict[str, str]]
    ) -> None:
        for link in (link for link in links if link.get("id") in targets):
            address = "#".join(filter(None, [targets[link["id"]]["Target"], link.get("location")]))
            ys, xs = _area(link["ref"])
            self.count(len(address) * len(ys) * len(xs))
            for y, x in filled_in(rows, ys, xs):
                rows[y][x] = linked(rows[y][x], address)

    def count(self, size: int) -> None:
        self.size += size
        self.file.check_size(self.size)


def _area(reference: str) -> tuple[range, range]:
    """The rows and columns of "A1:B2"."""
    corners = [(_column(x), int(y)) for x, y in REFERENCE.findall(reference)] or [(0, 0)]
    (left, top), (right, bottom) = corners[0], corners[-1]
    return range(top, bottom + 1), range(left, right + 1)


def _resolve(source: str, target: str) -> str:
    path = posixpath.join("/", posixpath.dirname(source), target.replace("\\", "/"))
    return posixpath.normpath(path).lstrip("/")


def _text(item: Element) -> str:
    """A string, plain or in runs of several fonts, without its phonetic hints."""
    if len(item) == 1 and item[0].tag.endswith("}t"):
        return _unescaped(item[0].text or "")
    runs = (run for child in item if local(child.tag) != "rPh" for run in child.iter())
    return _unescaped("".join(run.text or "" for run in runs if local(run.tag) == "t"))


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)  # an emoji takes two
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


@cache
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(f"no column is called {letters:.10}")
    return sum((ord(c) - 64) * 26**n for n, c in enumerate(reversed(letters.upper()))) - 1

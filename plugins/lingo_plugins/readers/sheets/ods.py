"""OpenDocument workbooks, which store each cell's text as it is shown."""

import re
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from lingo.io.parts import Input
from lingo.io.table import Shown
from lingo_plugins.readers.office import attributes, elements, local, odf_pieces, repeat
from lingo_plugins.readers.sheets import numbers
from lingo_plugins.readers.sheets.sheet import Rows, Sheet, linked

CELL_SIZE = 30  # what a repeated cell counts for beside its text: its markup, were it written out
SHORTENED = re.compile(r"#+|-?\d[.,]\d+E\+0?1\d")  # how an id is shown for lack of room
UNSIGNED = re.compile(r"(?=.*[1-9])[^-−–(▲△▼]+")  # only a colour says that it is negative


def sheets(archive: ZipFile, file: Input) -> list[Sheet]:
    found: list[Sheet] = []
    hidden: set[str | None] = set()
    rows: Rows = {}
    y, size = 1, 0
    for element in elements(archive, "content.xml", "style", "table-row", "table"):
        given, name = attributes(element), local(element.tag)
        if name == "style":
            if any(attributes(child).get("display") == "false" for child in element):
                hidden.add(given.get("name"))
        elif name == "table":
            title = given.get("name") or f"Sheet{len(found) + 1}"
            found.append(Sheet(title, given.get("style-name") not in hidden, rows.copy))
            rows, y = {}, 1
        else:
            height, x, cells = repeat(given, "number-rows-repeated"), 0, {}
            for child in element:
                width = repeat(attributes(child), "number-columns-repeated")
                if local(child.tag) == "table-cell" and (value := _cell(child, file)) != "":
                    file.check_size(size := size + height * width * (len(str(value)) + CELL_SIZE))
                    cells.update(dict.fromkeys(range(x, x + width), value))
                x += width
            if cells:
                rows.update(dict.fromkeys(range(y, y + height), cells))
            y += height
    return found


def _cell(cell: Element, file: Input) -> Any:
    given = attributes(cell)
    paragraphs = [child for child in cell if local(child.tag) in ("p", "h")]
    parts = [(element, attributes(element)) for p in paragraphs for element in p.iter()]
    file.check_size(sum(repeat(part, "c") for _, part in parts))
    text = "\n".join("".join(odf_pieces(paragraph)) for paragraph in paragraphs)
    value: Any = text or given.get("string-value") or given.get("time-value", "")
    if "date-value" in given:
        value = numbers.written_date(given["date-value"], text)
    elif "boolean-value" in given:
        value = given["boolean-value"] == "true"
    elif "value" in given:
        plain = numbers.stored(given["value"])
        is_plain = isinstance(plain, str) or text in ("", str(plain)) or SHORTENED.fullmatch(text)
        minus = "-" * (given["value"].startswith("-") and bool(UNSIGNED.fullmatch(text)))
        value = plain if is_plain else Shown(minus + text, plain, code="")
    links = (part.get("href", "#") for element, part in parts if local(element.tag) == "a")
    address = next((link for link in links if not link.startswith("#")), None)
    return linked(value, address) if address else value

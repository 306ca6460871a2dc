"""Key phrases in each output format."""

import html
import io
import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from lingo.api.analysis import Analysis, KeyPhrase
from lingo.documents import Document
from lingo.errors import OutputError
from lingo.io.records import counted
from lingo.io.table import Cell, CsvTable
from lingo.text.display import headline
from lingo.util.terminal import printable

PAGE = """<!doctype html>
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>Key phrases</title>
<style>body {{ font-family: system-ui }} td, th {{ padding: .2em 1em; text-align: start }}</style>
<table>
{}</table>
"""


class Listing(NamedTuple):
    """The best `most` phrases of the collection, or of `each` document."""

    analysis: Analysis
    most: int
    each: bool

    def overall(self) -> list[KeyPhrase]:
        return self.analysis.key_phrases(self.most)

    def by_document(self) -> Iterator[tuple[int, Document, list[KeyPhrase]]]:
        for position, document in enumerate(self.analysis.documents):
            yield position, document, self.analysis.key_phrases(self.most, document=position)

    def table(self) -> Iterator[list[Cell]]:
        """A header, and a row for each phrase. A document with none still has a row."""
        if not self.each:
            yield ["phrase", "score", "count", "documents"]
            for p in self.overall():
                yield [p.text, p.score, p.count, len(p.documents)]
            return
        yield ["position", "id", "title", "phrase", "score", "count"]
        for position, document, phrases in self.by_document():
            known: list[Cell] = [position, document.id, headline(document)]
            for p in phrases:
                yield [*known, p.text, p.score, p.count]
            if not phrases:
                yield [*known, None, None, None]


def _tree(listing: Listing) -> bytes:
    if listing.each:
        lines = []
        for position, document, phrases in listing.by_document():
            lines.append(headline(document) or f"(no text at position {position})")
            lines += [f"   {printable(p.text)} ({p.count:,})" for p in phrases]
    else:
        phrases, documents = listing.overall(), listing.analysis.documents
        lines = [f"{counted(len(phrases), 'key phrase')} of {counted(len(documents), 'document')}"]
        for p in phrases:
            found = f"{p.count:,} in {counted(len(p.documents), 'document')}"
            lines.append(f"   {printable(p.text)} ({found})")
    return "".join(f"{line}\n" for line in lines).encode(errors="replace")


def _json(listing: Listing) -> bytes:
    def entry(phrase: KeyPhrase, position: int | None = None) -> dict[str, Any]:
        where: dict[str, Any] = {"documents": phrase.documents}
        if position is not None:
            where = {"spans": [s._asdict() for s in listing.analysis.spans(phrase, position)]}
        return {"text": phrase.text, "score": phrase.score, "count": phrase.count, **where}

    data: dict[str, Any] = {}
    if listing.each:
        data["documents"] = [
            {"id": document.id, "phrases": [entry(phrase, position) for phrase in phrases]}
            for position, document, phrases in listing.by_document()
        ]
    else:
        data["phrases"] = list(map(entry, listing.overall()))
    return f"{json.dumps(data, ensure_ascii=False)}\n".encode(errors="backslashreplace")


def _csv(listing: Listing) -> bytes:
    stream = io.BytesIO()
    CsvTable(stream).add_rows(listing.table())
    return stream.getvalue()


def _xlsx(listing: Listing) -> bytes:
    import xlsxwriter

    stream = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(stream, options) as book:
        sheet = book.add_worksheet("Key phrases")
        for y, row in enumerate(listing.table()):
            # The library would take a text in <r> and </r> for raw XML.
            cells = [printable(c).replace("</r>", "</r> ") if type(c) is str else c for c in row]
            if sheet.write_row(y, 0, cells):
                raise OutputError("These phrases do not fit in a sheet; write CSV instead.")
        sheet.set_row(0, None, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return stream.getvalue()


def _html(listing: Listing) -> bytes:
    def line(number: int, row: list[Cell]) -> str:
        tag = "td" if number else "th"
        cells = (html.escape("" if cell is None else str(cell)) for cell in row)
        return "<tr>" + "".join(f'<{tag} dir="auto">{cell}</{tag}>' for cell in cells) + "</tr>\n"

    rows = "".join(line(number, row) for number, row in enumerate(listing.table()))
    return PAGE.format(rows).encode(errors="replace")


FORMATS: dict[str, Callable[[Listing], bytes]] = {
    "tree": _tree,
    "json": _json,
    "csv": _csv,
    "xlsx": _xlsx,
    "html": _html,
}
SUFFIXES = {".txt": "tree", ".htm": "html"} | {f".{n}": n for n in FORMATS if n != "tree"}

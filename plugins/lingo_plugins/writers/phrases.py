"""Key phrases: the best `count` of the collection, or of `each` document."""

import html
import json
from collections.abc import Iterator
from typing import Any, BinaryIO

from lingo import Analysis, Document, KeyPhrase
from lingo.documents import input_positions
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


def as_tree(analysis: Analysis, count: int, each: bool, stream: BinaryIO) -> None:
    if each:
        lines = []
        for _, position, document, phrases in _by_document(analysis, count):
            lines.append(headline(document) or f"(no text at position {position})")
            lines += [f"   {printable(p.text)} ({p.count:,})" for p in phrases]
    else:
        phrases, documents = analysis.key_phrases(count), analysis.documents
        lines = [f"{counted(len(phrases), 'key phrase')} of {counted(len(documents), 'document')}"]
        for p in phrases:
            found = f"{p.count:,} in {counted(len(p.documents), 'document')}"
            lines.append(f"   {printable(p.text)} ({found})")
    stream.write("".join(f"{line}\n" for line in lines).encode(errors="replace"))


def as_json(analysis: Analysis, count: int, each: bool, stream: BinaryIO) -> None:
    positions = input_positions(analysis.documents)

    def entry(phrase: KeyPhrase, at: int | None = None) -> dict[str, Any]:
        where: dict[str, Any] = {"documents": [positions[own] for own in phrase.documents]}
        if at is not None:
            where = {"spans": [s._asdict() for s in analysis.spans(phrase, at)]}
        return {"text": phrase.text, "score": phrase.score, "count": phrase.count, **where}

    data: dict[str, Any] = {}
    if each:
        data["documents"] = [
            {"position": position, "id": document.id, "phrases": [entry(p, at) for p in phrases]}
            for at, position, document, phrases in _by_document(analysis, count)
        ]
    else:
        data["phrases"] = list(map(entry, analysis.key_phrases(count)))
    stream.write(f"{json.dumps(data, ensure_ascii=False)}\n".encode(errors="backslashreplace"))


def as_csv(analysis: Analysis, count: int, each: bool, stream: BinaryIO) -> None:
    CsvTable(stream).add_rows(rows(analysis, count, each))


def as_html(analysis: Analysis, count: int, each: bool, stream: BinaryIO) -> None:
    def line(number: int, row: list[Cell]) -> str:
        tag = "td" if number else "th"
        cells = (html.escape("" if cell is None else str(cell)) for cell in row)
        return "<tr>" + "".join(f'<{tag} dir="auto">{cell}</{tag}>' for cell in cells) + "</tr>\n"

    lines = "".join(line(*numbered) for numbered in enumerate(rows(analysis, count, each)))
    stream.write(PAGE.format(lines).encode(errors="replace"))


def rows(analysis: Analysis, count: int, each: bool) -> Iterator[list[Cell]]:
    """A header, and a row for each phrase. A document with none still has a row."""
    if not each:
        yield ["phrase", "score", "count", "documents"]
        for p in analysis.key_phrases(count):
            yield [p.text, p.score, p.count, len(p.documents)]
        return
    yield ["position", "id", "title", "phrase", "score", "count"]
    for _, position, document, phrases in _by_document(analysis, count):
        known: list[Cell] = [position, document.id, headline(document)]
        for p in phrases:
            yield [*known, p.text, p.score, p.count]
        if not phrases:
            yield [*known, None, None, None]


def _by_document(
    analysis: Analysis, count: int
) -> Iterator[tuple[int, int, Document, list[KeyPhrase]]]:
    """Each has its position in the analysis, and then that in the input."""
    for at, position in enumerate(input_positions(analysis.documents)):
        yield at, position, analysis.documents[at], analysis.key_phrases(count, document=at)

"""The user's own rows with their clusters added, and writing them as CSV."""

import codecs
import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress
from typing import Any, BinaryIO, NamedTuple

from lingo.breakdown.table import BreakdownRecord
from lingo.clusters.assignment import Assignment
from lingo.clusters.outline import branches as branches
from lingo.clusters.outline import outline as outline
from lingo.clusters.placement import OTHER as OTHER
from lingo.clusters.placement import Place, places
from lingo.documents import Document, is_filtered, is_missing
from lingo.documents import Shown as Shown
from lingo.io.parts import Record
from lingo.pipeline.findings import Findings
from lingo.util.headings import as_written

BREAKDOWN_HEADER = BreakdownRecord._fields
RECORD_NUMBER = "record_number"
BOM = codecs.BOM_UTF8  # without it, Excel reads a CSV file in a local code page
FORMULA_STARTS = frozenset("=+-@\t\r\n ＝＋－＠")
AMOUNT = r"[+-]?[$€£¥]? ?\d[\d.,:]*([eE][+-]?\d+)? ?(%|[$€£¥]|(?<= )[^\W\d]{1,3})?"
HARMLESS = re.compile(rf"({AMOUNT}|-)\Z|[ \n]+(?![\s=+\-@＝＋－＠])")

Cell = str | int | float | bool | None


class Table(NamedTuple):
    """A result as the user's records, each with the cells that are added to it."""

    columns: list[str]
    """The keys of the records."""
    header: list[str]
    rows: Iterator[tuple[Record, Sequence[Cell]]]
    places: Sequence[Place]


def own_row(document: Document) -> Record:
    """The record that a document was made from, or else its own attributes."""
    names = ("id", "title", "text", "url")
    return document.fields or {name: value for name in names if (value := getattr(document, name))}


def record_number(document: Document) -> int | None:
    """From 1 in the input, if a filter chose it. Otherwise the order of the rows tells."""
    return None if document.position is None else document.position + 1


def columns_of(documents: Iterable[Document]) -> list[str]:
    """The keys of their rows, in the order first seen."""
    return list(dict.fromkeys(chain.from_iterable(map(own_row, documents))))


def header(columns: Sequence[str], added: Iterable[str]) -> list[str]:
    """The user's columns and then ours, which give way where a name is taken."""
    names = as_written(list(map(str, columns)))
    for name in added:
        while name in map(str.lower, names):
            name = f"lingo_{name}"
        names.append(name)
    return names


def cell(value: Any) -> Cell:
    """A value as one cell: a list of plain values is joined, and anything deeper is JSON."""
    if hasattr(value, "tolist"):  # numpy's arrays and scalars
        value = value.tolist()
    if isinstance(value, int | float):
        return value if value == value else None
    if isinstance(value, list | tuple) and all(isinstance(v, str | int | float) for v in value):
        return "; ".join(map(str, value))
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    if is_missing(value):
        return None
    return value if isinstance(value, str) else str(value)


def result_table(result: Findings) -> Table:
    """One row for each document, in the order of the input."""
    columns = columns_of(result.documents)
    found = places(result.clusters, len(result.documents))
    repeats = result.prepared.works.duplicate_of(result.documents)
    doubts = {d.position: d.suggested for d in result.check.doubts} if result.check else {}
    present = {
        **dict.fromkeys(["cluster", "subcluster", "score"], True),
        "other_clusters": any(place.others for place in found),
        "duplicate_of": bool(repeats),
        "is_theme": result.has_themes,
        "suggested": bool(doubts),
        RECORD_NUMBER: is_filtered(result.documents),
    }
    added = [name for name, wanted in present.items() if wanted]

    def rows() -> Iterator[tuple[Record, Sequence[Cell]]]:
        for at, (document, place) in enumerate(zip(result.documents, found, strict=True)):
            path, score, others = place
            ours: list[Cell] = [OTHER, None, None, None]
            if path:
                below = " > ".join([cluster.label for cluster in path[1:]])
                further = "; ".join([cluster.label for cluster in others])
                ours = [path[0].label, below, round(score, 3), further]
            ours += [repeats.get(at), place.in_theme, doubts.get(at), record_number(document)]
            yield own_row(document), list(compress(ours, present.values()))

    return Table(columns, header(columns, added), rows(), found)


def assignments(result: Findings) -> Iterator[tuple[Document, Assignment]]:
    """Each document with what saved topics would say of its place."""
    found = places(result.clusters, len(result.documents))
    for document, place in zip(result.documents, found, strict=True):
        top, topic, *_ = *(cluster.label for cluster in place.path), None, None
        if top and place.in_theme:
            yield document, Assignment.in_theme(top, place.score, topic)
        else:
            yield document, Assignment(top, place.score)


class CsvTable:
    """Writes rows as UTF-8 CSV in which no cell is a formula."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._writer = csv.writer(self)

    def write(self, line: str) -> None:
        self._stream.write(line.encode(errors="replace"))

    def add_rows(self, rows: Iterable[Iterable[Any]]) -> None:
        self._writer.writerows(
            [v if type(v) is str and v[:1] not in FORMULA_STARTS else _inert(v) for v in row]
            for row in rows
        )


def _inert(value: Any) -> Cell:
    plain = cell(value)
    if isinstance(plain, bool):
        return str(plain).upper()  # as a spreadsheet shows it
    if isinstance(plain, str) and plain[:1] in FORMULA_STARTS and not HARMLESS.match(plain):
        return f"'{plain}"
    return plain

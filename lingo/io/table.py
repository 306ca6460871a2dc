"""The user's own rows with their clusters added, and writing them as CSV."""

import codecs
import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, BinaryIO

from lingo.clustering.result import Cluster, Result
from lingo.documents import Document, is_missing
from lingo.io.parts import Record

OTHER = "Other topics"
BOM = codecs.BOM_UTF8  # without it, Excel reads a CSV file in a local code page
FORMULA_STARTS = frozenset("=+-@\t\r\n ＝＋－＠")
HARMLESS = re.compile(r"[+-]?\d[\d.,]*([eE][+-]?\d+)?\Z|[ \n]+(?![\s=+\-@＝＋－＠])")

Cell = str | int | float | bool | None


def own_row(document: Document) -> Record:
    """The record that a document was made from, or else its own attributes."""
    names = ("id", "title", "text", "url")
    return document.fields or {name: value for name in names if (value := getattr(document, name))}


def columns_of(documents: Iterable[Document]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(map(own_row, documents))))


def header(columns: Sequence[str], added: Iterable[str]) -> list[str]:
    """The user's columns and then ours, which give way where a name is taken."""
    names = list(map(str, columns))
    for name in added:
        while name in map(str.lower, names):
            name = f"lingo_{name}"
        names.append(name)
    return names


def cell(value: Any) -> Cell:
    """A value as one cell: a list of plain values is joined, and anything deeper is JSON."""
    if hasattr(value, "tolist"):  # numpy's arrays and scalars
        value = value.tolist()
    if isinstance(value, list | tuple) and all(isinstance(v, str | int | float) for v in value):
        return "; ".join(map(str, value))
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    if is_missing(value):
        return None
    return value if isinstance(value, str | int | float) else str(value)


def result_table(result: Result) -> Iterator[Sequence[Any]]:
    """A header, then one row for each document, in the order of the input."""
    columns = columns_of(result.documents)
    homes = memberships(result.clusters)
    added = ["cluster", "subcluster", "score"]
    added += ["other_clusters"] if any(len(found) > 1 for found in homes.values()) else []
    yield header(columns, added)
    paths = {id(cluster): _paths(cluster) for cluster in result.clusters}
    for position, document in enumerate(result.documents):
        ours: list[Cell] = [OTHER, None, None, None]
        if position in homes:
            (score, best), *rest = homes[position]
            others = "; ".join(cluster.label for _, cluster in rest)
            ours = [best.label, paths[id(best)].get(position), round(score, 3), others]
        yield [*map(own_row(document).get, columns), *ours[: len(added)]]


def memberships(clusters: Iterable[Cluster]) -> dict[int, list[tuple[float, Cluster]]]:
    """The clusters of each document with its score in them, best first."""
    found: dict[int, list[tuple[float, Cluster]]] = {}
    for cluster in clusters:
        for position, score in zip(cluster.documents, cluster.document_scores, strict=True):
            found.setdefault(position, []).append((score, cluster))
    return {p: sorted(pairs, key=lambda pair: -pair[0]) for p, pairs in found.items()}


def _paths(cluster: Cluster) -> dict[int, str]:
    """The labels that lead from a cluster down to each document's best subcluster."""
    below = {id(child): _paths(child) for child in cluster.subclusters}
    return {
        position: " > ".join(filter(None, [best.label, below[id(best)].get(position)]))
        for position, ((_, best), *_) in memberships(cluster.subclusters).items()
    }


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
    if isinstance(plain, str) and plain[:1] in FORMULA_STARTS and not HARMLESS.match(plain):
        return f"'{plain}"
    return plain

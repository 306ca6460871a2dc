"""Records with their topics, written as they come."""

import json
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any, BinaryIO

import msgspec

from lingo import Assignment, Document, Result
from lingo.errors import InputError
from lingo.io.table import (
    OTHER,
    RECORD_NUMBER,
    CsvTable,
    assignments,
    columns_of,
    header,
    own_row,
    record_number,
)

Assigned = Iterable[tuple[Document, Assignment]]

HEADER_SAMPLE = 10_000


def as_csv(assigned: Assigned, themes: bool, file: BinaryIO) -> None:
    first = list(islice(assigned, HEADER_SAMPLE))
    columns = columns_of(document for document, _ in first)
    known = set(columns)

    def row(document: Document, assignment: Assignment) -> list[Any]:
        record = own_row(document)
        if not known.issuperset(record):
            late = min(record.keys() - known)
            raise InputError(f"The field '{late}' appears after the header; use --format jsonl.")
        label, *rest = _added(document, assignment, themes).values()
        return [*map(record.get, columns), label or OTHER, *rest]

    table = CsvTable(file)
    sample = first[0] if first else (Document(), Assignment(None, 0))
    table.add_rows([header(columns, _added(*sample, themes))])
    table.add_rows(row(*pair) for pair in chain(first, assigned))


def as_lines(assigned: Assigned, themes: bool, file: BinaryIO) -> None:
    encoder = msgspec.json.Encoder(enc_hook=str)
    for document, assignment in assigned:
        line = _added(document, assignment, themes) | {"record": own_row(document)}
        try:
            data = encoder.encode(line)
        except UnicodeEncodeError:  # half of a surrogate pair, which only an escape can hold
            data = json.dumps(line, default=str).encode()
        file.write(data + b"\n")


def result_as_lines(result: Result, file: BinaryIO) -> None:
    as_lines(assignments(result), result.has_themes, file)


def _added(document: Document, assignment: Assignment, themes: bool) -> dict[str, Any]:
    both = {"subcluster": assignment.topic, "is_theme": assignment.is_theme} if themes else {}
    origin = {RECORD_NUMBER: number} if (number := record_number(document)) else {}
    return {"cluster": assignment.label, "score": assignment.score, **both, **origin}

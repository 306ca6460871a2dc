"""`lingo assign`: sort documents into saved topics."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice, tee
from pathlib import PurePath
from typing import Any, BinaryIO

import click
import msgspec

from lingo.api.result import Result, Topics
from lingo.cli import inputs
from lingo.cli.by import by_options
from lingo.cli.delivery import Delivery, Outputs
from lingo.cli.output import open_output, output_option
from lingo.cli.shared import say, set_option
from lingo.clusters.placement import Place, places
from lingo.documents import Document
from lingo.errors import InputError, OutputError
from lingo.host.manager import Host
from lingo.io.parts import Writer
from lingo.io.reading import read_files, stream
from lingo.io.table import BOM, OTHER, CsvTable, columns_of, header, own_row
from lingo.io.writing import format_of
from lingo.profile.io import Fields
from lingo.saved.assignment import Assignment
from lingo.text.weights import weighted_fields
from lingo.util.paths import user_path

Assigned = Iterable[tuple[Document, Assignment]]
RowWriter = Callable[[Assigned, bool, BinaryIO], None]
"""It is told whether there are themes, which add two columns."""

HEADER_SAMPLE = 10_000
ROW_FORMATS = {".csv": "csv", ".txt": "csv", "": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl"}


@click.command("assign")
@click.argument("topics_file", metavar="TOPICS")
@inputs.files_argument
@inputs.title_option
@inputs.text_option
@inputs.input_format_option
@set_option
@click.option("--discover", is_flag=True, help="Also cluster the documents that fit no topic.")
@by_options
@click.option(
    "--format",
    "-f",
    metavar="NAME",
    help="csv, jsonl, tree, full-tree, json, xlsx, html or breakdown.  "
    "[default: by the suffix of -o, else csv]",
)
@output_option
@click.option(
    "--save", metavar="FILE", help="Save the topics anew, with these shares and any discovered."
)
def command(
    topics_file: str,
    files: tuple[str, ...],
    title: str | None,
    text: tuple[str, ...],
    input_format: str | None,
    settings: dict[str, Any],
    discover: bool,
    **rest: Any,
) -> None:
    """Sort documents into the topics that `lingo cluster --save` wrote.

    CSV and JSON Lines give each record back with its cluster and score, and stream input of any
    size. The other formats show each topic's share now beside its saved share.
    """
    topics = Topics.load(topics_file).with_settings(settings | inputs.field_settings(title, text))
    host, profile = topics.clusterer.host, topics.clusterer.profile
    names, outputs = inputs.files_or_stdin(files), Outputs(**rest)
    if outputs.save and _same_file(outputs.save, topics_file):
        raise OutputError(f"{outputs.save} holds the topics that are compared; save to a new file.")
    format = outputs.format or _format_of(outputs.output or "", host)
    rows = {"csv": _write_table, "jsonl": _write_lines}.get(format)
    prefix = BOM if format == "csv" and outputs.output not in (None, "-") else b""
    whole = discover or outputs.save or outputs.by or outputs.period or outputs.date_order
    if rows and not whole:
        with open_output(outputs.output) as file:
            file.write(prefix)
            rows(_streamed(topics, names, input_format), bool(topics.themes), file)
        return
    writer = rows and Writer(partial(_write_result, rows), file_prefix=prefix)
    delivery = Delivery(replace(outputs, format=format), host, writer)
    documents = read_files(names, host, profile, input_format).picked_with(profile.fields)
    delivery.run(documents, partial(topics.compare, discover=discover))


def _same_file(one: str, other: str) -> bool:
    return user_path(one).resolve() == user_path(other).resolve()


def _format_of(output: str, host: Host) -> str:
    if format := ROW_FORMATS.get(PurePath(output).suffix.lower()):
        return format
    try:
        return format_of(output, host)
    except OutputError as error:
        raise OutputError(f"{error} For records as they come, use .csv or .jsonl.") from error


def _streamed(topics: Topics, names: Sequence[str], input_format: str | None) -> Assigned:
    host, profile = topics.clusterer.host, topics.clusterer.profile
    documents, again = tee(stream(names, host, profile, input_format, note=say))
    # The reader has picked the fields, so of a record only those that have a weight are needed.
    topics = topics.with_settings({"fields": msgspec.structs.asdict(Fields())})
    weighted = profile.text.field_weights
    texts = (msgspec.structs.replace(d, fields=weighted_fields(d, weighted)) for d in again)
    return zip(documents, topics.stream(texts), strict=True)


def _write_result(write: RowWriter, result: Result, file: BinaryIO) -> None:
    found = places(result.clusters, len(result.documents))
    write(zip(result.documents, map(_assignment, found), strict=True), result.has_themes, file)


def _assignment(place: Place) -> Assignment:
    labels = [cluster.label for cluster in place.path]
    if place.in_theme:
        return Assignment.in_theme(labels[0], place.score, labels[1] if labels[1:] else None)
    return Assignment(labels[0] if labels else None, place.score)


def _added(assignment: Assignment, themes: bool) -> dict[str, Any]:
    both = {"subcluster": assignment.topic, "is_theme": assignment.is_theme} if themes else {}
    return {"cluster": assignment.label, "score": assignment.score, **both}


def _write_table(assigned: Assigned, themes: bool, file: BinaryIO) -> None:
    first = list(islice(assigned, HEADER_SAMPLE))
    columns = columns_of(document for document, _ in first)
    known = set(columns)

    def row(document: Document, assignment: Assignment) -> list[Any]:
        record = own_row(document)
        if not known.issuperset(record):
            late = min(record.keys() - known)
            raise InputError(f"The field '{late}' appears after the header; use --format jsonl.")
        label, *rest = _added(assignment, themes).values()
        return [*map(record.get, columns), label or OTHER, *rest]

    table = CsvTable(file)
    table.add_rows([header(columns, _added(Assignment(None, 0), themes))])
    table.add_rows(row(*pair) for pair in chain(first, assigned))


def _write_lines(assigned: Assigned, themes: bool, file: BinaryIO) -> None:
    encoder = msgspec.json.Encoder(enc_hook=str)
    for document, assignment in assigned:
        line = _added(assignment, themes) | {"record": own_row(document)}
        try:
            data = encoder.encode(line)
        except UnicodeEncodeError:  # half of a surrogate pair, which only an escape can hold
            data = json.dumps(line, default=str).encode()
        file.write(data + b"\n")

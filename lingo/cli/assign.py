"""`lingo assign`: sort documents into saved topics."""

import json
from collections.abc import Iterable
from itertools import chain, islice, tee
from pathlib import PurePath
from typing import Any, BinaryIO

import click
import msgspec

from lingo.cli import inputs
from lingo.cli.output import open_output, output_option
from lingo.cli.shared import say, set_option
from lingo.documents import Document
from lingo.errors import InputError, OutputError
from lingo.io.reading import stream
from lingo.io.table import BOM, OTHER, CsvTable, columns_of, header, own_row
from lingo.profile import load_profile
from lingo.saved import Assignment, Topics

Assigned = Iterable[tuple[Document, Assignment]]

HEADER_SAMPLE = 10_000
FORMATS = {".csv": "csv", ".txt": "csv", "": "csv", ".jsonl": "jsonl", ".ndjson": "jsonl"}


@click.command("assign")
@click.argument("topics_file", metavar="TOPICS")
@inputs.files_argument
@inputs.title_option
@inputs.text_option
@inputs.input_format_option
@set_option
@click.option(
    "--format",
    "-f",
    type=click.Choice(["csv", "jsonl"]),
    help="[default: by the suffix of --output, else csv]",
)
@output_option
def command(
    topics_file: str,
    files: tuple[str, ...],
    title: str | None,
    text: tuple[str, ...],
    input_format: str | None,
    settings: dict[str, Any],
    format: str | None,
    output: str | None,
) -> None:
    """Sort documents into the topics that `lingo cluster --save` wrote.

    Gives each record back with its cluster and score, streaming input of any size.
    """
    if any(key.partition(".")[0] not in ("input", "fields") for key in settings):
        raise InputError("Saved topics keep their own settings; only input.* and fields.* change.")
    format = format or _format_of(output or "")
    topics, names = Topics.load(topics_file), inputs.files_or_stdin(files)
    profile = load_profile(topics.clusterer.profile, settings | inputs.field_settings(title, text))
    documents, again = tee(stream(names, topics.clusterer.host, profile, input_format, note=say))
    # Less their records, or the fields that the topics were made from would overrule --text.
    texts = (msgspec.structs.replace(document, fields={}) for document in again)
    assigned = zip(documents, topics.stream(texts), strict=True)
    with open_output(output) as file:
        if format == "jsonl":
            _write_lines(assigned, file)
        else:
            file.write(BOM if output not in (None, "-") else b"")
            _write_table(assigned, file)


def _format_of(output: str) -> str:
    if format := FORMATS.get(PurePath(output).suffix.lower()):
        return format
    raise OutputError(f"{output}: name a format, or end the name with .csv or .jsonl.")


def _write_table(assigned: Assigned, file: BinaryIO) -> None:
    first = list(islice(assigned, HEADER_SAMPLE))
    columns = columns_of(document for document, _ in first)
    known = set(columns)

    def row(document: Document, assignment: Assignment) -> list[Any]:
        record = own_row(document)
        if not known.issuperset(record):
            late = min(record.keys() - known)
            raise InputError(f"The field '{late}' appears after the header; use --format jsonl.")
        return [*map(record.get, columns), assignment.label or OTHER, assignment.score]

    table = CsvTable(file)
    table.add_rows([header(columns, ["cluster", "score"])])
    table.add_rows(row(*pair) for pair in chain(first, assigned))


def _write_lines(assigned: Assigned, file: BinaryIO) -> None:
    encoder = msgspec.json.Encoder(enc_hook=str)
    for document, (label, score) in assigned:
        line = {"cluster": label, "score": score, "record": own_row(document)}
        try:
            data = encoder.encode(line)
        except UnicodeEncodeError:  # half of a surrogate pair, which only an escape can hold
            data = json.dumps(line, default=str).encode()
        file.write(data + b"\n")

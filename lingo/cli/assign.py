"""`lingo assign`: sort documents into saved topics."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import tee
from pathlib import PurePath
from typing import Any

import click
import msgspec

from lingo.api.result import Topics
from lingo.cli import inputs
from lingo.cli.by import by_options
from lingo.cli.delivery import Delivery, Outputs
from lingo.cli.output import chosen_writer, open_output, output_option
from lingo.cli.shared import say, set_option
from lingo.clusters.assignment import Assignment
from lingo.documents import Document
from lingo.errors import OutputError
from lingo.host.manager import Host
from lingo.io.reading import stream
from lingo.io.writing import format_of
from lingo.profile.io import Fields
from lingo.text.weights import weighted_fields
from lingo.util.paths import user_path


@click.command("assign")
@click.argument("topics_file", metavar="TOPICS")
@inputs.files_argument
@inputs.title_option
@inputs.text_option
@inputs.reading_options
@set_option
@click.option("--discover", is_flag=True, help="Also cluster the documents that fit no topic.")
@by_options
@click.option(
    "--format",
    "-f",
    metavar="NAME",
    help="csv, jsonl, tree, full-tree, summary, json, xlsx, html or breakdown.  "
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
    reading: inputs.Reading,
    settings: dict[str, Any],
    discover: bool,
    **rest: Any,
) -> None:
    """Sort documents into the topics that `lingo cluster --save` wrote.

    CSV and JSON Lines give each record back with its cluster and score, and stream input of any
    size unless an option needs it whole. The other formats show each topic's share now beside its
    saved share.
    """
    topics = Topics.load(topics_file).with_settings(settings | inputs.field_settings(title, text))
    host = topics.clusterer.host
    names, outputs = inputs.files_or_stdin(files), Outputs(date_order=reading.date_order, **rest)
    if outputs.save and _same_file(outputs.save, topics_file):
        raise OutputError(f"{outputs.save} holds the topics that are compared; save to a new file.")
    format = outputs.format or _format_of(outputs.output or "", host)
    _, writer = chosen_writer(format, outputs.output, host, "assigned")
    whole = discover or outputs.save or outputs.by or outputs.period or outputs.date_order
    if writer.assigned and not (whole or reading.where):
        with open_output(outputs.output, writer.file_prefix) as file:
            writer.assigned(_streamed(topics, names, reading.format), bool(topics.themes), file)
        return
    delivery = Delivery(replace(outputs, format=format), host, as_assigned=True)
    documents = reading.read(names, topics.clusterer, cut=False)
    delivery.run(documents, partial(topics.compare, discover=discover))


def _same_file(one: str, other: str) -> bool:
    return user_path(one).resolve() == user_path(other).resolve()


def _format_of(output: str, host: Host) -> str:
    if PurePath(output).suffix.lower() in ("", ".txt"):
        return "csv"
    try:
        return format_of(output, host)
    except OutputError as error:
        raise OutputError(f"{error} For records as they come, use .csv or .jsonl.") from error


def _streamed(
    topics: Topics, names: Sequence[str], input_format: str | None
) -> Iterable[tuple[Document, Assignment]]:
    host, profile = topics.clusterer.host, topics.clusterer.profile
    documents, again = tee(stream(names, host, profile, input_format, note=say))
    # The reader has picked the fields, so of a record only those that have a weight are needed.
    topics = topics.with_settings({"fields": msgspec.structs.asdict(Fields())})
    weighted = profile.text.field_weights
    texts = (msgspec.structs.replace(d, fields=weighted_fields(d, weighted)) for d in again)
    return zip(documents, topics.stream(texts), strict=True)

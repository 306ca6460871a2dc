from typing import Any

import click

from lingo.api.clusterer import Clusterer
from lingo.cli import inputs
from lingo.cli.output import chosen_writer, open_output, output_option
from lingo.cli.shared import language_option, profile_option, progress_line, say, set_option
from lingo.errors import OutputError
from lingo.files import check_target
from lingo.io.writing import written

FORMATS = "tree, json, csv, xlsx or html"


@click.command("phrases")
@inputs.files_argument
@click.option("--each", is_flag=True, help="Those of each document, not of the collection.")
@click.option(
    "--count", "-n", type=click.IntRange(1), help="How many.  [default: 20, or 5 with --each]"
)
@click.option("--query", "-q", help="The search that found these texts; it is no key phrase.")
@inputs.reading_options
@language_option
@inputs.title_option
@inputs.text_option
@profile_option
@set_option
@click.option(
    "--format",
    "-f",
    metavar="NAME",
    help=f"{FORMATS}.  [default: by the suffix of --output, else tree]",
)
@output_option
def command(
    files: tuple[str, ...],
    each: bool,
    count: int | None,
    query: str | None,
    reading: inputs.Reading,
    language: str | None,
    title: str | None,
    text: tuple[str, ...],
    profile: str,
    settings: dict[str, Any],
    format: str | None,
    output: str | None,
) -> None:
    """List the key phrases of files, folders or standard input."""
    names = inputs.files_or_stdin(files)
    output = None if output == "-" else output
    clusterer = Clusterer(profile, settings=settings | inputs.field_settings(title, text))
    format, writer = chosen_writer(format, output, clusterer.host, "phrases")
    if not writer.phrases:
        raise OutputError(f"Key phrases cannot be written as {format}; use {FORMATS}.")
    if output:
        check_target(output)
    documents = reading.read(names, clusterer)
    for note in documents.notes:
        say(note)
    with progress_line() as progress:
        analysis = clusterer.analyze(documents, query=query, language=language, progress=progress)
    count = count or (5 if each else 20)
    data = written(format, "these phrases", writer.phrases, analysis, count, each)
    with open_output(output, writer.file_prefix) as stream:
        stream.write(data)
    if output:
        say(f"Wrote {output}.")

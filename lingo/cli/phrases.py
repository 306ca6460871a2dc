import sys
from pathlib import PurePath
from typing import Any

import click

from lingo.api.clusterer import Clusterer
from lingo.cli import inputs
from lingo.cli.output import open_output, output_option
from lingo.cli.phrase_formats import FORMATS, SUFFIXES, Listing
from lingo.cli.shared import language_option, profile_option, progress_line, say, set_option
from lingo.errors import OutputError
from lingo.files import check_target
from lingo.io.reading import read_files
from lingo.io.table import BOM


@click.command("phrases")
@inputs.files_argument
@click.option("--each", is_flag=True, help="Those of each document, not of the collection.")
@click.option(
    "--count", "-n", type=click.IntRange(1), help="How many.  [default: 20, or 5 with --each]"
)
@click.option("--query", "-q", help="The search that found these texts; it is no key phrase.")
@inputs.input_format_option
@language_option
@inputs.title_option
@inputs.text_option
@profile_option
@set_option
@click.option(
    "--format",
    "-f",
    type=click.Choice(list(FORMATS)),
    help="[default: by the suffix of --output, else tree]",
)
@output_option
def command(
    files: tuple[str, ...],
    each: bool,
    count: int | None,
    query: str | None,
    input_format: str | None,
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
    format = _checked_format(format, output)
    clusterer = Clusterer(profile, settings=settings | inputs.field_settings(title, text))
    documents = read_files(names, clusterer.host, clusterer.profile, input_format)
    for note in documents.notes:
        say(note)
    documents.picked_with(clusterer.profile.fields)
    with progress_line() as progress:
        analysis = clusterer.analyze(documents, query=query, language=language, progress=progress)
    data = FORMATS[format](Listing(analysis, count or (5 if each else 20), each))
    with open_output(output) as stream:
        stream.write(BOM + data if output and format == "csv" else data)
    if output:
        say(f"Wrote {output}.")


def _checked_format(format: str | None, output: str | None) -> str:
    if not output:
        if format == "xlsx" and sys.stdout.isatty():
            raise OutputError("xlsx is not for a terminal; name a file with -o.")
        return format or "tree"
    check_target(output)
    if format := format or SUFFIXES.get(PurePath(output).suffix.lower()):
        return format
    raise OutputError(f"{output}: name a format, or end the name with {', '.join(SUFFIXES)}.")

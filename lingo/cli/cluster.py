from typing import Any

import click

from lingo.cli import inputs
from lingo.cli.output import Job, format_option, output_option, save_option
from lingo.cli.shared import language_option, profile_option, set_option
from lingo.clusterer import Clusterer
from lingo.io.reading import read_files


@click.command("cluster")
@inputs.files_argument
@click.option("--query", "-q", help="The search that found these texts; it is never a label.")
@language_option
@inputs.title_option
@inputs.text_option
@inputs.input_format_option
@profile_option
@set_option
@format_option
@output_option
@save_option
def command(
    files: tuple[str, ...],
    query: str | None,
    language: str | None,
    title: str | None,
    text: tuple[str, ...],
    input_format: str | None,
    profile: str,
    settings: dict[str, Any],
    format: str | None,
    output: str | None,
    save: str | None,
) -> None:
    """Cluster files, folders or standard input.

    Reads CSV, Excel, JSON, plain lines, feeds, citation exports and more, and finds the fields
    that hold the text.
    """
    names = inputs.files_or_stdin(files)
    clusterer = Clusterer(profile, settings=settings | inputs.field_settings(title, text))
    job = Job(clusterer, format, output, save, [*names, profile])
    job.run(read_files(names, clusterer.host, clusterer.profile, input_format), query, language)

"""`lingo categorize`: sort documents into the user's own categories."""

from functools import partial
from typing import Any

import click

from lingo.categories.given import read_categories
from lingo.cli import inputs
from lingo.cli.job import ClusterJob, JobOptions, job_options


@click.command("categorize")
@inputs.files_argument
@click.option(
    "--categories",
    metavar="YAML",
    help="A file of names, descriptions and examples.",
)
@click.option(
    "--labels", metavar="FIELD", help="A column whose filled cells are examples for the empty ones."
)
@click.option(
    "--other/--no-other", default=True, help="Leave what fits no category in Other topics, or not."
)
@click.option("--discover", is_flag=True, help="Also cluster the documents that fit no category.")
@inputs.reading_options
@job_options
def command(
    files: tuple[str, ...],
    categories: str | None,
    labels: str | None,
    other: bool,
    discover: bool,
    reading: inputs.Reading,
    **rest: Any,
) -> None:
    """Sort files, folders or standard input into your own categories."""
    if not (categories or labels):
        raise click.UsageError("Give --categories, --labels or both.")
    names, options = inputs.files_or_stdin(files), JobOptions(date_order=reading.date_order, **rest)
    job = ClusterJob(options, options.fields)
    known, clusterer = read_categories(categories), job.clusterer
    work = partial(
        clusterer.categorize, categories=known, labels=labels, other=other, discover=discover
    )
    job.run(reading.read(names, clusterer), work)

from functools import partial
from typing import Any

import click

from lingo.cli import inputs
from lingo.cli.job import ClusterJob, JobOptions, job_options


@click.command("cluster")
@inputs.files_argument
@click.option("--query", "-q", help="The search that found these texts; it is never a label.")
@click.option("--url", metavar="FIELD", help="The field of links; '' for none.")
@inputs.reading_options
@job_options
def command(
    files: tuple[str, ...],
    query: str | None,
    url: str | None,
    reading: inputs.Reading,
    **rest: Any,
) -> None:
    """Cluster files, folders or standard input.

    Reads CSV, Excel, JSON, plain lines, feeds, citation exports and more, and finds the fields
    that hold the text.
    """
    names = inputs.files_or_stdin(files)
    options = JobOptions(date_order=reading.date_order, **rest)
    job = ClusterJob(options, options.fields | ({} if url is None else {"fields.url": url}))
    documents = reading.read(names, job.clusterer)
    job.run(documents, partial(job.clusterer.cluster, query=query))

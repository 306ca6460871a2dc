from typing import Any

import click

from lingo.cli.inputs import date_order_option
from lingo.cli.job import ClusterJob, JobOptions, job_options
from lingo.io.searching import MAX_LIMIT, search_with


@click.command("search")
@click.argument("source")
@click.argument("query", nargs=-1, required=True)
@click.option(
    "--limit",
    "-n",
    type=click.IntRange(1, MAX_LIMIT),
    default=100,
    show_default=True,
    help="The most results to fetch.",
)
@click.option("--url", help="The service's address, with the index or collection.")
@date_order_option
@job_options
def command(source: str, query: tuple[str, ...], limit: int, url: str | None, **rest: Any) -> None:
    """Search a service and cluster the results.

    SOURCE is opensearch, elasticsearch, solr, searxng, pubmed, openalex, or a name from the
    profile's `sources`.
    """
    options = JobOptions(**rest)
    changes = options.fields | ({"url": url} if url else {})
    job = ClusterJob(options, {f"sources.{source}.{key}": value for key, value in changes.items()})
    host, profile = job.clusterer.host, job.clusterer.profile
    job.run(search_with(source, " ".join(query), host, profile, limit=limit), job.clusterer.cluster)

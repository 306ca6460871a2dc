from typing import Any

import click

from lingo.cli import inputs
from lingo.cli.output import Job, format_option, output_option, save_option
from lingo.cli.shared import language_option, profile_option, set_option
from lingo.clusterer import Clusterer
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
@language_option
@inputs.title_option
@inputs.text_option
@profile_option
@set_option
@format_option
@output_option
@save_option
def command(
    source: str,
    query: tuple[str, ...],
    limit: int,
    url: str | None,
    language: str | None,
    title: str | None,
    text: tuple[str, ...],
    profile: str,
    settings: dict[str, Any],
    format: str | None,
    output: str | None,
    save: str | None,
) -> None:
    """Search a service and cluster the results.

    SOURCE is opensearch, elasticsearch, solr, searxng, pubmed, openalex, or a name from the
    profile's `sources`.
    """
    changes = inputs.field_settings(title, text) | ({"url": url} if url else {})
    settings |= {f"sources.{source}.{key}": value for key, value in changes.items()}
    clusterer = Clusterer(profile, settings=settings)
    job = Job(clusterer, format, output, save, [profile])
    found = search_with(source, " ".join(query), clusterer.host, clusterer.profile, limit=limit)
    job.run(found, None, language)

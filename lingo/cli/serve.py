"""`lingo serve`: the workbench and the HTTP service."""

from pathlib import Path
from typing import Any

import click

from lingo.api.clusterer import Clusterer
from lingo.cli.shared import profile_option, say, set_option
from lingo.errors import ProfileError, needs_extra


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8080, show_default=True, help="0 picks one."
)
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    default=2,
    show_default=True,
    help="How many requests are worked on at once, each on its own core.",
)
@profile_option
@set_option
@click.option(
    "--template",
    "templates",
    multiple=True,
    metavar="NAME|FILE",
    help="Another profile, which requests may choose by its name.",
)
def command(
    host: str,
    port: int,
    workers: int,
    profile: str,
    settings: dict[str, Any],
    templates: tuple[str, ...],
) -> None:
    """Serve the workbench and the HTTP API."""
    with needs_extra("server", "`lingo serve`"):
        from lingo.server.server import serve

    clusterers = {"default": Clusterer(profile, settings=settings)}
    for template in templates:
        if (name := Path(template).stem) in clusterers:
            raise ProfileError(f"--template {template}: the name '{name}' is taken.")
        clusterers[name] = Clusterer(template)
    serve(clusterers, host, port, workers, lambda url: say(f"Lingo is at {url} (Ctrl+C stops it)"))

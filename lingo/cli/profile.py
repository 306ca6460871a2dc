"""`lingo profile`: show, check and describe profiles."""

from typing import Any

import click
import msgspec

from lingo.cli.output import open_output
from lingo.cli.shared import set_option
from lingo.clustering.clusterer import Clusterer
from lingo.profile import dump_profile, load_profile
from lingo.profile.reference import json_schema, reference_page


@click.group()
def command() -> None:
    """Show or check a profile."""


@command.command()
@click.argument("profile", default="default")
@set_option
def show(profile: str, settings: dict[str, Any]) -> None:
    """Print every setting of PROFILE, merged with those it extends."""
    text = dump_profile(load_profile(profile, settings))
    with open_output(None) as stream:  # as UTF-8, so that it loads again
        stream.write(text.encode())


@command.command()
@click.argument("profile")
@set_option
def check(profile: str, settings: dict[str, Any]) -> None:
    """Check PROFILE, and load the languages, parts and word lists that it names."""
    clusterer = Clusterer(profile, settings=settings)
    language = clusterer.profile.language
    for name in ["en" if language == "auto" else language, *clusterer.profile.languages]:
        clusterer.dictionary(name)
    click.echo("The profile is valid.")


@command.command()
@click.option("--markdown", is_flag=True, help="Print the reference page instead.")
def schema(markdown: bool) -> None:
    """Print the JSON Schema of profiles, for editors."""
    if markdown:
        click.echo(reference_page(), nl=False)
    else:
        click.echo(msgspec.json.format(msgspec.json.encode(json_schema())))

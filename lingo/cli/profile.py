"""`lingo profile`: show, check and describe profiles."""

from collections.abc import Sequence
from typing import Any

import click
import msgspec

from lingo.cli import inputs
from lingo.cli.output import open_output
from lingo.cli.shared import say, set_option
from lingo.documents import Document
from lingo.host.manager import Host
from lingo.pipeline.installed import check_names, named_languages
from lingo.pipeline.toolkit import Toolkit
from lingo.pipeline.unmatched import unmatched
from lingo.profile import dump_profile, load_profile
from lingo.profile.loading import Written, read_profile
from lingo.profile.reference import json_schema, reference_page
from lingo.text.weights import warn_of_unread_fields
from lingo.util.terminal import printable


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
@inputs.files_argument
@inputs.reading_options
@set_option
def check(
    profile: str, files: tuple[str, ...], reading: inputs.Reading, settings: dict[str, Any]
) -> None:
    """Check PROFILE, and load the languages, parts and word lists that it names.

    With files, also name the entries of its dictionary that match nothing in them.
    """
    written = read_profile(profile, settings)
    check_names(written, Host())
    toolkit = Toolkit(written.profile)
    for key, name in named_languages(written):
        with written.blaming(key):
            toolkit.dictionary(name)
    for name, source in written.profile.sources.items():
        with written.blaming(("sources", name)):
            toolkit.host.part("sources", source.kind or name)
    click.echo("The profile is valid.")
    if files:
        documents = reading.read(files, toolkit)
        for note in documents.notes:
            say(note)
        _report_unmatched(written, documents, toolkit)


def _report_unmatched(written: Written, documents: Sequence[Document], toolkit: Toolkit) -> None:
    warn_of_unread_fields(documents, written.profile.text.field_weights)
    entries = [entry for entries in written.lists.values() for entry in entries]
    missed = list(unmatched(entries, documents, toolkit))
    for entry, text in missed:
        click.echo(printable(entry.layer.origin.say(entry.key, f"'{text}' matched nothing.")))
    if not missed:
        click.echo("Every entry of the dictionary matched." if entries else "It has no dictionary.")


@command.command()
@click.option("--markdown", is_flag=True, help="Print the reference page instead.")
def schema(markdown: bool) -> None:
    """Print the JSON Schema of profiles, for editors."""
    if markdown:
        click.echo(reference_page(), nl=False)
    else:
        click.echo(msgspec.json.format(msgspec.json.encode(json_schema())))

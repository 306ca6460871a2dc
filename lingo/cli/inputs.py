"""Options that say which files and fields to read."""

import sys
from collections.abc import Sequence
from typing import Any

import click

from lingo.errors import InputError
from lingo.files import protect
from lingo.io.reading import STDIN

files_argument = click.argument("files", nargs=-1, metavar="[FILE]...")
input_format_option = click.option(
    "--input-format", metavar="NAME", help="Such as csv, json or lines; detected if left out."
)
title_option = click.option("--title", metavar="FIELD", help="The field of titles; '' for none.")
text_option = click.option(
    "--text", multiple=True, metavar="FIELD", help="A field of body text; may be repeated."
)


def files_or_stdin(files: Sequence[str]) -> Sequence[str]:
    if not files and sys.stdin.isatty():
        raise InputError("Name a file or a folder, or pipe text in.")
    for file in files or [STDIN]:
        protect(file)  # now, so that a wrong output is refused before any work
    return files or [STDIN]


def field_settings(title: str | None, text: Sequence[str]) -> dict[str, Any]:
    """The settings that --title and --text stand for."""
    settings = {"fields.title": title, "fields.text": list(text) or None}
    return {key: value for key, value in settings.items() if value is not None}

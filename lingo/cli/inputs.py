"""Options that say which files, rows and fields to read."""

import sys
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, NamedTuple

import click

from lingo.breakdown.dates import ORDERS
from lingo.breakdown.where import Condition, filtered
from lingo.errors import InputError
from lingo.files import protect
from lingo.io.reading import STDIN, read_files
from lingo.io.records import Dataset
from lingo.pipeline.toolkit import Toolkit

files_argument = click.argument("files", nargs=-1, metavar="[FILE]...")
date_order_option = click.option(
    "--date-order", type=click.Choice(ORDERS), help="For a column of dates like 03/04/2024."
)
title_option = click.option("--title", metavar="FIELD", help="The field of titles; '' for none.")
text_option = click.option(
    "--text", multiple=True, metavar="FIELD", help="A field of body text; may be repeated."
)


class Reading(NamedTuple):
    format: str | None
    where: list[Condition]
    date_order: str | None

    def read(self, files: Sequence[str], toolkit: Toolkit, *, cut: bool = True) -> Dataset:
        """Fields are picked before rows are, so that no filter changes what is clustered."""
        documents = read_files(files, toolkit.host, toolkit.profile, self.format)
        if cut:
            documents = documents.for_clustering(toolkit.profile.input)
        return filtered(documents, self.where, self.date_order)


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """The options of every command that reads files, which gets them as `reading`."""

    @click.option(
        "--input-format", metavar="NAME", help="Such as csv, json or lines; detected if left out."
    )
    @click.option(
        "--where",
        multiple=True,
        metavar="CONDITION",
        help='Keep only such rows, as in "rating <= 2" or "date = 2025-03"; may be repeated.',
    )
    @date_order_option
    @wraps(command)
    def gathered(
        input_format: str | None, where: Sequence[str], date_order: str | None, **rest: Any
    ) -> None:
        conditions = list(map(Condition.parse, where))
        command(reading=Reading(input_format, conditions, date_order), **rest)

    return gathered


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

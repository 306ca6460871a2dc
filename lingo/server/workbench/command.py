"""The command that repeats a piece of work in a terminal, before any edits."""

import shlex
from collections.abc import Sequence
from typing import NamedTuple

from lingo.breakdown.where import Condition
from lingo.server.messages import encoded
from lingo.server.topics import FREE
from lingo.server.workbench.request import Files, Work
from lingo.util.terminal import printable


class Command(NamedTuple):
    line: str
    downloads: list[str]
    """The formats of the files that it names, besides those that were opened."""


def command_for(work: Work, files: Files, by: Sequence[str]) -> Command:
    opened = [files.topics, *files.data] if files.topics else files.data
    names = [f"./{name}" if name.startswith("-") else name for name, _ in opened]
    options: list[tuple[str, str | None]] = [("--by", field) for field in by]
    options += [("--where", str(Condition(*each))) for each in work.where]
    options += [("--date-order", work.date_order)]
    if files.topics:
        words, downloads = ["assign", *names, "--discover"], []
        free = [(key, value) for key, value in work.settings.items() if key.startswith(FREE)]
        options += [("--set", f"{key}={encoded(value).decode()}") for key, value in free]
    else:
        words = ["categorize" if work.categories or work.labels else "cluster", *names]
        downloads = ["profile", "categories"] if work.categories else ["profile"]
        options += [(f"--{format}", f"{format}.yaml") for format in downloads]
        options += [("--labels", work.labels), ("--query", work.query)]
    words += [word for option, given in options if given is not None for word in (option, given)]
    return Command(printable(shlex.join(["lingo", *words])), downloads)

"""What `cluster` and `search` have in common: their options, and all that follows reading."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import click

from lingo.cli.by import by_options, say_breakdowns, splits_of
from lingo.cli.inputs import field_settings, text_option, title_option
from lingo.cli.output import open_output, output_option, unwinding_on_signals
from lingo.cli.shared import language_option, profile_option, progress_line, say, set_option
from lingo.clustering.clusterer import Clusterer
from lingo.clustering.result import Result
from lingo.errors import InputError, OutputError
from lingo.io.outfile import check_target
from lingo.io.parts import Writer
from lingo.io.records import Dataset
from lingo.io.writing import format_of, render

format_option = click.option(
    "--format",
    "-f",
    metavar="NAME",
    help="tree, json, csv, xlsx, html, ris or breakdown.  [default: by -o's suffix, else tree]",
)
save_option = click.option(
    "--save", metavar="FILE", help="Also save the topics, for `lingo assign`."
)


def job_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that make an `Options`."""
    choosing = (language_option, title_option, text_option, profile_option, set_option)
    for option in reversed((*choosing, by_options, format_option, output_option, save_option)):
        command = option(command)
    return command


@dataclass(frozen=True)
class Options:
    language: str | None
    title: str | None
    text: tuple[str, ...]
    profile: str
    settings: dict[str, Any]
    by: tuple[str, ...]
    period: str | None
    date_order: str | None
    format: str | None
    output: str | None
    save: str | None

    @property
    def fields(self) -> dict[str, Any]:
        return field_settings(self.title, self.text)


class Job:
    """One clustering. Its outputs are checked before any time is spent on input."""

    def __init__(self, options: Options, settings: Mapping[str, Any]) -> None:
        self.clusterer = Clusterer(options.profile, settings={**options.settings, **settings})
        host = self.clusterer.host
        self._options = options
        self._output = output = None if options.output == "-" else options.output
        self._format = options.format or (format_of(output, host) if output else "tree")
        self._writer: Writer = host.part("writers", self._format).value
        if self._writer.binary and not output and sys.stdout.isatty():
            raise OutputError(f"{self._format} is not for a terminal; name a file with -o.")
        if self._format == "breakdown" and not options.by:
            raise OutputError("The format 'breakdown' needs --by.")
        self._check_targets()

    def run(self, documents: Dataset, query: str | None = None) -> None:
        for note in documents.notes:
            say(note)
        self._check_targets()
        documents.picked_with(self.clusterer.profile.fields)
        options = self._options
        splits = splits_of(documents, options.by, options.period, options.date_order)
        with progress_line() as progress:
            result = self.clusterer.cluster(
                documents, query=query, language=options.language, progress=progress
            )
        result = replace(result, splits=splits)
        for note in result.notes:
            say(note)
        data = render(result, self._format, self.clusterer.host)
        if self._options.save:
            _save_topics(result, self._options.save)
        with open_output(self._output) as stream:
            stream.write(data if self._output else data.removeprefix(self._writer.file_prefix))
        if self._format == "csv":
            say_breakdowns(result)
        if self._output:
            say(f"Wrote {self._output}.")

    def _check_targets(self) -> None:
        output, save = self._output, self._options.save
        targets = [check_target(output)] if output else []
        if save and check_target(save, "topics") in targets:
            raise OutputError("--output and --save name the same file.")


def _save_topics(result: Result, path: str) -> None:
    try:
        topics = result.topics()
    except InputError as error:
        say(f"{error} {path} was not written.")
        return
    with unwinding_on_signals():
        topics.save(path)
    say(f"Saved the topics to {path}.")

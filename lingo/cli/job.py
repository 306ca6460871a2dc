"""What `cluster`, `categorize` and `search` have in common: their options, and the clustering."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import click

from lingo.api.clusterer import Clusterer
from lingo.api.result import Result
from lingo.cli.by import by_options
from lingo.cli.delivery import Delivery, Outputs
from lingo.cli.inputs import field_settings, text_option, title_option
from lingo.cli.output import output_option
from lingo.cli.shared import language_option, profile_option, set_option
from lingo.io.records import Dataset

format_option = click.option(
    "--format",
    "-f",
    metavar="NAME",
    help="tree, full-tree, summary, json, csv, xlsx, html, ris or breakdown.  "
    "[default: by -o's suffix, else tree]",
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
class JobOptions(Outputs):
    language: str | None
    title: str | None
    text: tuple[str, ...]
    profile: str
    settings: dict[str, Any]

    @property
    def fields(self) -> dict[str, Any]:
        return field_settings(self.title, self.text)


class ClusterJob:
    """One clustering."""

    def __init__(self, options: JobOptions, settings: Mapping[str, Any]) -> None:
        self.clusterer = Clusterer(options.profile, settings={**options.settings, **settings})
        self._language = options.language
        self._delivery = Delivery(options, self.clusterer.host)

    def run(self, documents: Dataset, work: Callable[..., Result]) -> None:
        """`work` is a method of the clusterer."""
        documents.picked_with(self.clusterer.profile.fields)
        self._delivery.run(documents, partial(work, language=self._language))

"""`--by`: clusters against a column."""

from collections.abc import Callable, Sequence

import click

from lingo.api.result import Result
from lingo.breakdown.periods import PERIODS
from lingo.breakdown.split import Partition, split
from lingo.cli.shared import say
from lingo.documents import Collection
from lingo.errors import InputError

OPTIONS = (
    click.option(
        "--by",
        multiple=True,
        metavar="FIELD",
        help="Set the clusters against a column, or over time for a date; may be repeated.",
    ),
    click.option(
        "--period",
        type=click.Choice(list(PERIODS)),
        help="For --by with a date.  [default: by the span of the dates]",
    ),
)


def by_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(OPTIONS):
        command = option(command)
    return command


def splits_of(
    documents: Collection, by: Sequence[str], period: str | None, date_order: str | None
) -> tuple[Partition, ...]:
    """Needs no clusters, so that a wrong field is refused before the long work."""
    splits = tuple(
        split(documents, field, period=period, date_order=date_order) for field in dict.fromkeys(by)
    )
    if (period or (date_order and not documents.where)) and not any(
        found.period for found in splits
    ):
        raise InputError("--period and --date-order need --by with a field of dates.")
    for found in splits:
        for note in found.notes:
            say(note)
    return splits


def say_breakdowns(result: Result) -> None:
    """For a format that has no room for them."""
    for breakdown in result.breakdowns:
        click.echo(f"\n{breakdown}", err=True)

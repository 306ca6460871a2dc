"""Days, weeks, months, quarters and years, each numbered in a row."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from lingo.breakdown.dates import When


class Period(NamedTuple):
    number: Callable[[date], int]
    name: Callable[[int], str]


PERIODS = {
    "day": Period(date.toordinal, lambda n: str(date.fromordinal(n))),
    "week": Period(lambda d: (d.toordinal() - 1) // 7, lambda n: str(date.fromordinal(7 * n + 1))),
    "month": Period(lambda d: 12 * d.year + d.month - 1, lambda n: f"{n // 12}-{n % 12 + 1:02}"),
    "quarter": Period(
        lambda d: 4 * d.year + (d.month - 1) // 3, lambda n: f"{n // 4} Q{n % 4 + 1}"
    ),
    "year": Period(lambda d: d.year, str),
}
# A period is chosen if the dates span at most this many days, so that a line has up to 48 points.
SPANS = {"day": 31, "week": 183, "month": 1461}


def usual_range(dates: Sequence[When]) -> tuple[date, date]:
    """The first and last day, less strays such as the 1970-01-01 that stands for no date."""
    days = np.array([when.day.toordinal() for when in dates])
    distinct = np.unique(days)
    few = min(2, (len(distinct) - 1) // 3)  # days at each end that may be strays, however common
    low, high = np.quantile(days, [0.05, 0.95], method="nearest")
    for start, end in np.clip([distinct[few], distinct[-1 - few]], low, high), (low, high):
        margin = max(10 * (end - start), 3653)
        usual = days[(start - margin <= days) & (days <= end + margin)]
        if 2 * len(usual) > len(days):
            break
    return date.fromordinal(usual.min()), date.fromordinal(usual.max())


def fitting_period(dates: Sequence[When], first: date, last: date) -> str:
    """The finest period that gives a readable line, and that nine dates in ten are exact to."""
    precisions = Counter(when.precision for when in dates)
    for period in PERIODS:
        fits = (last - first).days <= SPANS[period] if period in SPANS else period in precisions
        if fits and sum(precisions[name] for name in exact_to(period)) >= 0.9 * len(dates):
            return period
    return "year"


def exact_to(period: str) -> list[str]:
    """The precisions of the dates that can be placed in such a period."""
    names = list(PERIODS)
    return names[: names.index(period) + 1]

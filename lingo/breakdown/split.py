"""Documents sorted by what a field holds: its values, ranges of a number, or periods of a date."""

import re
from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal
from unicodedata import normalize

import numpy as np

from lingo.breakdown.cells import Values, cells_of, field_names
from lingo.breakdown.column import read_column
from lingo.breakdown.dates import ORDERS, When
from lingo.breakdown.numbers import as_percent, spelt
from lingo.breakdown.periods import PERIODS, exact_to, fitting_period, usual_range
from lingo.core.corpus import Floats, Ints
from lingo.documents import Document
from lingo.errors import InputError, LimitError, suggest

NO_VALUE, OTHER_VALUES = "(no value)", "(other values)"
MAX_VALUES, MAX_NUMBERS, RANGES, MAX_PERIODS = 50, 12, 5, 4_000
LONGEST_OFFERED = 300


@dataclass(frozen=True, eq=False)
class Partition:
    field: str
    kind: Literal["values", "numbers", "dates"]
    values: list[str]
    members: Sequence[Ints]
    """The positions of the documents that have each value."""
    proper: int
    """How many of `values` are the field's own; OTHER_VALUES and NO_VALUE may follow."""
    count: int
    """Of documents."""
    period: str | None = None
    numbers: Floats | None = None
    """Each document's, or NaN."""
    notes: tuple[str, ...] = ()


def split(
    documents: Sequence[Document],
    field: str,
    *,
    period: str | None = None,
    date_order: str | None = None,
) -> Partition:
    """`period` and `date_order` matter only if the field holds dates."""
    for name, choices in ((period, PERIODS), (date_order, ORDERS)):
        if name is not None and name not in choices:
            raise InputError(f"'{name}' is no period or date order. {suggest(name, choices)}")
    cells, dates, numbers, is_percent, notes = read_column(documents, field, period, date_order)
    if dates:
        return _by_dates(field, cells, dates, period)
    if numbers:
        found = _by_numbers(field, cells, numbers, as_percent if is_percent else spelt)
        return replace(found, notes=found.notes + notes)
    return _by_values(field, cells)


def sample_of(documents: Sequence[Document]) -> Sequence[Document]:
    return documents[:: len(documents) // 1000 + 1]


def offered_fields(documents: Sequence[Document]) -> list[str]:
    """The fields worth a place in a menu: dates, and short values that recur."""
    sample = sample_of(documents)

    def is_worth_it(field: str) -> bool:
        texts = list(chain.from_iterable(cells_of(sample, field)))
        if 2 * sum(len(text) > LONGEST_OFFERED or "\n" in text for text in texts) > len(texts):
            return False
        try:
            found = split(sample, field)
        except InputError:  # dates that need a word from the user
            return True
        sizes = map(len, found.members[: found.proper])
        recurs = sum(size for size in sizes if size > 1) > len(sample) / 5
        return len(found.values) > 1 and (recurs or found.kind == "dates")

    return list(filter(is_worth_it, field_names(sample)))


def _by_values(field: str, cells: Sequence[Values]) -> Partition:
    """The commonest values, each under its commonest spelling."""
    texts = Counter(chain.from_iterable(cells))
    keys = {text: folded(text) for text in texts}
    names = {
        keys[text]: text for text in sorted(sorted(texts, reverse=True), key=texts.__getitem__)
    }
    sizes = Counter(chain.from_iterable({keys[text] for text in cell} for cell in cells))
    ranked = sorted(sizes, key=lambda key: (-sizes[key], names[key]))
    kept = ranked[:MAX_VALUES]
    if all(key[:1].isdecimal() for key in kept):  # a scale, such as "18-24" or "4 - good"
        kept.sort(key=lambda key: [(len(n), n) for n in re.findall(r"\d+", key)])
    columns = {key: column for column, key in enumerate(kept)}
    places = {text: columns[key] for text, key in keys.items() if key in columns}
    found = _sorted(field, "values", cells, [names[key] for key in kept], places)
    note = f"{field} has {len(ranked):,} values; the rarest are together as {OTHER_VALUES}."
    return replace(found, notes=(note,) if len(kept) < len(ranked) else ())


def folded(text: str) -> str:
    return " ".join(normalize("NFKC", text).casefold().split()).removesuffix(".")


def _by_numbers(
    field: str, cells: Sequence[Values], numbers: Mapping[str, float], spell: Callable[[float], str]
) -> Partition:
    """Each number by itself or, if there are many, ranges of about equal size."""
    own = [[numbers[text] for text in cell if text in numbers] for cell in cells]
    every = np.array(list(chain.from_iterable(own)))
    distinct = ends = np.unique(every)
    if len(distinct) > MAX_NUMBERS:
        ends = np.unique(np.quantile(every, np.arange(1, RANGES + 1) / RANGES, method="lower"))
    starts = distinct[np.r_[0, np.searchsorted(distinct, ends[:-1], "right")]]
    names = [
        spell(end) if start == end else f"{spell(start)} to {spell(end)}"
        for start, end in zip(starts.tolist(), ends.tolist(), strict=True)
    ]
    places = dict(zip(numbers, np.searchsorted(ends, [*numbers.values()]).tolist(), strict=True))
    means = np.array([sum(found) / len(found) if found else np.nan for found in own])
    found = _sorted(field, "numbers", cells, names, places)
    return replace(found, numbers=means, notes=_strays(field, "is no number", cells, places))


def _by_dates(
    field: str, cells: Sequence[Values], dates: Mapping[str, When], period: str | None
) -> Partition:
    """Every period from the first date to the last, the empty ones too."""
    every = [dates[cell[0]] for cell in cells if cell and cell[0] in dates] or [*dates.values()]
    first, last = usual_range(every)
    period = period or fitting_period(every, first, last)
    (number, name), exact = PERIODS[period], exact_to(period)
    start, end = number(first), number(last)
    if end - start >= MAX_PERIODS:
        raise LimitError(f"{field} spans over {MAX_PERIODS:,} {period}s; choose a longer period.")
    places = {
        text: number(day) - start
        for text, (day, precision) in dates.items()
        if first <= day <= last and precision in exact
    }
    if not places:
        raise InputError(f"{field} gives no {period}s; choose a longer period.")
    found = _sorted(field, "dates", cells, list(map(name, range(start, end + 1))), places)
    return replace(found, period=period, notes=_strays(field, f"fits no {period}", cells, places))


def _strays(
    field: str, fault: str, cells: Sequence[Values], placed: Container[str]
) -> tuple[str, ...]:
    stray = next((text for cell in cells for text in cell if text not in placed), "")
    return (
        (f"{field}: what {fault}, such as '{stray[:40]}', is in {OTHER_VALUES}.",) if stray else ()
    )


def _sorted(
    field: str,
    kind: Literal["values", "numbers", "dates"],
    cells: Sequence[Values],
    names: list[str],
    places: Mapping[str, int],
) -> Partition:
    other, empty = len(names), len(names) + 1
    members: list[list[int]] = [[] for _ in range(empty + 1)]
    for position, cell in enumerate(cells):
        for place in {places.get(text, other) for text in cell} or (empty,):
            members[place].append(position)
    shown = [place for place, found in enumerate(members) if found or place < other]
    values = [*names, OTHER_VALUES, NO_VALUE]
    arrays = [np.array(members[place], np.int64) for place in shown]
    return Partition(field, kind, [values[place] for place in shown], arrays, other, len(cells))

"""Keeping the documents whose fields meet conditions such as `rating <= 2`."""

import operator
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from itertools import chain, compress
from typing import Any, NamedTuple, Self, TypeVar

from lingo.breakdown.column import Column, read_column
from lingo.breakdown.dates import When, read_dates
from lingo.breakdown.numbers import read_numbers
from lingo.breakdown.periods import PERIODS
from lingo.breakdown.split import folded
from lingo.documents import Collection
from lingo.errors import InputError
from lingo.text.display import shortened

TESTS: dict[str, Callable[[int, int], bool]] = {
    **dict.fromkeys(["==", "!="], operator.eq),  # the answer of != is turned round for a whole cell
    "<=": operator.le,
    ">=": operator.ge,
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
}
CONDITION = re.compile(
    rf"""("[^"]+"\s*|'[^']+'\s*|[^<>=]+?(?<!\s!)(?<!\s)\s*)({"|".join(TESTS)})(.+)""", re.DOTALL
)
JOINED = re.compile(r"\s(and|or|&&|\|\|)\s.*[<>=]", re.IGNORECASE | re.DOTALL)
QUOTED = re.compile(r"""(["'])((?:(?!\1\s).)*)\1""", re.DOTALL)
NAMED_VALUES, LONGEST_NAMED = 8, 40

Extent = tuple[Any, Any]
"""The first and last of what a value stands for: a month's days, or one number or text twice."""
C = TypeVar("C", bound=Collection)


class Condition(NamedTuple):
    field: str
    sign: str
    value: str
    """If empty, it stands for an empty cell."""

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (found := CONDITION.fullmatch(text.strip())) or found[2] + found[3] in TESTS:
            raise InputError(
                f"'{text}' is no condition. Give a field, one of = != < <= > >= and a value, "
                'all in quotes: "rating <= 2".'
            )
        if JOINED.search(found[3]) and not QUOTED.fullmatch(found[3].strip()):
            raise InputError(
                f"'{text}' holds several conditions. Give each a --where, or quote the value."
            )
        parts = map(str.strip, found.groups())
        return cls(*(quoted[2] if (quoted := QUOTED.fullmatch(part)) else part for part in parts))

    def __str__(self) -> str:
        return f"{self.field} {self.sign} {self.value or repr('')}"


def filtered(documents: C, conditions: Sequence[Condition], date_order: str | None = None) -> C:
    """Those that meet every condition, with notes on how many they are."""
    if not conditions:
        return documents
    column_of = cache(lambda field: read_column(documents, field, None, date_order))
    kept, notes = [True] * len(documents), list[str]()
    for condition in conditions:
        column, is_negated = column_of(condition.field), condition.sign == "!="
        answers = _answers(column, condition, date_order)
        meets = [bool(answer) != is_negated for answer in answers]
        if not any(meets):
            raise InputError(f"No record has {condition}. {_contents(column, condition.field)}")
        notes += column.notes
        if is_negated and all(meets):
            notes.append(f"{condition} leaves out nothing. {_contents(column, condition.field)}")
        if unread := list(compress(answers, kept)).count(None):
            fate = "count as different" if is_negated else "were left out"
            notes.append(f"{condition}: empty, unreadable or too vague cells {fate} ({unread:,}).")
        kept = list(map(operator.and_, kept, meets))
    where = " and ".join(map(str, conditions))
    if not any(kept):
        raise InputError(f"No record has {where} at once, though some meet each condition.")
    notes.append(f"Kept {sum(kept):,} of {len(kept):,} records, where {where}.")
    return documents.only(kept, where, dict.fromkeys(notes))


def _answers(column: Column, condition: Condition, date_order: str | None) -> list[bool | None]:
    """For each cell, whether any of its values passes the test; None if there is no telling."""
    test, extents = TESTS[condition.sign], _extents(column)
    if not condition.value and test is operator.eq:
        return [not cell for cell in column.cells]
    first, last = _wanted(column, condition, date_order)

    @cache
    def answer(extent: Extent) -> bool | None:
        start, end = ((point > last) - (point < first) for point in extent)
        found = {test(side, 0) for side in range(start, end + 1)}
        return found.pop() if len(found) == 1 else None  # is 2025 after March 2025?

    answers = {text: answer(extent) for text, extent in extents.items()}
    known = ({answers.get(text) for text in cell} - {None} for cell in column.cells)
    return [any(own) if own else None for own in known]


def _extents(column: Column) -> Mapping[str, Extent]:
    if column.dates:
        days = cache(_days)
        return {text: days(when) for text, when in column.dates.items()}
    points: Mapping[str, object] = column.numbers
    points = points or {text: folded(text) for text in _texts(column)}
    return {text: (point, point) for text, point in points.items()}


def _wanted(column: Column, condition: Condition, date_order: str | None) -> Extent:
    field, sign, value = condition
    if column.dates:
        if when := _date(value, column, date_order):
            return _days(when)
        fault = f"'{value}' is no date, such as 2025, 2025-03 or 2025-03-28"
    elif column.numbers:
        if (number := _number(value, column)) is not None:
            return number, number
        fault = f"'{value}' is no number of this field"
    elif TESTS[sign] is operator.eq:
        return folded(value), folded(value)
    else:
        fault = f"{field} is read as text, which takes only = and !="
    raise InputError(f"{condition}: {fault}. {_contents(column, field)}")


def _date(value: str, column: Column, order: str | None) -> When | None:
    with suppress(InputError):  # then the column may show whether the day comes first
        return read_dates(Counter([value]), order=order, expected=True).get(value)
    return read_dates(Counter([value, *column.dates]), order=order, expected=True).get(value)


def _number(value: str, column: Column) -> float | None:
    """As the column spells its numbers, or else with a decimal point."""
    number = read_numbers(_texts(column) + Counter([value]))[0].get(value)
    if number is None and re.fullmatch(r"-?\d*\.?\d+", value):
        return float(value)
    return number / 100 if number and column.is_percent and value.endswith("%") else number


def _days(when: When) -> Extent:
    period, first = PERIODS[when.precision].number, when.day.toordinal()
    year = range(first, first + 366)
    length = bisect_right(year, period(when.day), key=lambda day: period(date.fromordinal(day)))
    return first, first + length - 1


def _texts(column: Column) -> Counter[str]:
    return Counter(chain.from_iterable(column.cells))


def _contents(column: Column, field: str) -> str:
    if column.dates or column.numbers:
        extent = _extents(column).__getitem__
        texts = sorted(column.dates or column.numbers, key=extent)
        return f"{field} runs from {texts[0]} to {texts[-1]}."
    commonest = _texts(column).most_common(NAMED_VALUES)
    named = ", ".join(f"'{shortened(text, LONGEST_NAMED)}'" for text, _ in commonest)
    return f"The commonest values of {field} are {named}." if named else f"{field} is empty."

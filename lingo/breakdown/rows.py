"""Counting each cluster against each value."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence, Sized
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np
from scipy.sparse import csr_array

from lingo.breakdown import chance
from lingo.breakdown.split import Partition
from lingo.clusters.cluster import Branch, Cluster
from lingo.core.corpus import Floats, Ints

FEWEST_TESTED = 5
"""Works in a topic. Smaller ones can hardly beat chance, and each test makes the rest stricter."""


@dataclass(frozen=True)
class Row:
    """One cluster. Each list has an item for each value."""

    label: str
    name: str
    """The label, for a list of topics; where another has it too, with the theme that this is in."""
    size: int
    counts: list[int]
    shares: list[float]
    """Of the cluster's documents, the part that has the value."""
    shares_of_values: list[float]
    """Of the documents with the value, the part that is in the cluster."""
    marks: list[int]
    """1 or -1 where the share is above or below the whole's by more than chance, else 0."""
    mean: float | None = None
    trend: str | None = None
    """For dates: rising, falling or steady; None for a theme, and for what no saved topic took."""
    earlier: float | None = None
    later: float | None = None
    """The cluster's share of the earlier and of the later half of the dated documents."""
    is_theme: bool = False
    """A theme is counted but not tested."""
    topics: list["Row"] = field(default_factory=list)
    """A theme's."""


T = TypeVar("T", bound=Branch)


def with_topics(rows: Iterable[T]) -> list[T]:
    """Each theme is followed by its topics."""
    return [each for row in rows for each in (row, *row.topics)]


def is_tested(group: Cluster, members: Sized) -> bool:
    return len(members) >= FEWEST_TESTED and not group.is_theme


def tabulate(
    split: Partition,
    clusters: Sequence[Cluster],
    repeats: Collection[int],
    fair: Sequence[Ints] | None,
) -> list[Row]:
    """`repeats` are further records of a work: they are counted, but are no further evidence.

    `fair` members, if any, are tested in place of those that are counted, which must agree. A group
    beyond them, as Other topics is, is not tested.
    """
    groups = with_topics(clusters)
    members = [np.array(group.documents, np.int64) for group in groups]
    counts, sizes, totals = _counted(members, split.members, split.count)
    is_first = np.ones(split.count, bool)
    is_first[list(repeats)] = False
    evidence = members if fair is None else fair
    works, values = ([own[is_first[own]] for own in each] for each in (evidence, split.members))
    tested = [x for x, own in enumerate(works) if is_tested(groups[x], own)]
    testable, works = len(works), [works[x] for x in tested]
    marks, drifts = np.zeros_like(counts), np.zeros(len(groups), np.int64)
    marks[tested] = chance.marks(*_counted(works, values, split.count), split.count - len(repeats))
    marks *= marks == np.sign(counts * split.count - np.outer(sizes, totals))
    trends: Sequence[tuple[Any, ...]] = [(None, None, None)] * len(groups)
    if split.period:
        drifts[tested] = _drifts(works, values[: split.proper], split.count)
        trends = _trends(drifts, counts[:, : split.proper], totals[: split.proper])
        trends = [*trends[:testable], *((None, *halves) for _, *halves in trends[testable:])]
    shares = counts / np.maximum(sizes, 1)[:, None], counts / np.maximum(totals, 1)
    tables = (table.tolist() for table in (counts, *shares, marks))
    figures = zip(*tables, _means(members, split.numbers), trends, strict=True)
    uses = Counter(group.label.casefold() for group in groups if not group.is_theme)

    def row(group: Cluster, theme: str = "") -> Row:
        is_ambiguous = theme and uses[group.label.casefold()] > 1
        count, share, share_of_values, mark, average, (trend, earlier, later) = next(figures)
        return Row(
            group.label,
            f"{group.label} (in {theme})" if is_ambiguous else group.label,
            len(group.documents),
            count,
            share,
            share_of_values,
            mark,
            average,
            None if group.is_theme else trend,
            earlier,
            later,
            group.is_theme,
            [row(topic, group.label) for topic in group.topics],
        )

    return list(map(row, clusters))


def leaders(rows: Sequence[Row], split: Partition, column: int) -> list[Row]:
    expected = len(split.members[column]) / split.count
    marked = [row for row in rows if row.marks[column] > 0]
    return sorted(marked, key=lambda row: expected * row.size - row.counts[column])


def movers(rows: Sequence[Row], trend: str) -> list[Row]:
    moving = [row for row in rows if row.trend == trend]
    return sorted(moving, key=lambda row: -abs((row.later or 0) - (row.earlier or 0)))


def later_half(totals: Ints) -> int:
    """The number of its first period, or 0 if one period has all the documents."""
    if np.count_nonzero(totals) < 2:
        return 0
    return 1 + int(np.abs(np.cumsum(totals) - totals.sum() / 2).argmin())


def mean(numbers: Floats) -> float | None:
    known = numbers[~np.isnan(numbers)]
    return float(known.mean()) if len(known) else None


def _means(groups: Sequence[Ints], numbers: Floats | None) -> list[float | None]:
    if numbers is None:
        return [None] * len(groups)
    rows, is_known = incidence(groups, len(numbers)), ~np.isnan(numbers)
    sums, counts = (rows @ np.where(is_known, numbers, 0)).tolist(), (rows @ is_known).tolist()
    return [total / count if count else None for total, count in zip(sums, counts, strict=True)]


def incidence(sets: Sequence[Ints | list[int]], count: int) -> Any:
    """Sets by documents."""
    positions = np.concatenate([np.zeros(0, np.int64), *filter(len, sets)])
    starts = np.cumsum([0, *map(len, sets)])
    return csr_array((np.ones_like(positions), positions, starts), shape=(len(sets), count))


def _counted(groups: Sequence[Ints], values: Sequence[Ints], count: int) -> tuple[Ints, Ints, Ints]:
    """How many documents each group has of each value; the sizes of the groups and the values."""
    rows, columns = incidence(groups, count), incidence(values, count)
    return (rows @ columns.T).toarray(), rows.sum(axis=1), columns.sum(axis=1)


def _drifts(groups: Sequence[Ints], periods: Sequence[Ints], count: int) -> Ints:
    times = np.repeat(np.arange(len(periods)), list(map(len, periods)))
    if not (groups and len(times)):
        return np.zeros(len(groups), np.int64)
    places = np.full(count, -1)
    places[np.concatenate(periods)] = np.arange(len(times))
    return chance.drifts([places[own][places[own] >= 0] for own in groups], times)


def _trends(drifts: Ints, counts: Ints, totals: Ints) -> Sequence[tuple[Any, ...]]:
    """A drift is a trend if the shares of the two halves, which the user sees, agree with it."""
    if not (half := later_half(totals)):
        return [("steady", None, None)] * len(drifts)
    earlier = counts[:, :half].sum(axis=1) / totals[:half].sum()
    later = counts[:, half:].sum(axis=1) / totals[half:].sum()
    names = np.array(["steady", "rising", "falling"])[drifts * (drifts * (later - earlier) > 0)]
    return list(zip(names.tolist(), earlier.tolist(), later.tolist(), strict=True))

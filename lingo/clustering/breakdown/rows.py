"""Counting each cluster against each value."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from lingo.clustering.breakdown.split import Split
from lingo.clustering.cluster import Cluster
from lingo.core import chance
from lingo.core.corpus import Floats, Ints


@dataclass(frozen=True)
class Row:
    """One cluster. Each list has an item for each value."""

    label: str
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
    """For dates: rising, falling or steady."""
    earlier: float | None = None
    later: float | None = None
    """The cluster's share of the earlier and of the later half of the dated documents."""


def tabulate(split: Split, groups: Sequence[Cluster]) -> list[Row]:
    members = [np.array(group.documents, np.int64) for group in groups]
    sizes = np.array(list(map(len, members)), np.int64)
    totals = np.array(list(map(len, split.members)), np.int64)
    counts = (_incidence(members, split.count) @ _incidence(split.members, split.count).T).toarray()
    marks = chance.marks(counts, sizes, totals, split.count)
    trends = _trends(split, members, counts, totals) if split.period else [()] * len(groups)
    return [
        Row(
            group.label,
            len(own),
            count.tolist(),
            (count / max(len(own), 1)).tolist(),
            (count / np.maximum(totals, 1)).tolist(),
            mark.tolist(),
            None if split.numbers is None else mean(split.numbers[own]),
            *trend,
        )
        for group, own, count, mark, trend in zip(
            groups, members, counts, marks, trends, strict=True
        )
    ]


def leaders(rows: Sequence[Row], split: Split, column: int) -> list[Row]:
    expected = len(split.members[column]) / split.count
    marked = [row for row in rows if row.marks[column] > 0]
    return sorted(marked, key=lambda row: expected * row.size - row.counts[column])


def movers(rows: Sequence[Row], trend: str) -> list[Row]:
    moving = [row for row in rows if row.trend == trend]
    return sorted(moving, key=lambda row: -abs((row.later or 0) - (row.earlier or 0)))


def mean(numbers: Floats) -> float | None:
    known = numbers[~np.isnan(numbers)]
    return float(known.mean()) if len(known) else None


def _incidence(groups: Sequence[Ints], count: int) -> Any:
    positions = np.concatenate([np.zeros(0, np.int64), *groups])
    starts = np.cumsum([0, *map(len, groups)])
    return csr_array((np.ones_like(positions), positions, starts), shape=(len(groups), count))


def _trends(
    split: Split, members: Sequence[Ints], counts: Ints, totals: Ints
) -> Sequence[tuple[Any, ...]]:
    periods, totals = split.members[: split.proper], totals[: split.proper]
    if np.count_nonzero(totals) < 2:
        return [("steady",)] * len(members)
    places = np.full(split.count, -1)
    places[np.concatenate(periods)] = np.arange(totals.sum())
    dated = [places[own][places[own] >= 0] for own in members]
    drifts = chance.drifts(dated, np.repeat(np.arange(split.proper), totals))
    half = 1 + int(np.abs(np.cumsum(totals) - totals.sum() / 2).argmin())
    earlier = counts[:, :half].sum(axis=1) / totals[:half].sum()
    later = counts[:, half : split.proper].sum(axis=1) / totals[half:].sum()
    names = np.array(["steady", "rising", "falling"])[drifts * (drifts * (later - earlier) > 0)]
    return list(zip(names.tolist(), earlier.tolist(), later.tolist(), strict=True))

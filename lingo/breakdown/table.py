"""The breakdown that users get."""

import importlib
from collections.abc import Collection, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypedDict

import msgspec
import numpy as np

from lingo.breakdown import text
from lingo.breakdown.rows import Row, later_half, leaders, mean, movers, tabulate, with_topics
from lingo.breakdown.split import Partition
from lingo.clusters.cluster import Cluster
from lingo.clusters.placement import OTHER
from lingo.core.corpus import Ints
from lingo.errors import InputError, needs_extra, suggest


class Table(TypedDict):
    """Each cluster, and then Other topics, against the values of a field."""

    field: str
    kind: Literal["values", "numbers", "dates"]
    period: str | None
    values: list[str]
    totals: list[int]
    mean: float | None
    rows: list[Row]
    notes: list[str]


class BreakdownRecord(NamedTuple):
    field: str
    cluster: str
    value: str
    documents: int
    share: float
    share_of_value: float
    mark: int
    mean: float | None
    trend: str | None
    is_theme: bool
    theme: str | None
    """The one that a topic is in."""


class Breakdown:
    """A row for each cluster, and one for Other topics, against the values of a field."""

    def __init__(
        self,
        split: Partition,
        clusters: Sequence[Cluster],
        other: list[int],
        repeats: Collection[int],
        fair: Sequence[Ints] | None = None,
    ) -> None:
        self.split = split
        self.field, self.kind, self.period = split.field, split.kind, split.period
        self.values = split.values
        self.periods = split.values[: split.proper] if split.period else []
        self.totals = list(map(len, split.members))
        """The number of documents that have each value."""
        self.mean = None if split.numbers is None else mean(split.numbers)
        self.notes = split.notes
        rest = [Cluster(OTHER, other, 0, [])] if other else []
        self.rows = tabulate(split, [*clusters, *rest], repeats, fair)
        self._clusters = self.rows[: len(clusters)]
        self._topics = with_topics(self._clusters)

    @property
    def later_from(self) -> str | None:
        """The first period of the later half, if there are two halves."""
        half = later_half(np.array(self.totals[: len(self.periods)]))
        return self.periods[half] if half else None

    @property
    def rising(self) -> list[Row]:
        """The topics whose share grows, the greatest gain first."""
        return movers(self._topics, "rising")

    @property
    def falling(self) -> list[Row]:
        return movers(self._topics, "falling")

    @property
    def typical(self) -> dict[int, list[Row]]:
        """`typical_of` each value that has such topics, by its place in `values`."""
        found = {x: leaders(self._topics, self.split, x) for x in range(len(self.values))}
        return {x: rows for x, rows in found.items() if rows}

    def typical_of(self, value: object) -> list[Row]:
        """The topics with more of a value than chance explains, the greatest excess first."""
        if (name := str(value)) not in self.values:
            raise InputError(f"{self.field} has no value '{name}'. {suggest(name, self.values)}")
        return self.typical.get(self.values.index(name), [])

    def to_dict(self) -> dict[str, Any]:
        named = {name: getattr(self, name) for name in Table.__annotations__}
        return named | {"rows": msgspec.to_builtins(self.rows), "notes": list(self.notes)}

    def records(self) -> Iterator[BreakdownRecord]:
        """A record for each cluster and value; a theme's are followed by its topics'."""
        for top in self.rows:
            for row in with_topics([top]):
                facts = row.mean, row.trend, row.is_theme, None if row is top else top.label
                lists = self.values, row.counts, row.shares, row.shares_of_values, row.marks
                for figures in zip(*lists, strict=True):
                    yield BreakdownRecord(self.field, row.label, *figures, *facts)

    def to_frame(self) -> Any:
        """`records` as a pandas frame."""
        with needs_extra("pandas", "A data frame"):
            pandas = importlib.import_module("pandas")
        return pandas.DataFrame(self.records(), columns=BreakdownRecord._fields)

    def to_text(self, whole: bool = False) -> str:
        """The table and what stands out. If `whole`, no tail of small clusters is folded."""
        other = self.rows[len(self._clusters) :]
        return "\n".join(text.lines(self.split, self._clusters, other, whole))

    def __repr__(self) -> str:
        return self.to_text()

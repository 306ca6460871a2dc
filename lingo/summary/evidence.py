"""What the breakdowns and the documents show of each cluster."""

import math
from collections.abc import Iterator
from itertools import compress, islice

from lingo.breakdown.rows import Row, with_topics
from lingo.breakdown.table import Breakdown
from lingo.clusters.cluster import Cluster
from lingo.documents import record_name
from lingo.pipeline.findings import Findings
from lingo.summary.content import Example, Excess, Topic, Trend
from lingo.summary.ratings import rating_in
from lingo.summary.reading import Reading

PARTS, SMALLEST_PART = 3, 0.1


class Evidence:
    def __init__(self, result: Findings, reading: Reading) -> None:
        self._result, self._reading, every = result, reading, with_topics(result.clusters)
        self._places = {id(cluster): place for place, cluster in enumerate(every)}
        self._rows = {found: with_topics(found.rows) for found in result.breakdowns}
        self.dates = next((found for found in result.breakdowns if found.period), None)
        self.rating = rating = rating_in(result.splits)
        are_low = rating.are_low(every, result.prepared.works.firsts()) if rating else ()
        self._low = set(map(id, compress(every, are_low)))

    def is_low(self, cluster: Cluster) -> bool:
        return id(cluster) in self._low

    def is_rising(self, cluster: Cluster) -> bool:
        return (trend := self._trend(cluster)) is not None and trend.direction == "rising"

    def is_new(self, cluster: Cluster) -> bool:
        trend = self._trend(cluster)
        return cluster.is_new or (trend is not None and not trend.earlier)

    def topic(self, cluster: Cluster, examples: int = 0) -> Topic:
        rows = {found: self._row(found, cluster) for found in self._rows}
        size, rating = len(cluster.documents), self.rating
        parts = [
            (part.label, len(part.documents))
            for part in cluster.subclusters
            if len(part.documents) > SMALLEST_PART * size and not self._reading.is_verdict(part)
        ]
        return Topic(
            row=self._places[id(cluster)],
            label=next((row.name for row in rows.values()), cluster.label),
            size=size,
            saved_share=cluster.saved_share,
            is_new=cluster.is_new,
            parts=sorted(parts, key=lambda part: -part[1])[:PARTS],
            means={found.field: row.mean for found, row in rows.items() if row.mean is not None},
            low_share=rating.share(cluster.documents) if rating and self.is_low(cluster) else None,
            trend=self._trend(cluster),
            excesses=[each for found, row in rows.items() for each in self._excess(found, row)],
            examples=list(islice(self._examples(cluster), examples)),
        )

    def _row(self, breakdown: Breakdown, cluster: Cluster) -> Row:
        return self._rows[breakdown][self._places[id(cluster)]]

    def _trend(self, cluster: Cluster) -> Trend | None:
        if self.dates and (row := self._row(self.dates, cluster)).trend in ("rising", "falling"):
            return Trend(str(row.trend), row.earlier or 0, row.later or 0)
        return None

    def _excess(self, found: Breakdown, row: Row) -> Iterator[Excess]:
        is_told = found.period or (self.rating and self.rating.field == found.field)
        if not is_told and (marked := [x for x in range(found.split.proper) if row.marks[x] > 0]):
            x = max(marked, key=row.counts.__getitem__)
            of_all = found.totals[x] / found.split.count
            yield Excess(found.field, found.values[x], row.shares[x], of_all)

    def _examples(self, cluster: Cluster) -> Iterator[Example]:
        documents, rating, among = self._result.documents, self.rating, cluster.documents
        if rating and self.is_low(cluster):
            among = list(compress(among, rating.is_low[among]))
        for at, text, *_ in self._reading.quotes(cluster, tuple(among)):
            given = rating.numbers.item(at) if rating else math.nan
            name = record_name(documents, at)
            yield Example(text, name, documents[at].id, None if math.isnan(given) else given)

"""What a clustering returns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from lingo.clustering.breakdown.split import Split, split
from lingo.clustering.breakdown.table import Breakdown
from lingo.clustering.cluster import Cluster
from lingo.clustering.editing.editable import Editable
from lingo.clustering.outline import branches, outline
from lingo.documents import Document, Span
from lingo.errors import InputError

if TYPE_CHECKING:
    from lingo.saved import Topics

__all__ = ["Cluster", "Result"]


@dataclass(frozen=True, repr=False)
class Result(Editable):
    """Clusters, with the documents that they were found in."""

    notes: tuple[str, ...] = field(default=(), compare=False)
    """Remarks on this run, for the user to read."""
    splits: tuple[Split, ...] = field(default=(), compare=False)
    """What `by` has added."""

    @cached_property
    def other(self) -> list[int]:
        """The positions of the documents that are in no cluster."""
        placed = set(chain.from_iterable(cluster.documents for cluster in self.clusters))
        return [position for position in range(len(self.documents)) if position not in placed]

    @property
    def has_themes(self) -> bool:
        return any(cluster.is_theme for cluster in self.clusters)

    @property
    def other_saved_share(self) -> float | None:
        """What the saved topics left over when they were saved; None if none were compared."""
        shares = [share for cluster in self.clusters for share in cluster.saved.values()]
        return max(1 - sum(shares), 0) if shares else None

    @property
    def documents(self) -> Sequence[Document]:
        return self.origin.documents

    @property
    def duplicates(self) -> list[list[int]]:
        """The positions of the records of each work that has several."""
        return [list(group) for group in self.origin.works.groups]

    @property
    def query(self) -> str | None:
        return self.origin.query

    @property
    def languages(self) -> dict[str, int]:
        """The number of documents in each language, commonest first."""
        return dict(sorted(Counter(self.origin.languages).items(), key=lambda c: (-c[1], c[0])))

    def spans(self, cluster: Cluster, position: int) -> list[Span]:
        """Where the words that tie a document to `cluster` stand in its original text.

        They are the label's words or, if it has none, the most telling ones that it shares.
        """
        if not 0 <= position < len(self.documents):
            raise InputError(f"There is no document at position {position}.")
        return self.origin.spans(cluster, self.documents[position], self.origin.languages[position])

    def highlighter(self, cluster: Cluster) -> Callable[[Document], list[Span]]:
        """`spans` for excerpts of a cluster's documents, read in its commonest language."""
        counts = Counter(self.origin.languages[p] for p in cluster.documents) or self.languages
        return partial(self.origin.spans, cluster, language=max(counts, key=counts.__getitem__))

    def breakdown(
        self, field: str, *, period: str | None = None, date_order: str | None = None
    ) -> Breakdown:
        """Each cluster against the values of a field, or against the periods of a date.

        `period` is day, week, month, quarter or year; `date_order` is dmy, mdy or ymd.
        """
        return self.by(field, period=period, date_order=date_order).breakdowns[-1]

    def by(self, field: str, *, period: str | None = None, date_order: str | None = None) -> Result:
        """This result with a further `breakdown`, which `to_dict` and the writers include."""
        found = split(self.documents, field, period=period, date_order=date_order)
        return replace(self, splits=(*self.splits, found))

    @cached_property
    def breakdowns(self) -> list[Breakdown]:
        repeats = self.origin.works.firsts()
        return [Breakdown(found, self.clusters, self.other, repeats) for found in self.splits]

    def to_dict(self) -> dict[str, Any]:
        breakdowns = [breakdown.to_dict() for breakdown in self.breakdowns]
        return {
            "query": self.query,
            "languages": self.languages,
            "clusters": [cluster.to_dict() for cluster in self.clusters],
            "other": list(self.other),
            **({"breakdowns": breakdowns} if breakdowns else {}),
            **({"duplicates": self.duplicates} if self.origin.works.groups else {}),
        }

    def to_frame(self, library: str | None = None) -> Any:
        """A row for each document, with its best cluster, subcluster and score.

        `library` is 'pandas' or 'polars'; by default, that of the input. A pandas index is kept.
        """
        from lingo.clustering.frames import to_frame

        return to_frame(self, library)

    def topics(self) -> Topics:
        """The topics and themes, into which new documents can be sorted."""
        from lingo.saved.building import topics_of

        return topics_of(self)

    def __repr__(self) -> str:
        lines = [f"<Result: {len(self.documents)} documents in {len(self.clusters)} clusters"]
        topics = [replace(cluster, subclusters=cluster.topics) for cluster in self.clusters]
        for line in outline(topics, len(self.documents)):
            lines += [f"  {line.text}", *branches(line.below, "  ")]
        return "\n".join([*lines, f"  Other topics ({len(self.other)})>"])

    def _repr_html_(self) -> str:
        from lingo.report.report import notebook_html

        return notebook_html(self)

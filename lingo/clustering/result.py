"""What a clustering returns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import chain
from typing import TYPE_CHECKING, Any

from lingo.clustering.cluster import Cluster
from lingo.clustering.origin import Origin
from lingo.documents import Document, Span
from lingo.errors import InputError

if TYPE_CHECKING:
    from lingo.saved import Topics

__all__ = ["Cluster", "Result"]


@dataclass(frozen=True, repr=False)
class Result:
    """Clusters, best first, with the documents that they were found in."""

    clusters: list[Cluster]
    origin: Origin = field(compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)
    """Remarks on this run, for the user to read."""

    @cached_property
    def other(self) -> list[int]:
        """The positions of the documents that are in no cluster."""
        placed = set(chain.from_iterable(cluster.documents for cluster in self.clusters))
        return [position for position in range(len(self.documents)) if position not in placed]

    @property
    def documents(self) -> Sequence[Document]:
        return self.origin.documents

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
        [(language, _)] = Counter(self.origin.languages[p] for p in cluster.documents).most_common(
            1
        )
        return partial(self.origin.spans, cluster, language=language)

    def to_dict(self) -> dict[str, Any]:
        return {
            "query": self.query,
            "languages": self.languages,
            "clusters": [cluster.to_dict() for cluster in self.clusters],
            "other": list(self.other),
        }

    def to_frame(self, library: str | None = None) -> Any:
        """A row for each document, with its best cluster, subcluster and score.

        `library` is 'pandas' or 'polars'; by default, that of the input. A pandas index is kept.
        """
        from lingo.clustering.frames import to_frame

        return to_frame(self, library)

    def topics(self) -> Topics:
        """The top-level clusters as topics, into which new documents can be sorted."""
        from lingo.saved.building import topics_of

        return topics_of(self)

    def __repr__(self) -> str:
        lines = [f"<Result: {len(self.documents)} documents in {len(self.clusters)} clusters"]
        lines += [f"  {cluster.label} ({len(cluster.documents)})" for cluster in self.clusters]
        return "\n".join([*lines, f"  Other topics ({len(self.other)})>"])

    def _repr_html_(self) -> str:
        from lingo.report.report import notebook_html

        return notebook_html(self)

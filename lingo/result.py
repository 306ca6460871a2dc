"""What a clustering returns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from lingo.documents import Document


class Span(NamedTuple):
    """A match in a document: `getattr(document, field)[start:end]`."""

    field: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Cluster:
    """A group of documents under one label."""

    label: str
    documents: list[int]
    """Positions in the input, best match first."""
    score: float
    document_scores: list[float]
    """How well each of `documents` matches, from 0 to 1."""
    alternatives: list[str] = field(default_factory=list)
    """Other labels that would fit, best first."""
    subclusters: list["Cluster"] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "alternatives": list(self.alternatives),
            "score": self.score,
            "documents": list(self.documents),
            "document_scores": list(self.document_scores),
            "subclusters": [cluster.to_dict() for cluster in self.subclusters],
        }

    def __repr__(self) -> str:
        return f"<Cluster {self.label!r}: {len(self.documents)} documents>"


@dataclass(frozen=True)
class Result:
    """Clusters, best first, and the positions of the documents that fit none."""

    clusters: list[Cluster]
    other: list[int]
    documents: Sequence[Document] = field(compare=False)
    query: str | None = None
    languages: Mapping[str, int] = field(default_factory=dict)
    """The number of documents in each language, commonest first."""

    def spans(self, cluster: Cluster, position: int) -> list[Span]:
        """Where the words that tie a document to `cluster` stand in its original text."""
        return self.highlighter(cluster)(self.documents[position])

    def highlighter(self, cluster: Cluster) -> Callable[[Document], list[Span]]:
        words = cluster.label.lower().split()
        return lambda d: sorted(
            Span(f, i, i + len(w))
            for f in ("title", "text")
            for w in words
            if (i := getattr(d, f).lower().find(w)) >= 0
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "query": self.query,
            "languages": dict(self.languages),
            "clusters": [cluster.to_dict() for cluster in self.clusters],
            "other": list(self.other),
        }

    def __repr__(self) -> str:
        lines = [f"<Result: {len(self.documents)} documents in {len(self.clusters)} clusters"]
        lines += [f"  {cluster.label} ({len(cluster.documents)})" for cluster in self.clusters]
        return "\n".join([*lines, f"  Other topics ({len(self.other)})>"])

"""One cluster of a result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, Self

from lingo.clusters.reference import Reference


class Branch(Protocol):
    """A cluster, or what stands for one in a table or a file."""

    @property
    def topics(self) -> Sequence[Self]: ...


@dataclass(frozen=True, slots=True, repr=False)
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
    subclusters: list[Cluster] = field(default_factory=list)
    phrases: list[str] = field(default_factory=list)
    """The one to three phrases that `label` joins with ", "."""
    typed: bool = False
    """A person gave the label."""
    saved: dict[str, float] = field(default_factory=dict)
    """The saved topics that it stands for, each with its share of the documents when saved."""
    is_new: bool = False
    """It was found among the documents that fit no saved topic."""
    is_theme: bool = False
    """It is a folder of topics, which are its subclusters. Only a top-level cluster can be."""
    origin: Reference | None = field(default=None, compare=False)
    """What it was before any edit. Only the clusters of an edited result have it."""

    def __post_init__(self) -> None:
        if not self.phrases:
            object.__setattr__(self, "phrases", [self.label])

    @property
    def topics(self) -> list[Cluster]:
        """A theme's subclusters. A topic has none: its own are subtopics."""
        return self.subclusters if self.is_theme else []

    @property
    def saved_share(self) -> float | None:
        return sum(self.saved.values()) if self.saved else None

    def to_dict(self, positions: Sequence[int] = ()) -> dict[str, Any]:
        """`positions`, if any, has the one to show for each document."""
        documents = map(positions.__getitem__, self.documents) if positions else self.documents
        compared = {"saved_share": self.saved_share, "is_new": self.is_new}
        return {
            "label": self.label,
            "is_theme": self.is_theme,
            "phrases": list(self.phrases),
            "alternatives": list(self.alternatives),
            "score": self.score,
            "documents": list(documents),
            "document_scores": list(self.document_scores),
            "subclusters": [cluster.to_dict(positions) for cluster in self.subclusters],
            **({"typed": True} if self.typed else {}),
            **(compared if self.saved or self.is_new else {}),
        }

    def __hash__(self) -> int:
        return hash((self.label, self.score))

    def __repr__(self) -> str:
        kind = "a theme of " if self.is_theme else ""
        return f"<Cluster {self.label!r}: {kind}{len(self.documents)} documents>"

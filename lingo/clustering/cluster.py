"""One cluster of a result."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any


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

    def __post_init__(self) -> None:
        if not self.phrases:
            object.__setattr__(self, "phrases", [self.label])

    def to_dict(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "phrases": list(self.phrases),
            "alternatives": list(self.alternatives),
            "score": self.score,
            "documents": list(self.documents),
            "document_scores": list(self.document_scores),
            "subclusters": [cluster.to_dict() for cluster in self.subclusters],
        }

    def __hash__(self) -> int:
        return hash((self.label, self.score))

    def __repr__(self) -> str:
        return f"<Cluster {self.label!r}: {len(self.documents)} documents>"

"""How well categories were learnt from their examples."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Confusion:
    label: str
    taken_for: str
    count: int


@dataclass(frozen=True)
class Doubt:
    """A document whose own label looks wrong."""

    position: int
    label: str
    suggested: str
    score: float


@dataclass(frozen=True)
class Check:
    """Each example was sorted as if it had no label."""

    examples: int
    accuracy: float
    confusions: list[Confusion]
    """The commonest first."""
    doubts: list[Doubt]
    """The surest first."""

    def __str__(self) -> str:
        return f"Cross-validated accuracy: {self.accuracy:.0%}, on {self.examples:,} examples."

    def among(self, members: Mapping[str, Container[int]]) -> Self:
        """Without the doubts that an edit has outdated. `members` are by label."""
        kept = (d for d in self.doubts if d.position in members.get(d.label, ()))
        return replace(self, doubts=[doubt for doubt in kept if doubt.suggested in members])

    def renumbered(self, new: Callable[[int], int]) -> Self:
        return replace(self, doubts=[replace(d, position=new(d.position)) for d in self.doubts])

"""How well categories were learnt from their examples."""

from dataclasses import dataclass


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

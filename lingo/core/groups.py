"""What the algorithms are asked for, and what they give."""

from collections.abc import Callable
from typing import NamedTuple

from lingo.core.corpus import Floats, Ints
from lingo.core.phrases import Phrase

FEWEST_TOPICS, MOST_NAMES = 2, 3
"""In a theme, and in its label."""

Allows = Callable[[Phrase], bool] | None
"""Whether a phrase may be in a label; None if every phrase may."""

Progress = Callable[[str, float], None]
"""Told the name of a stage and the share of the work done, from 0 to 1."""


class Cut(NamedTuple):
    """How many groups there are, and how large."""

    granularity: float
    max_count: int | None
    min_size: int
    depth: int
    overlap: bool


class Wording(NamedTuple):
    """What labels look like."""

    max_words: int
    alternatives: int
    allows: Allows


class Group(NamedTuple):
    phrases: list[Phrase]
    """Those of its label; none if all are banned, or until a theme has those of its topics."""
    alternatives: list[Phrase]
    score: float
    documents: Ints
    """Documents of the corpus, best match first."""
    matches: Floats
    children: list["Group"]
    is_theme: bool = False

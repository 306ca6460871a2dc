"""The output of the algorithms."""

from collections.abc import Callable
from typing import NamedTuple

from lingo.core.corpus import Floats, Ints

Progress = Callable[[str, float], None]
"""Told the name of a stage and the share of the work done, from 0 to 1."""


class Group(NamedTuple):
    labels: list[int]
    """Phrases, best first."""
    score: float
    documents: Ints
    """Documents of the corpus, best match first."""
    matches: Floats
    children: list["Group"]

"""The output of the algorithms."""

from collections.abc import Callable
from typing import NamedTuple

from lingo.core.corpus import Floats, Ints
from lingo.core.phrases import Phrase

Allows = Callable[[Phrase], bool]
"""Whether a phrase may be a label."""

Progress = Callable[[str, float], None]
"""Told the name of a stage and the share of the work done, from 0 to 1."""


def anything(phrase: Phrase) -> bool:
    return True


class Group(NamedTuple):
    labels: list[Phrase]
    """Best first."""
    score: float
    documents: Ints
    """Documents of the corpus, best match first."""
    matches: Floats
    children: list["Group"]

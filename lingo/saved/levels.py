"""Both levels, of clusters or of saved topics, under one numbering."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from lingo.clusters.cluster import Branch, Cluster
from lingo.clusters.placement import places
from lingo.core.corpus import Floats, Ints

TOP = -1
"""The parent of what is in no theme."""


T = TypeVar("T", bound=Branch)


class Levels(NamedTuple, Generic[T]):
    every: list[T]
    """The top level, which so keeps its numbers, and then the topics of its themes."""
    parents: list[int]
    """For each, the number of its theme, or TOP."""

    def by_parent(self, numbers: Iterable[int]) -> dict[int, list[int]]:
        siblings: dict[int, list[int]] = {}
        for number in numbers:
            siblings.setdefault(self.parents[number], []).append(number)
        return siblings


def levels_of(top: Sequence[T]) -> Levels[T]:
    parents = [number for number, theme in enumerate(top) for _ in theme.topics]
    return Levels([*top, *(t for theme in top for t in theme.topics)], [TOP] * len(top) + parents)


def homes_among(levels: Levels[Cluster], numbers: Iterable[int], count: int) -> tuple[Ints, Floats]:
    """Of these clusters, each document's best at the top level and in that theme; its score.

    The homes are a row for each level, with -1 for none.
    """
    siblings, every = levels.by_parent(numbers), levels.every
    known = {id(every[n]): n for own in siblings.values() for n in own}
    tops = []
    for number in siblings.get(TOP, ()):
        tops.append(
            replace(every[number], subclusters=[every[n] for n in siblings.get(number, ())])
        )
        known[id(tops[-1])] = number
    found = places(tops, count)
    homes = [[known[id(p.path[x])] if p.path[x:] else -1 for p in found] for x in (0, 1)]
    return np.array(homes, int), np.array([place.score for place in found])

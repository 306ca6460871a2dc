"""The one tree of a collection. Settings only choose where it is cut."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lingo.core.arrays import firsts
from lingo.core.corpus import Floats, Ints
from lingo.core.membership import Members
from lingo.core.merging import Merges

Branch = tuple[int, int]
"""A range of leaves."""


@dataclass(frozen=True)
class Tree:
    members: Members
    """Leaf by leaf."""
    bounds: list[int]
    """Where each leaf's members start, and where the last one's end."""
    steps: list[int]
    """For each leaf, how late it was joined to the one before."""
    topic_count: int

    @property
    def root(self) -> Branch:
        return 0, len(self.steps)

    def split(self, branch: Branch, count: int) -> list[Branch]:
        """At most `count` parts of a branch, by undoing its last joins."""
        first, end = branch
        latest = sorted(range(first + 1, end), key=self.steps.__getitem__, reverse=True)
        return list(pairwise([first, *sorted(latest[: count - 1]), end]))

    def members_of(self, branch: Branch, overlap: bool) -> tuple[Ints, Floats]:
        """A branch's documents, best match first, with their matches."""
        part, members = slice(self.bounds[branch[0]], self.bounds[branch[1]]), self.members
        documents, matches = members.documents[part], members.matches[part]
        order = np.lexsort((documents, -matches))
        if not overlap:
            order = order[~members.guests[part][order]]
        elif members.guests[part].any():  # a document can be in two topics of one branch
            order = order[np.sort(np.unique(documents[order], return_index=True)[1])]
        return documents[order], matches[order]


def plant(members: Members, merges: Merges, least: float) -> Tree | None:
    """Seeds with `least` members are the leaves; any other gives its members to the closest."""
    topics, count = merges.topics, len(merges.order)
    sizes = np.bincount(members.seeds, ~members.guests, count)
    siblings = topics[:, None] == topics
    viable = (sizes >= least) | ((siblings * sizes).argmax(axis=1) == np.arange(count))
    closest = np.where(siblings & viable, merges.lifts, -1).argmax(axis=1)
    places = merges.order.argsort()[np.where(viable, np.arange(count), closest)][members.seeds]
    kept = (np.bincount(topics, sizes)[topics[members.seeds]] > 1).nonzero()[0]
    if not len(kept):
        return None
    kept = kept[places[kept].argsort(kind="stable")]
    starts = firsts(places[kept]).nonzero()[0]
    leaves = places[kept[starts]]
    steps = np.maximum.reduceat(merges.steps[: leaves[-1] + 1], np.append(0, leaves[:-1] + 1))
    return Tree(
        members.only(kept),
        [*starts.tolist(), len(kept)],
        steps.tolist(),
        int(firsts(topics[merges.order[leaves]]).sum()),
    )

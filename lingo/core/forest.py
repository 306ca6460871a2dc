"""The topics and themes of a collection."""

from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from lingo.core.affinity import Affinity, Members
from lingo.core.arrays import among, firsts
from lingo.core.blocks import by_groups
from lingo.core.candidates import MOST, SOME
from lingo.core.census import HANDFUL, Census
from lingo.core.corpus import Bools, Floats, Ints
from lingo.core.gathering import gather
from lingo.core.graph import all_links
from lingo.core.naming import Namer
from lingo.core.terms import Terms

LEAST_PARENT = 8
"""Fewer documents are read at a glance, and get no subtopics."""


class Node(NamedTuple):
    """A topic or a theme."""

    phrase: int
    """A candidate that half of a topic's members hold. A theme has -1, and so have copies."""
    members: Members
    """Best match first."""
    children: list["Node"] | None = None
    """None until they are looked for."""

    @property
    def size(self) -> int:
        return len(self.members.documents)

    @property
    def is_theme(self) -> bool:
        return self.phrase < 0 and self.size > 1


@dataclass(frozen=True)
class Grower:
    linking: Terms
    namer: Namer
    scale: float
    """What a cosine is worth as evidence in this collection."""

    def roots(self, regions: Ints, faint: Bools) -> list[Node]:
        """The `regions` that have a phrase or are not `faint`, and the topics outside them."""
        matrix, inside = self.linking.units, (regions >= 0).nonzero()[0]
        phrases = self.namer.true_phrases(inside, regions[inside])
        homes = np.full(len(regions), -1)
        inside = inside[(phrases[regions[inside]] >= 0) | ~faint[regions[inside]]]
        homes[inside] = regions[inside]

        free = (homes < 0).nonzero()[0]
        census = Census(matrix, free, np.zeros(len(free), np.intp))
        items = self.namer.founders(census)
        taken = np.zeros(matrix.shape[1] + 1, bool)
        taken[phrases] = True
        members, found = self._gather(census, free, items, ~taken[census.terms[items]])
        members = members.only(~members.guests)
        homes[free[members.documents]] = members.groups + len(phrases)
        phrases = np.concatenate([phrases, found])

        # Now that all groups are known, one that repeats another goes, and the rest may join one.
        chance = all_links(matrix) / (len(homes) + HANDFUL) ** 2
        affinity = Affinity(
            matrix, homes, phrases, np.full(len(phrases), chance), np.zeros(len(phrases), bool)
        )
        standing = affinity.distinct(affinity.sizes > 1)
        settled = np.append(standing, False)[affinity.homes]
        allowed = np.where(settled, affinity.homes == affinity.groups, affinity.fits)
        members = affinity.members(allowed & standing[affinity.groups], self.namer.copies)
        roots = []
        for node in self.divided(_nodes(members, phrases)):
            sizes = sorted(topic.size for topic in node.children or ())
            # A folder of one topic and crumbs, or of crumbs alone, only hides what is in it.
            hollow = node.phrase < 0 and sum(sizes[:-1]) < SOME * node.size
            roots += node.children or [] if hollow else [node]
        return roots

    def divided(self, nodes: list[Node]) -> list[Node]:
        """Each with its children: the topics among its own documents."""
        parents = {
            number: node.members.documents[~node.members.guests]
            for number, node in enumerate(nodes)
            if node.children is None and (node.is_theme or node.size >= LEAST_PARENT)
        }
        children = [list(node.children or ()) for node in nodes]
        if parents:
            documents = np.concatenate(list(parents.values()))
            pools = np.repeat(list(parents), list(map(len, parents.values())))
            wholes = np.array([node.phrase for node in nodes])
            found = by_groups(lambda at, _: self._within(documents[at], pools[at], wholes), pools)
            for owner, child in chain.from_iterable(found):
                if nodes[owner].is_theme or 2 < child.size < len(parents[owner]):
                    children[owner].append(child)
        return [Node(n.phrase, n.members, own) for n, own in zip(nodes, children, strict=True)]

    def _within(self, documents: Ints, pools: Ints, wholes: Ints) -> list[tuple[int, Node]]:
        """The topics in each pool of documents, after its number."""
        census = Census(self.linking.units, documents, pools)
        members, phrases = self._gather(census, documents, *self._parts(census, wholes))
        owners = pools[members.documents[firsts(members.groups)]].tolist()
        members = members._replace(documents=documents[members.documents])
        return list(zip(owners, _nodes(members, phrases), strict=True))

    def _parts(self, census: Census, wholes: Ints) -> tuple[Ints, Floats]:
        """The items that could make a child, with weights; `wholes` has the groups' phrases."""
        items = self.namer.founders(census)
        _, holders = self.namer.variants(census, items)
        terms, groups = census.terms[items], census.groups[items]
        sizes, stated = census.sizes[groups], self.namer.stated[terms]
        # What most members hold names the whole topic, unless it is what they say of it.
        part = holders <= np.where(stated, MOST, 1 / 2) * sizes
        # A topic has its name already, and gains only from large parts and from complaints.
        in_topic = np.where(stated, 2, holders**2 >= sizes) * (terms != wholes[groups]) * part
        return items, np.where(wholes[groups] < 0, ~among(terms, np.sort(wholes)), in_topic)

    def _gather(
        self, census: Census, documents: Ints, items: Ints, weights: Floats
    ) -> tuple[Members, Ints]:
        fitness, namer = np.zeros(len(census.terms)), self.namer
        fitness[items] = weights * namer.fitness[census.terms[items]] * self.scale
        stated = namer.stated.take(census.terms, mode="clip")
        own = self.linking.own[census.terms]
        return gather(census, fitness, own, stated, namer.copies[documents])


def _nodes(members: Members, phrases: Ints) -> list[Node]:
    bounds = members.groups.searchsorted(np.arange(len(phrases) + 1)).tolist()
    return [
        Node(phrase, members.only(slice(start, end)))
        for phrase, (start, end) in zip(phrases.tolist(), pairwise(bounds), strict=True)
        if end > start
    ]

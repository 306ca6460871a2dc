"""Who belongs to each topic, and how well."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import row_entries
from lingo.core.corpus import Floats, Ints
from lingo.core.graph import Partition
from lingo.core.terms import Terms

WEAK_MATCH = 0.025
WEAK_SHARE = 0.23
"""A member leaves if its cosine with the others is below the first, or this share of the usual."""
COINCIDENCE = 0.3
"""Among a hundred documents, a few will share a word by chance. A group needs this usual cosine
over the square root of its size, and less in a smaller collection."""
SECOND_TOPIC = 0.85
GUEST_MATCH = 0.6
"""A document that holds another topic's label joins it, given the first share of its own match
and the second of that topic's usual one."""
MOST_OUTSIDERS = 0.6
"""A label that more outsiders hold, as a share of its topic's size, invites nobody."""


class Members(NamedTuple):
    documents: Ints
    matches: Floats
    """Cosines with the topic's centroid, falling."""


class Membership:
    def __init__(self, terms: Terms, partition: Partition) -> None:
        self._terms, self._partition = terms, partition
        graph, groups = partition.graph, partition.groups
        shared = np.sqrt(np.bincount(terms.rows, terms.matrix.data**2, graph.size))
        self._scales = shared / (terms.lengths * np.sqrt(graph.squares) + 1e-30)
        self._lengths = np.sqrt(partition.squares + 1e-30)
        links, scales = partition.own_links(), self._scales / self._lengths[groups]
        support = links * scales
        self._usual = np.bincount(groups, support, partition.count + 1) / np.maximum(
            partition.sizes, 1
        )
        firm = support >= np.maximum(WEAK_SHARE * self._usual, WEAK_MATCH)[groups]
        real = self._usual * partition.sizes**0.5 >= COINCIDENCE * min(graph.size / 100, 1)
        firm &= (groups < partition.count) & real[groups]
        self._homes = np.where(firm, groups, partition.count)
        self._matches = (links + graph.squares) * scales
        self._support = support * firm

    def own_members(self) -> list[Ints]:
        order = self._homes.argsort(kind="stable")
        return [order[part] for part in self._parts(self._homes[order])]

    def members(self, labels: list[int]) -> list[Members]:
        """Each topic's members, with guests where the column of its label is given, not -1."""
        own = np.arange(len(self._homes)), self._homes, self._matches
        documents, groups, matches = map(
            np.concatenate, zip(own, self._guests(labels), strict=True)
        )
        order = np.lexsort((-matches.round(5), groups))
        documents, matches = documents[order], np.minimum(matches[order], 1)
        return [Members(documents[part], matches[part]) for part in self._parts(groups[order])]

    def _parts(self, groups: Ints) -> list[slice]:
        bounds = groups.searchsorted(np.arange(self._partition.count + 1)).tolist()
        return [slice(start, end) for start, end in pairwise(bounds)]

    def _guests(self, labels: list[int]) -> tuple[Ints, Ints, Floats]:
        terms, partition = self._terms, self._partition
        labelled = np.full(partition.graph.width + 1, -1)
        labelled[labels] = np.arange(len(labels))
        groups = labelled[terms.columns]
        entries = ((groups >= 0) & (groups != partition.groups[terms.rows])).nonzero()[0]
        documents, groups = terms.rows[entries], groups[entries]
        native = np.bincount(groups, minlength=len(labels)) < MOST_OUTSIDERS * partition.sizes[:-1]
        documents, groups = documents[native[groups]], groups[native[groups]]
        entries, widths = row_entries(terms.matrix.indptr, documents)
        owners = np.arange(len(groups)).repeat(widths)
        weights = partition.centroids[terms.columns[entries], groups[owners]]
        links = np.bincount(owners, partition.graph.values[entries] * weights, len(groups))
        matches = links * self._scales[documents] / self._lengths[groups]
        needed = np.maximum(
            SECOND_TOPIC * self._support[documents], GUEST_MATCH * self._usual[groups]
        )
        return documents[matches >= needed], groups[matches >= needed], matches[matches >= needed]

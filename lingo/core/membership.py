"""Who belongs to each topic, and how well."""

from typing import NamedTuple

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.corpus import Floats, Ints
from lingo.core.graph import Partition
from lingo.core.terms import Terms

WEAK_SHARE = 0.2
WEAK_MATCH = 0.025
"""A member leaves if its cosine with the others is below this, or that share of the usual."""
SECOND_TOPIC = 0.7
"""A document that holds another topic's label joins it, with this share of its own match."""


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
        self._usual = np.bincount(groups, support, len(self._lengths)) / np.maximum(partition.sizes, 1)
        firm = support >= np.maximum(WEAK_SHARE * self._usual, WEAK_MATCH)[groups]
        self._homes = np.where(firm, groups, partition.count)
        self._matches = (links + graph.squares) * scales * (self._homes < partition.count)
        self._support = support * (self._homes < partition.count)

    def members(self, labels: Ints | None = None) -> list[Members]:
        """Each topic's members. Given the column of each one's label (or -1), they may overlap."""
        documents, groups, matches = np.arange(len(self._homes)), self._homes, self._matches
        if labels is not None:
            columns = zip((documents, groups, matches), self._guests(labels), strict=True)
            documents, groups, matches = map(np.concatenate, columns)
        matches = np.minimum(matches, 1)
        order = np.lexsort((-matches.round(5), groups))
        bounds = groups[order].searchsorted(np.arange(self._partition.count + 1)).tolist()
        documents, matches = documents[order], matches[order]
        return [Members(documents[a:b], matches[a:b]) for a, b in zip(bounds, bounds[1:], strict=False)]

    def _guests(self, labels: Ints) -> tuple[Ints, Ints, Floats]:
        terms, partition = self._terms, self._partition
        labelled = np.full(partition.graph.width + 1, -1)
        labelled[labels] = np.arange(len(labels))
        groups = labelled[terms.columns]
        entries = ((groups >= 0) & (groups != partition.groups[terms.rows])).nonzero()[0]
        documents, groups, bounds = terms.rows[entries], groups[entries], terms.matrix.indptr
        widths = bounds[documents + 1] - bounds[documents]
        entries, owners = ranges(bounds[documents], widths), np.arange(len(groups)).repeat(widths)
        products = partition.graph.values[entries] * partition.centroids[terms.columns[entries], groups[owners]]
        matches = np.bincount(owners, products, len(groups)) * self._scales[documents] / self._lengths[groups]
        joins = matches >= SECOND_TOPIC * np.maximum(self._support[documents], self._usual[groups] * U2)
        return documents[joins], groups[joins], matches[joins]

U2 = 0.8

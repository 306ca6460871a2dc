"""Who belongs to each topic, and how well."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import softmax
from lingo.core.corpus import Bools, Floats, Ints
from lingo.core.graph import Graph, row_squares
from lingo.core.merging import Merges

MOVES = 3
PULL = 20.0
"""How much a document's links count against its shares so far, which keep it steady."""
MARGIN = 0.2
"""What links to a topic must exceed those between topics by, as a share of the resolution. Without
it, large topics swallow small ones."""
SMALLEST = 0.2
"""Times the square root of the number of documents: smaller topics are chance, and dissolve."""
SECOND_TOPIC = 0.85
"""A document that holds another topic's phrase is in both, given this share of its own links."""


class Members(NamedTuple):
    """Parallel arrays with one item for each place of a document in the tree."""

    documents: Ints
    seeds: Ints
    matches: Floats
    """Cosines with the topic's centroid."""
    support: Floats
    """The same, leaving out the document's own part in the centroid."""
    guests: Bools

    def only(self, rows: Ints | Bools) -> "Members":
        return Members._make(column[rows] for column in self)

    def firm(self, topics_of_seeds: Ints, weak_match: float) -> "Members":
        topics = topics_of_seeds[self.seeds]
        usual = np.bincount(topics, self.support) / np.maximum(np.bincount(topics), 1)
        return self.only(self.support >= weak_match * usual[topics])


class Topics:
    """Centroids that the documents' words have settled, starting from their shares in the seeds."""

    _centroids: Floats
    _volumes: Floats

    def __init__(self, graph: Graph, shares: Floats, seeds: Floats, merges: Merges) -> None:
        """`seeds` has the centroid of each column of `shares`."""
        self._seeds = seeds / _lengths(seeds)
        self._has_seed = np.arange(merges.topics.max() + 1)[:, None] == merges.topics
        self.first_seeds = self._has_seed.argmax(axis=1)
        self.least = max(2, SMALLEST * graph.size**0.5)
        self.shares = shares @ self._has_seed.T.astype(np.float32)
        links = self._settle(graph, merges.resolution)
        for _ in range(MOVES):
            self.shares = self._choices(links, self.shares, graph.squares)
            links = self._settle(graph, merges.resolution)

    def members(
        self, rows: sparse.csr_array, shared: Floats, holds: Bools, shares: Floats | None
    ) -> Members:
        """Places documents, with their `shares` if they made the centroids.

        `holds` says which hold each topic's main phrase; `shared`, how much of each `rows` has.
        """
        shares = np.zeros(holds.shape, np.float32) if shares is None else shares
        squares, products = row_squares(rows), rows @ self._centroids
        links = products - squares[:, None] * shares
        choices = self._choices(links, shares, squares)
        homes, everyone = choices.argmax(axis=1), np.arange(len(links))
        joins = holds & (links >= SECOND_TOPIC * links[everyone, homes, None])
        joins[everyone, homes] = True
        documents, topics = chosen = (joins & (choices > 0)).nonzero()
        guests = topics != homes[documents]
        nearest = ((rows @ self._seeds + 1e-9) * self._has_seed[homes]).argmax(axis=1)
        seeds = np.where(guests, self.first_seeds[topics], nearest[documents])
        scales = (shared / np.sqrt(squares + 1e-30))[documents] / self._lengths[topics]
        return Members(
            documents,
            seeds,
            np.minimum(products[chosen] * scales, 1),
            links[chosen] * scales,
            guests,
        )

    def _settle(self, graph: Graph, resolution: float) -> Floats:
        """Takes the topics from the present shares, and gives each document's links to them."""
        shares = self.shares
        self._centroids, self._volumes = graph.transposed @ shares, graph.degrees @ shares
        self._lengths = _lengths(self._centroids)
        links, total = graph.links(shares, self._centroids), float(self._volumes.sum()) + 1e-15
        apart = 1 - float(self._volumes @ self._volumes) / total**2
        between = (1 - float(np.vdot(links, shares)) / total) / max(apart, 1e-3)
        self._chance = (between + MARGIN * resolution) / total
        sizes = np.bincount(shares.argmax(axis=1), graph.degrees > 0, len(self._volumes))
        self._open = sizes >= self.least
        return links

    def _choices(self, links: Floats, shares: Floats, squares: Floats) -> Floats:
        """Shares that grow where a document's links most exceed chance."""
        possible = (links > 1e-4 * squares[:, None]) & self._open  # above the error of rounding
        degrees = np.maximum(links.sum(axis=1, keepdims=True), 1e-12)
        scores = np.log(shares + 1e-12)
        scores += links * (PULL / degrees)
        scores += shares * (PULL * self._chance * degrees)  # a document is no rival of itself
        scores -= PULL * self._chance * self._volumes
        return softmax(scores, possible)


def _lengths(columns: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("ij,ij->j", columns, columns) + 1e-30)
    return lengths

"""Who belongs to each topic, and how well."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import softmax
from lingo.core.corpus import Bools, Floats, Ints
from lingo.core.graph import Graph, row_squares

MOVES = 4
PULL = 20.0
"""How much a document's links count against its shares so far."""
DOUBT = 0.01
"""The share that every topic keeps in a document, so that links can still win it."""
MARGIN = 0.2
"""What links to a topic must exceed those between topics by, as a share of the resolution."""
SMALLEST = 0.2
"""Times the square root of the number of documents: smaller topics are chance, and dissolve."""
SECOND_TOPIC = 0.85
"""A document that holds another topic's phrase is in both, given this share of its own match."""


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


class Topics:
    """Centroids that the documents' words have settled, starting from their shares in the seeds."""

    _centroids: Floats
    _volumes: Floats

    def __init__(self, graph: Graph, shares: Floats, of_seeds: Ints, resolution: float) -> None:
        self._of_seeds, self._resolution = of_seeds, resolution
        seeds = graph.transposed @ shares
        self._seeds = seeds / _lengths(seeds)
        self.least = max(2, SMALLEST * graph.size**0.5)
        shares = shares @ (of_seeds[:, None] == np.arange(of_seeds.max() + 1)).astype(np.float32)
        for move in range(MOVES):
            self._centroids, self._volumes = graph.transposed @ shares, graph.degrees @ shares
            links = graph.links(shares, self._centroids)
            parts = self._volumes / (self._volumes.sum() + 1e-30)
            inside = np.vdot(links, shares) / (self._volumes.sum() + 1e-30)
            self._between = (1 - inside) / max(1 - parts @ parts, 1e-3)
            sizes = np.bincount(shares.argmax(axis=1), shares.any(axis=1), len(parts))
            self._open = sizes >= self.least
            if move < MOVES - 1:
                shares = self._choices(links, shares, graph.squares)
        self.shares = shares

    def members(
        self, rows: sparse.csr_array, lengths: Floats, holds: Bools, shares: Floats | None
    ) -> Members:
        """Places documents, with their `shares` if they made the centroids.

        `holds` says which hold each topic's main phrase; `lengths` count their unshared words.
        """
        shares = np.zeros(holds.shape, np.float32) if shares is None else shares
        squares, products = row_squares(rows), rows @ self._centroids
        links = products - squares[:, None] * shares
        choices = self._choices(links, shares, squares)
        homes = choices.argmax(axis=1)[:, None] == np.arange(holds.shape[1])
        scales = (lengths / np.sqrt(squares + 1e-30))[:, None] / _lengths(self._centroids)
        support = links * scales
        second = holds & (links >= SECOND_TOPIC * links[homes][:, None])
        documents, topics = ((homes | second) & (choices > 0)).nonzero()
        nearness = (rows @ self._seeds)[documents]
        seeds = np.where(self._of_seeds == topics[:, None], nearness, -1).argmax(axis=1)
        chosen = documents, topics
        matches = np.minimum(products[chosen] * scales[chosen], 1)
        return Members(documents, seeds, matches, support[chosen], ~homes[chosen])

    def _choices(self, links: Floats, shares: Floats, squares: Floats) -> Floats:
        """Shares that grow where a document's links most exceed chance."""
        possible = (links > 1e-4 * squares[:, None]) & self._open  # above the error of rounding
        degrees = np.maximum(links.sum(axis=1, keepdims=True), 1e-12)
        chance = (self._between + MARGIN * self._resolution) / (self._volumes.sum() + 1e-30)
        gains = links / degrees - np.float32(chance) * (self._volumes - shares * degrees)
        scores = PULL * gains + np.log(shares + DOUBT)
        choices: Floats = softmax(np.where(possible, scores, np.float32(-1e9))) * possible
        return choices


def _lengths(columns: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("ij,ij->j", columns, columns) + 1e-30)
    return lengths

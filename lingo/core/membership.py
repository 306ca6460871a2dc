"""Who belongs to each region."""

import numpy as np
from scipy import sparse

from lingo.core.arrays import softmax
from lingo.core.blocks import by_rows
from lingo.core.corpus import Floats
from lingo.core.graph import Graph, row_squares

MOVES = 3
PULL = 20.0
"""How much a document's links count against its shares so far, which keep it steady."""
MARGIN = 0.2
"""What links to a region must exceed those between regions by, as a share of the resolution.
Without it, large regions swallow small ones."""


class Membership:
    """Centroids that the documents' words have settled, starting from their soft `shares`."""

    _centroids: Floats
    _volumes: Floats

    def __init__(self, graph: Graph, shares: Floats, resolution: float) -> None:
        self.shares = shares
        for _ in range(MOVES):
            self.shares = self._moved(graph, self._settle(graph, resolution))

    def shares_of(self, rows: sparse.csr_array) -> Floats:
        """For documents that had no part in the centroids."""
        return self._choices(rows @ self._centroids, np.zeros(1, np.float32), row_squares(rows))

    def _moved(self, graph: Graph, links: Floats) -> Floats:
        shares, squares = self.shares, graph.squares
        return by_rows(lambda at: self._choices(links[at], shares[at], squares[at]), *links.shape)

    def _settle(self, graph: Graph, resolution: float) -> Floats:
        """Takes the regions from the present shares, and gives each document's links to them."""
        shares = self.shares
        self._centroids, self._volumes = graph.centroids(shares), graph.degrees @ shares
        links, total = graph.links(shares, self._centroids), float(self._volumes.sum()) + 1e-15
        apart = 1 - float(self._volumes @ self._volumes) / total**2
        between = (1 - float(np.vdot(links, shares)) / total) / max(apart, 1e-3)
        self._chance = (between + MARGIN * resolution) / total
        return links

    def _choices(self, links: Floats, shares: Floats, squares: Floats) -> Floats:
        """Shares that grow where a document's links most exceed chance, in place of `links`."""
        possible = links > 1e-4 * squares[:, None]  # above the error of rounding
        degrees = np.maximum(np.einsum("ij->i", links)[:, None], 1e-12)
        scores = np.multiply(links, PULL / degrees, out=links)
        own = shares * (PULL * self._chance * degrees)  # a document is no rival of itself
        scores += own
        scores += np.log(np.add(shares, 1e-12, out=own), out=own)
        scores -= PULL * self._chance * self._volumes
        return softmax(scores, possible)

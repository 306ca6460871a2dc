"""The similarity of every two documents, which is never stored: it is the matrix times itself."""

from functools import cached_property

import numpy as np
from scipy import sparse

from lingo.core.blocks import by_rows, is_small, totals
from lingo.core.corpus import Floats, Ints
from lingo.core.matrices import row_widths, some_rows, transposed, with_values

LONER = 0.2
"""The share of the mean degree that each document is granted, so that the few links of a loner do
not outweigh all others."""


class Graph:
    """Documents linked by the products of their rows. No document is linked to itself."""

    def __init__(self, matrix: sparse.csr_array) -> None:
        self.matrix, self.size = matrix, matrix.shape[0]
        self.transposed = transposed(matrix)
        self.squares: Floats = row_squares(matrix)
        sums = self.transposed @ np.ones(self.size, np.float32)
        self.degrees: Floats = np.maximum(matrix @ sums - self.squares, 0)

    def with_values(self, values: Floats) -> "Graph":
        return Graph(with_values(self.matrix, values))

    def levelled(self) -> "Graph":
        """Without this, documents that resemble everything would pull all topics together."""
        scales = (self.degrees + LONER * self.degrees.mean() + 1e-9) ** -0.5
        return self.with_values(self.matrix.data * scales.repeat(row_widths(self.matrix)))

    def centroids(self, shares: Floats) -> Floats:
        """Terms by groups, to which the documents belong by their `shares`."""
        if is_small(shares.size):
            sums: Floats = self.transposed @ shares
            return sums
        terms = self._by_terms
        return by_rows(lambda at: some_rows(terms, at) @ shares, terms.shape[0], shares.shape[1])

    def links(self, shares: Floats, centroids: Floats | None = None) -> Floats:
        """Documents by groups: the links of each to the others."""
        centroids = self.centroids(shares) if centroids is None else centroids

        def of_rows(rows: slice) -> Floats:
            links: Floats = some_rows(self.matrix, rows) @ centroids
            links -= self.squares[rows, None] * shares[rows]
            return links

        return by_rows(of_rows, *shares.shape)

    @cached_property
    def _by_terms(self) -> sparse.csr_array:
        return self.transposed.tocsr()


def row_squares(matrix: sparse.csr_array) -> Floats:
    squares: Floats = with_values(matrix, matrix.data**2) @ np.ones(matrix.shape[1], np.float32)
    return squares


def pair_sums(columns: Ints, values: Floats, count: int = 0) -> Floats:
    """For each column, the sum of the products of its entries with one another."""
    return np.bincount(columns, values, count) ** 2 - np.bincount(columns, values**2, count)


def all_links(matrix: sparse.csr_array) -> float:
    """The sum of the products of every two rows."""
    sums = totals(matrix.indices, matrix.data, matrix.shape[1])
    return float(sums @ sums - np.einsum("i,i", matrix.data, matrix.data, dtype=float))


def unit_length(rows: sparse.csr_array) -> sparse.csr_array:
    """Scales the rows in place."""
    lengths = np.sqrt(rows.power(2).sum(axis=1))
    rows.data /= np.maximum(lengths, 1e-12).repeat(row_widths(rows))
    return rows

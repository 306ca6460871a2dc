"""The similarity of every two documents, which is never stored: it is the matrix times itself."""

from functools import cached_property

import numpy as np
from scipy import sparse

from lingo.core.blocks import CELLS, by_rows, by_runs, totals
from lingo.core.corpus import Bools, Floats, Ints

LONER = 0.2
"""The share of the mean degree that each document is granted, so that the few links of a loner do
not outweigh all others."""

_EMPTY = sparse.csr_array((0, 0), dtype=np.float32)
_EMPTY_TRANSPOSED = _EMPTY.T


class Graph:
    """Documents linked by the products of their rows. No document is linked to itself."""

    def __init__(self, matrix: sparse.csr_array) -> None:
        self.matrix, self.size = matrix, matrix.shape[0]
        entries = {"data": matrix.data, "indices": matrix.indices, "indptr": matrix.indptr}
        self.transposed = _unchecked(_EMPTY_TRANSPOSED, **entries, _shape=matrix.shape[::-1])
        self.squares: Floats = row_squares(matrix)

    @cached_property
    def degrees(self) -> Floats:
        sums = self.transposed @ np.ones(self.size, np.float32)
        degrees: Floats = np.maximum(self.matrix @ sums - self.squares, 0)
        return degrees

    def with_values(self, values: Floats) -> "Graph":
        return Graph(with_values(self.matrix, values))

    def levelled(self) -> "Graph":
        """Without this, documents that resemble everything would pull all topics together."""
        scales = (self.degrees + LONER * self.degrees.mean() + 1e-9) ** -0.5
        return self.with_values(self.matrix.data * scales.repeat(np.diff(self.matrix.indptr)))

    def centroids(self, shares: Floats) -> Floats:
        """Terms by groups, to which the documents belong by their `shares`."""
        if shares.size <= 2 * CELLS:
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


def some_rows(matrix: sparse.csr_array, rows: slice) -> sparse.csr_array:
    """A view."""
    if rows.stop - rows.start == matrix.shape[0]:
        return matrix
    bounds = matrix.indptr[rows.start : rows.stop + 1]
    own, shape = slice(bounds[0], bounds[-1]), (len(bounds) - 1, matrix.shape[1])
    entries = {"data": matrix.data[own], "indices": matrix.indices[own]}
    return _unchecked(_EMPTY, **entries, indptr=bounds - bounds[0], _shape=shape)


def only_columns(matrix: sparse.csr_array, kept: Bools) -> sparse.csr_array:
    """The others stay, but empty."""

    def of_rows(rows: slice) -> tuple[Ints, Ints, Floats]:
        some = some_rows(matrix, rows)
        at = kept.take(some.indices).nonzero()[0]
        return np.diff(at.searchsorted(some.indptr)), some.indices[at], some.data[at]

    return from_rows(*by_runs(of_rows, matrix.indptr), matrix.shape[1])


def row_squares(matrix: sparse.csr_array) -> Floats:
    squares: Floats = with_values(matrix, matrix.data**2) @ np.ones(matrix.shape[1], np.float32)
    return squares


def with_values(matrix: sparse.csr_array, values: Floats) -> sparse.csr_array:
    return _unchecked(matrix, data=values)


def from_entries(
    rows: Ints, columns: Ints, values: Floats, shape: tuple[int, int]
) -> sparse.csr_array:
    """The rows must be in order."""
    bounds = rows.searchsorted(np.arange(shape[0] + 1))
    return _unchecked(_EMPTY, data=values, indices=columns, indptr=bounds, _shape=shape)


def from_rows(widths: Ints, columns: Ints, values: Floats, width: int) -> sparse.csr_array:
    """`widths` has the number of entries in each row."""
    bounds = np.zeros(len(widths) + 1, columns.dtype)
    np.cumsum(widths, out=bounds[1:])
    shape = len(widths), width
    return _unchecked(_EMPTY, data=values, indices=columns, indptr=bounds, _shape=shape)


def _unchecked(matrix: sparse.csr_array, **changes: object) -> sparse.csr_array:
    """Skips the constructor, whose checks cost a small clustering more than its products."""
    twin = object.__new__(type(matrix))
    vars(twin).update(vars(matrix), **changes)
    return twin


def entry_rows(matrix: sparse.csr_array) -> Ints:
    return np.arange(matrix.shape[0]).repeat(matrix.indptr[1:] - matrix.indptr[:-1])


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
    rows.data /= np.maximum(lengths, 1e-12).repeat(np.diff(rows.indptr))
    return rows

"""Sparse matrices without scipy's checks, which cost a small clustering more than its products.

So callers must see to it that columns are below the width, and that their type can count them all.
"""

from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse import _sparsetools as kernels

from lingo.core.blocks import by_runs
from lingo.core.corpus import Bools, Floats, Ints


def from_rows(widths: Ints, columns: Ints, values: Floats, width: int) -> sparse.csr_array:
    """`widths` has the number of entries in each row."""
    bounds = np.zeros(len(widths) + 1, columns.dtype)
    widths.cumsum(out=bounds[1:])
    return from_bounds(bounds, columns, values, width)


def from_entries(
    rows: Ints, columns: Ints, values: Floats, shape: tuple[int, int]
) -> sparse.csr_array:
    """The rows must be in order."""
    return from_bounds(rows.searchsorted(np.arange(shape[0] + 1)), columns, values, shape[1])


def from_bounds(bounds: Ints, columns: Ints, values: Floats, width: int) -> sparse.csr_array:
    return _made(_ROWS, bounds, columns, values, (len(bounds) - 1, width))


def with_values(matrix: sparse.csr_array, values: Floats) -> sparse.csr_array:
    return from_bounds(matrix.indptr, matrix.indices, values, matrix.shape[1])


def transposed(matrix: sparse.csr_array) -> sparse.csc_array:
    return _made(_COLUMNS, matrix.indptr, matrix.indices, matrix.data, matrix.shape[::-1])


def some_rows(matrix: sparse.csr_array, rows: slice) -> sparse.csr_array:
    """A view."""
    if rows.stop - rows.start == len(matrix.indptr) - 1:
        return matrix
    bounds = matrix.indptr[rows.start : rows.stop + 1]
    own = slice(bounds[0], bounds[-1])
    return from_bounds(bounds - bounds[0], matrix.indices[own], matrix.data[own], matrix.shape[1])


def only_columns(matrix: sparse.csr_array, kept: Bools) -> sparse.csr_array:
    """The others stay, but empty."""

    def of_rows(rows: slice) -> tuple[Ints, Ints, Floats]:
        some = some_rows(matrix, rows)
        at = kept.take(some.indices).nonzero()[0]
        bounds = at.searchsorted(some.indptr)
        return bounds[1:] - bounds[:-1], some.indices[at], some.data[at]

    return from_rows(*by_runs(of_rows, matrix.indptr), matrix.shape[1])


def entry_rows(matrix: sparse.csr_array) -> Ints:
    return np.arange(len(matrix.indptr) - 1).repeat(row_widths(matrix))


def row_widths(matrix: sparse.csr_array) -> Ints:
    widths: Ints = matrix.indptr[1:] - matrix.indptr[:-1]
    return widths


class _Rows(sparse.csr_array):  # type: ignore[misc]
    def __matmul__(self, other: Any) -> Any:
        if not isinstance(other, _Rows) or self._shape[1] != other._shape[0]:
            return _times(self, other, kernels.csr_matvec, kernels.csr_matvecs)
        shape = self._shape[0], other._shape[1]
        left, right = (self.indptr, self.indices), (other.indptr, other.indices)
        most, kind = kernels.csr_matmat_maxnnz(*shape, *left, *right), self.data.dtype
        bounds, columns = np.empty(shape[0] + 1, np.int64), np.empty(most, np.int64)
        values = np.empty(most, np.promote_types(kind, other.data.dtype))
        kernels.csr_matmat(*shape, *left, self.data, *right, other.data, bounds, columns, values)
        return from_bounds(bounds, columns[: bounds[-1]], values[: bounds[-1]], shape[1])


class _Columns(sparse.csc_array):  # type: ignore[misc]
    def __matmul__(self, other: Any) -> Any:
        return _times(self, other, kernels.csc_matvec, kernels.csc_matvecs)


def _times(matrix: Any, other: Any, by_vector: Any, by_table: Any) -> Any:
    height, width = matrix._shape
    if type(other) is not np.ndarray or other.ndim not in (1, 2) or len(other) != width:
        return sparse.csr_array.__matmul__(matrix, other)  # which knows all else, and the errors
    kernel, more = (by_table, other.shape[1:]) if other.ndim > 1 else (by_vector, ())
    product = np.zeros((height, *more), np.promote_types(matrix.data.dtype, other.dtype))
    entries = matrix.indptr, matrix.indices, matrix.data
    kernel(height, width, *more, *entries, other.ravel(), product.ravel())
    return product


_ROWS, _COLUMNS = _Rows((0, 0), dtype=np.float32), _Columns((0, 0), dtype=np.float32)


def _made(like: Any, bounds: Ints, places: Ints, values: Floats, shape: tuple[int, int]) -> Any:
    matrix = object.__new__(type(like))
    vars(matrix).update(vars(like), indptr=bounds, indices=places, data=values, _shape=shape)
    return matrix

"""Large work in blocks, which stay in the processor's cache and are shared among its cores.

Blocks depend on the input alone, so the result is the same on any number of cores.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import chain, pairwise
from operator import add
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from lingo.core.arrays import firsts, ordering
from lingo.core.corpus import Floats, Ints
from lingo.util.threads import on_cores

T = TypeVar("T")
Columns = TypeVar("Columns", bound=tuple[NDArray[Any], ...])

CELLS, MEMBERS = 200_000, 10_000
"""About so many numbers, or documents, make a block."""
SUMMED = 4
"""Blocks whose results are added up are so many times as large, since each result is whole."""


def by_rows(work: Callable[[slice], Floats], height: int, width: int) -> Floats:
    """A table, from the `work` that gives some of its rows in single precision."""
    if is_small(height * width):
        return work(slice(0, height))
    table = np.empty((height, width), np.float32)

    def fill(rows: slice) -> None:
        table[rows] = work(rows)

    on_cores(fill, row_blocks(height, width), list)
    return table


def inner_products(table: Floats, scales: Floats | None = None, kind: type = np.float32) -> Floats:
    """Of every two columns, once the rows are multiplied by `scales`; in this `kind` of number."""

    def of_rows(rows: slice) -> Floats:
        some: Floats = np.asarray(
            table[rows] if scales is None else table[rows] * scales[rows], kind
        )
        products: Floats = some.T @ some
        return products

    return on_cores(of_rows, row_blocks(len(table), table.shape[1] / SUMMED), _summed)


def totals(keys: Ints, weights: Floats | None, count: int) -> Floats:
    """`np.bincount` of keys below `count`, which would first copy both to 64 bits."""

    def of_some(at: slice) -> Floats:
        return np.bincount(keys[at], None if weights is None else weights[at], count)

    return on_cores(of_some, slices(len(keys), SUMMED * CELLS + count), _summed)


def is_small(cells: int) -> bool:
    return cells <= 2 * CELLS


def row_blocks(height: int, width: float) -> list[slice]:
    return slices(height, int(CELLS / width) + 1)


def slices(count: int, step: int) -> list[slice]:
    """At least one."""
    return [slice(start, min(start + step, count)) for start in range(0, max(count, 1), step)]


def whole_runs(bounds: Ints, size: int) -> list[slice]:
    """Blocks of runs with about `size` items in each. Run r is from `bounds[r]` to the next."""
    cuts = firsts(bounds[:-1] // size).nonzero()[0].tolist() if bounds[-1] > 2 * size else [0]
    return [slice(*ends) for ends in pairwise([*cuts, len(bounds) - 1])]


def by_runs(work: Callable[[slice], Columns], bounds: Ints) -> Columns:
    """The arrays that `work` gives for each block of whole runs, joined."""
    return on_cores(work, whole_runs(bounds, CELLS), joined)


def by_groups(work: Callable[[Ints | slice, int], T], groups: Ints) -> list[T]:
    """`work(members, first)` for blocks of whole groups, of which `first` is the lowest."""
    if len(groups) <= 2 * MEMBERS:
        return [work(slice(None), 0)]
    order = ordering(groups)
    bounds = np.append(firsts(groups[order]).nonzero()[0], len(groups))
    blocks = [order[bounds[runs.start] : bounds[runs.stop]] for runs in whole_runs(bounds, MEMBERS)]
    return on_cores(lambda members: work(members, groups.item(members[0])), blocks, list)


def joined(blocks: Iterable[Columns]) -> Columns:
    """Each array of the blocks, end to end. They grow in place, so no block need be kept."""
    rest = iter(blocks)
    first, second = next(rest), next(rest, None)
    if second is None:
        return first
    columns = [_Growing(column) for column in first]
    for block in chain([second], rest):
        for column, more in zip(columns, block, strict=True):
            column.extend(more)
    return cast(Columns, tuple(column.array() for column in columns))


class _Growing:
    def __init__(self, start: NDArray[Any]) -> None:
        self._bytes = bytearray(start.tobytes())
        self._kind, self._row = start.dtype, start.shape[1:]

    def extend(self, more: NDArray[Any]) -> None:
        if (kind := np.promote_types(self._kind, more.dtype)) != self._kind:
            self._bytes, self._kind = bytearray(self.array().astype(kind).tobytes()), kind
        self._bytes += more.astype(kind, copy=False).tobytes()

    def array(self) -> NDArray[Any]:
        return np.frombuffer(self._bytes, (self._kind, self._row))


def _summed(blocks: Iterable[Floats]) -> Floats:
    return reduce(add, blocks)

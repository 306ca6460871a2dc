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


def by_rows(work: Callable[[slice], Floats], height: int, width: int) -> Floats:
    """A table in single precision, from the `work` that gives some of its rows."""
    step = CELLS // max(width, 1) + 1
    if height <= 2 * step:
        return work(slice(0, height))
    table = np.empty((height, width), np.float32)

    def fill(rows: slice) -> None:
        table[rows] = work(rows)

    on_cores(fill, slices(height, step), list)
    return table


def inner_products(table: Floats, scales: Floats | None = None) -> Floats:
    """Of every two columns, once the rows are multiplied by `scales`; as precise as either."""

    def of_rows(rows: slice) -> Floats:
        some = table[rows] if scales is None else table[rows] * scales[rows]
        products: Floats = some.T @ some
        return products

    return on_cores(of_rows, slices(len(table), 4 * CELLS // table.shape[1] + 1), _summed)


def totals(keys: Ints, weights: Floats | None, count: int) -> Floats:
    """`np.bincount` of keys below `count`, which would first copy both to 64 bits."""

    def of_some(at: slice) -> Floats:
        return np.bincount(keys[at], None if weights is None else weights[at], count)

    return on_cores(of_some, slices(len(keys), 5 * CELLS + count), _summed)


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
    buffers = [bytearray() for _ in first]
    for block in chain([first, second], rest):
        for buffer, column, like in zip(buffers, block, first, strict=True):
            buffer.extend(np.ascontiguousarray(column, like.dtype).data)
    pairs = zip(buffers, first, strict=True)
    return cast(Columns, tuple(np.frombuffer(b, (a.dtype, a.shape[1:])) for b, a in pairs))


def _summed(blocks: Iterable[Floats]) -> Floats:
    return reduce(add, blocks)

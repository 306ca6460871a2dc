"""Large work in blocks, which stay in the processor's cache and are shared among its cores.

Blocks depend on the input alone, so the result is the same on any number of cores.
"""

from collections.abc import Callable
from functools import reduce
from itertools import pairwise
from operator import add
from typing import TypeVar

import numpy as np

from lingo.core.arrays import firsts, ordering
from lingo.core.corpus import Floats, Ints
from lingo.util.threads import on_cores

T = TypeVar("T")

CELLS = 200_000
MEMBERS = 10_000


def by_rows(work: Callable[[slice], Floats], height: int, width: int) -> Floats:
    """A table in single precision, from the `work` that gives some of its rows."""
    step = CELLS // max(width, 1) + 1
    if height <= 2 * step:
        return work(slice(0, height))
    table = np.empty((height, width), np.float32)

    def fill(rows: slice) -> None:
        table[rows] = work(rows)

    on_cores(fill, slices(height, step))
    return table


def inner_products(table: Floats, scales: Floats | None = None) -> Floats:
    """Of every two columns, once the rows are multiplied by `scales`; as precise as either."""

    def of_rows(rows: slice) -> Floats:
        some = table[rows] if scales is None else table[rows] * scales[rows]
        products: Floats = some.T @ some
        return products

    return reduce(add, on_cores(of_rows, slices(len(table), 4 * CELLS // table.shape[1] + 1)))


def slices(count: int, step: int) -> list[slice]:
    return [slice(start, min(start + step, count)) for start in range(0, count, step)]


def by_groups(work: Callable[[Ints | slice, int], T], groups: Ints) -> list[T]:
    """`work(members, first)` for runs of whole groups, of which `first` is the lowest."""
    if len(groups) <= 2 * MEMBERS:
        return [work(slice(None), 0)]
    order = ordering(groups)
    starts = firsts(groups[order]).nonzero()[0]
    cuts = starts[firsts(starts // MEMBERS)].tolist()
    blocks = [order[start:end] for start, end in pairwise([*cuts, len(groups)])]
    return on_cores(lambda members: work(members, groups.item(members[0])), blocks)

"""Where labels take part in the grouping: a group must be one that some phrase can name."""

import numpy as np

from lingo.core.arrays import firsts
from lingo.core.corpus import Floats, Ints
from lingo.core.graph import Partition

LEAST_FITNESS = 0.4
MAX_NAMES = 4000
CLEAR_NAME = 0.45
"""By how much a name's share inside a doubtful merger must exceed its share outside."""
SMALL_SHARE, ENOUGH = 0.45, 7
"""A group's best name must be held by that share of its members or, if fewer, by that many; and
by the square root of its size, since a broad topic has many names."""
LEAST_EVIDENCE = 3.0
"""What a new group's name needs: its holders, times their share of all, times fitness²."""


class Names:
    """The commonest candidates that read well, and how many members of each group hold them."""

    def __init__(self, partition: Partition, fitness: Floats, frequencies: Ints) -> None:
        self._partition = partition
        columns = (fitness >= LEAST_FITNESS).nonzero()[0]
        columns = columns[(-frequencies[columns]).argsort(kind="stable")[:MAX_NAMES]]
        graph = partition.graph
        numbers = np.full(graph.width, -1)
        numbers[columns] = np.arange(len(columns))
        entries = (numbers[graph.columns] >= 0).nonzero()[0]
        self._rows, self._names = graph.rows[entries], numbers[graph.columns[entries]]
        self._cells = partition.groups[self._rows] * len(columns) + self._names
        shape = partition.count + 1, len(columns)
        self._holders = np.bincount(self._cells, minlength=shape[0] * shape[1]).reshape(shape)
        self._sizes, self._totals = partition.sizes.copy(), frequencies[columns]
        self._fitness = fitness[columns]

    def could_name(self, one: int, other: int) -> bool:
        """Whether some phrase would tell the union of two groups from the rest."""
        inside = self._holders[one] + self._holders[other]
        size = self._sizes[one] + self._sizes[other]
        outside = (self._totals - inside) / max(self._partition.graph.size - size, 1)
        return bool((inside / size - outside).max(initial=0) >= CLEAR_NAME)

    def join(self, kept: int, gone: int) -> None:
        self._holders[kept] += self._holders[gone]
        self._sizes[kept] += self._sizes[gone]

    def break_up_nameless(self) -> Ints | None:
        """Groups anew, with each member of a ragbag under the best name that it holds, if any."""
        partition = self._partition
        nameless = self._holders.max(axis=1, initial=0) < np.maximum(
            self._sizes**0.5, np.minimum(SMALL_SHARE * self._sizes, ENOUGH)
        )
        nameless[-1] = False
        if not nameless.any():
            return None
        groups = np.where(
            nameless[partition.groups] | (partition.groups == partition.count), -1, partition.groups
        )
        counts = self._holders.ravel()[self._cells]
        precision = counts / self._totals[self._names]
        scores = counts * precision * self._fitness[self._names] ** 2
        entries = (nameless[partition.groups[self._rows]] & (scores >= LEAST_EVIDENCE)).nonzero()[0]
        entries = entries[np.lexsort((self._names[entries], -scores[entries], self._rows[entries]))]
        best = entries[firsts(self._rows[entries])]
        groups[self._rows[best]] = partition.count + self._names[best]
        return groups

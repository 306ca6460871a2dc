"""The similarity of every two documents, which is never stored: it is the matrix times itself."""

import copy
from collections.abc import Iterator
from functools import cached_property

import numpy as np
from scipy import sparse

from lingo.core.corpus import Floats, Ints
from lingo.core.terms import Terms

BLOCK = 4096


class Graph:
    """Documents linked by the products of their rows. No document is linked to itself."""

    def __init__(self, terms: Terms, values: Floats, hub_damping: float) -> None:
        """`values` replace those of the term matrix."""
        matrix = terms.matrix
        self.size, self.width = matrix.shape
        self.rows, self.columns = terms.rows, terms.columns
        degrees = self._degrees(values)
        scales = (degrees + 0.1 * degrees.sum() / self.size + 1e-9) ** -hub_damping
        self.values = (values * scales[self.rows]).astype(np.float32)
        self.matrix = with_values(matrix, self.values)
        self.degrees = self._degrees(self.values).astype(np.float32)
        self.squares = np.bincount(self.rows, self.values**2, self.size).astype(np.float32)

    @cached_property
    def transposed(self) -> sparse.csc_array:
        return self.matrix.T

    def blocks(self) -> Iterator[tuple[slice, sparse.csr_array]]:
        """The rows a few thousand at a time, which bounds all documents-by-groups arrays."""
        for start in range(0, self.size, BLOCK):
            block = slice(start, start + BLOCK)
            yield block, self.matrix[block] if self.size > BLOCK else self.matrix

    def _degrees(self, values: Floats) -> Floats:
        others = np.bincount(self.columns, values, self.width)[self.columns] - values
        return np.maximum(np.bincount(self.rows, values * others, self.size), 0)


class Partition:
    """Documents in groups. The last group, number `count`, holds those that are in none."""

    def __init__(self, graph: Graph, groups: Ints) -> None:
        """`groups` may have gaps in its numbers, and -1 for no group."""
        used = np.bincount(groups + 1) > 0
        used[0] = False
        numbers = used.cumsum() - 1
        self.graph, self.count = graph, numbers.item(-1) + 1
        numbers[0] = self.count
        self.groups = numbers[groups + 1]
        self.sizes = np.bincount(self.groups, minlength=self.count + 1)
        self.cells = graph.columns * (self.count + 1) + self.groups[graph.rows]
        """Where each entry of the matrix falls in a flat table of terms by groups."""

    @cached_property
    def centroids(self) -> Floats:
        """Terms by groups: the sum of each group's rows."""
        sums = np.zeros(self.graph.width * (self.count + 1), np.float32)
        np.add.at(sums, self.cells, self.graph.values)
        return sums.reshape(self.graph.width, -1)

    @cached_property
    def volumes(self) -> Floats:
        """The weight of all links of each group's members."""
        return np.bincount(self.groups, self.graph.degrees, self.count + 1) + 1e-12

    @cached_property
    def squares(self) -> Floats:
        squares: Floats = np.einsum("ij,ij->j", self.centroids, self.centroids)
        return squares

    @cached_property
    def inner(self) -> Floats:
        """The weight of the links within each group."""
        own = np.bincount(self.groups, self.graph.squares, self.count + 1)
        return np.maximum(self.squares - own, 0)

    def own_links(self, root: bool = False) -> Floats:
        """Each document's product with the centroid of the rest of its group, or its root."""
        graph = self.graph
        rest = np.maximum(self.centroids.ravel()[self.cells] - graph.values, 0)
        return np.bincount(graph.rows, graph.values * (np.sqrt(rest) if root else rest), graph.size)


def with_values(matrix: sparse.csr_array, values: Floats) -> sparse.csr_array:
    """Skips the constructor, whose checks cost a small clustering more than its products."""
    twin = copy.copy(matrix)
    twin.data = values
    return twin

"""The SVD concepts of a collection, and the phrases that best stand for them."""

import numpy as np

from lingo.core.arrays import highest, unit_rows
from lingo.core.blocks import by_rows, inner_products
from lingo.core.corpus import Floats, Ints
from lingo.core.graph import Graph
from lingo.core.matrices import transposed, with_values

CONCEPTS = 1.2
"""Times the cube root of all links: more documents, and closer ones, can carry more topics."""
FEWEST_CONCEPTS, MOST_CONCEPTS = 8, 80
ROUNDS, STEPS = 3, 4
"""Single precision bears four steps between two orthonormalisations."""
FADE = 3.0
"""Weighs a concept by its strength to this power: the weak ones are mostly chance."""


def concept_space(graph: Graph, phrases: Floats, neighbours: float) -> Floats:
    """Each document as a unit vector over the leading singular vectors, by subspace iteration.

    It starts from the weightiest phrases, which a few more or fewer documents hardly change.
    `phrases` has the share of each column that is one.
    """
    count = int(
        min(max(CONCEPTS * (graph.size * neighbours) ** (1 / 3), FEWEST_CONCEPTS), MOST_CONCEPTS)
    )
    weights = np.bincount(graph.matrix.indices, graph.matrix.data**2, len(phrases))
    starts = highest(weights * phrases**2, count + count // 4 + 4)
    graph = graph.levelled()  # by its own degrees, so that the strongest concept is about 1
    basis = graph.matrix @ indicator(starts, len(phrases))
    for _ in range(ROUNDS):
        for _ in range(STEPS):
            basis = graph.links(basis)
        basis = _orthonormal(basis)
    values, rotation = np.linalg.eigh(basis.T @ graph.links(basis))
    strengths = np.concatenate([[0], np.maximum(values, 0) ** FADE], dtype=np.float32)
    # The first concept is what all documents share; in a narrow field it would drown the rest.
    strengths[-1] = strengths[-2] or strengths[-1]
    # The weights fall to zero at the cut, so that no concept flickers in or out.
    strengths = (strengths - strengths[-count - 1 :][0])[1:][-count:]
    return unit_rows(basis @ (rotation[:, -count:] * np.sqrt(strengths)))


class TermConcepts:
    """Where the documents that hold each term lie among the concepts."""

    def __init__(self, graph: Graph, space: Floats) -> None:
        ones = np.ones_like(graph.matrix.data)
        self._holds = with_values(graph.matrix, ones)
        self._held = transposed(self._holds)
        self.counts = counts = self._held @ np.ones(graph.size, np.float32)
        self.sums: Floats = self._held @ space
        pairs, mean = np.maximum(counts * (counts - 1), 1), space.mean(axis=0)
        agreement = (np.einsum("ij,ij->i", self.sums, self.sums) - counts) / pairs
        trust = counts / (counts + 2)  # two documents agree by chance
        self.focus: Floats = np.maximum(agreement - mean @ mean, 0.01) * trust
        """How well the documents that hold a term agree on their concepts."""

    def best(self, fitness: Floats, count: int) -> Ints:
        """The phrases that most documents would choose, each sharing one vote among its own."""
        merits = self.focus.astype(float) ** 3 * (self.counts * fitness) ** 1.5
        votes = merits * (self._held @ (1 / (self._holds @ merits + 1e-30)))
        return highest(votes, min(count, int(np.count_nonzero(votes))))


def indicator(rows: Ints, height: int) -> Floats:
    """A column for each of `rows`, with a one in that row."""
    marks = np.zeros((height, len(rows)), np.float32)
    marks[rows, np.arange(len(rows))] = 1
    return marks


def _orthonormal(vectors: Floats) -> Floats:
    """Faster than QR on tall matrices; directions that the vectors do not span become zero."""
    values, rotation = np.linalg.eigh(inner_products(vectors, kind=float))
    scales = (values > 1e-13 * values[-1]) / np.sqrt(np.abs(values) + 1e-300)
    rotation = (rotation * scales).astype(np.float32)
    return by_rows(lambda rows: vectors[rows] @ rotation, *vectors.shape)

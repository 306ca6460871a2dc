"""The SVD's concepts in a form that a person can read: by their nearest phrases and documents."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import unit_rows
from lingo.core.candidates import SUBJECT
from lingo.core.concepts import concept_space
from lingo.core.corpus import Floats, Ints
from lingo.core.graph import Graph
from lingo.core.terms import Terms


class Axis(NamedTuple):
    share: float
    """Of the documents' spread over all concepts."""
    phrases: Ints
    """The candidates that lie along it, nearest first."""
    cosines: Floats
    """Of each document with it."""


def concept_axes(terms: Terms, fitness: Floats) -> Iterator[Axis]:
    """Strongest first. `fitness` is that of the candidates, which are the first terms."""
    if not fitness.any():
        return
    matrix = terms.matrix
    padded = np.pad(fitness, (0, matrix.shape[1] - len(fitness)))
    space = concept_space(Graph(matrix).levelled(), (padded > 0) * terms.own, terms.neighbours)
    # A singular vector has no sign: its long tail, where a topic is, becomes the positive end.
    space = space * np.where((space**3).sum(axis=0) < 0, -1, 1)
    sums = (matrix[:, : len(fitness)] > 0).T @ space
    nearness = unit_rows(sums) * np.sqrt(sums.clip(0) * (fitness * (fitness >= SUBJECT))[:, None])
    shares = (space**2).sum(axis=0) / max((space**2).sum(), 1e-30)
    for axis in (-shares).argsort(kind="stable")[: np.count_nonzero(shares > 1e-6)]:
        order = (-nearness[:, axis]).argsort(kind="stable")
        yield Axis(shares.item(axis), order[nearness[order, axis] > 0], space[:, axis])

"""The SVD concepts of a collection, and the first groups, which are drawn among them."""

import functools

import numpy as np
from scipy import sparse

from lingo.core.corpus import Floats, Ints
from lingo.core.graph import Graph, with_values

POWER_STEPS = 4
SPARE_DIRECTIONS = 6
MEANS_STEPS = 2
P = 1.25
CP = 2
COH = 0.25
SAMPLE = 20_000
"""The most documents that concepts and seeds are found from; all are then placed."""


def concept_space(graph: Graph, dimensions: int, guess: Floats | None = None) -> Floats:
    """Each document as a unit vector over the leading singular vectors, by subspace iteration."""
    sample = _sample(graph.size)
    scales = ((graph.degrees + 1e-3 * graph.degrees.max() + 1e-9) ** -0.5)[sample, None]
    matrix = graph.matrix if graph.size <= SAMPLE else graph.matrix[sample]
    transposed, own = matrix.T, graph.squares[sample, None]

    def spread(basis: Floats) -> Floats:
        scaled = basis * scales
        spread: Floats = (matrix @ (transposed @ scaled) - own * scaled) * scales
        return spread

    basis = _noise(len(scales), min(dimensions + SPARE_DIRECTIONS, len(scales)))
    for _ in range(POWER_STEPS // 2):
        basis = _orthonormal(spread(spread(basis)))
    values, rotation = np.linalg.eigh(basis.T @ spread(basis))
    space = basis @ (rotation[:, -dimensions:] * values[-dimensions:].clip(0) ** P)
    if graph.size > SAMPLE:
        space = graph.matrix @ (transposed @ (space * scales))
    return _unit_rows(space)


def term_focus(graph: Graph, space: Floats) -> Floats:
    """For each term, how much the documents that hold it agree on their concepts."""
    holders = with_values(graph.matrix, np.ones_like(graph.values)).T
    sums, counts = holders @ space, np.bincount(graph.columns, minlength=graph.width)
    agreement = (np.einsum("ij,ij->i", sums, sums) - counts) / np.maximum(counts * (counts - 1), 1)
    mean = space.sum(axis=0) / graph.size
    focus: Floats = (np.maximum(agreement - mean @ mean, 0.01) * counts / (counts + CP)) ** COH
    return focus


def seed_groups(space: Floats, count: int) -> Ints:
    """Spherical k-means from k-means++ seeds."""
    points = space[_sample(len(space))]
    gaps = np.einsum("ij,ij->i", points, points)
    chosen = []
    for draw in np.arange(1, count + 1) * 0.618033988749895 % 1:  # evenly spread, and fixed
        totals = (gaps * gaps).cumsum()
        chosen.append(int(totals.searchsorted(draw * totals[-1])))
        np.minimum(gaps, 1 - points @ points[chosen[-1]], out=gaps)
    centres = points[chosen]
    for _ in range(MEANS_STEPS):
        cells = (points @ centres.T).argmax(axis=1)[:, None] * points.shape[1] + np.arange(points.shape[1])
        sums = np.bincount(cells.ravel(), points.ravel(), centres.size)
        centres = _unit_rows(sums.reshape(centres.shape).astype(np.float32))
    return np.concatenate(
        [(space[start : start + SAMPLE] @ centres.T).argmax(axis=1) for start in range(0, len(space), SAMPLE)]
    )


def _sample(size: int) -> slice | Ints:
    return slice(None) if size <= SAMPLE else np.arange(SAMPLE) * size // SAMPLE


def _noise(rows: int, columns: int) -> Floats:
    """Seeded, so that equal input gives equal output."""
    return np.random.default_rng(SEED).random((rows, columns), np.float32) - np.float32(0.5)

SEED = 0

def _orthonormal(vectors: Floats) -> Floats:
    """Faster than QR on tall matrices; directions that the vectors do not span become zero."""
    wide = vectors.astype(np.float64)
    values, rotation = np.linalg.eigh(wide.T @ wide)
    spanned = values > 1e-11 * values[-1]
    return (wide @ (rotation * (spanned / np.sqrt(np.abs(values) + 1e-300)))).astype(np.float32)


def _unit_rows(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.sqrt(np.einsum("ij,ij->i", vectors, vectors) + 1e-30)[:, None]
    return unit

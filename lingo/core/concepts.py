"""The SVD concepts of a collection, and the first groups, which are drawn among them."""

import numpy as np

from lingo.core.arrays import noise, spaced, unit_rows
from lingo.core.corpus import Floats, Ints
from lingo.core.graph import Graph, with_values

SAMPLE = 20_000
"""The most documents that concepts and seeds are found from; all are then placed."""
SPARE_DIRECTIONS = 6
POWER_STEPS = 4
"""Few enough that the weakest concept survives rounding with no orthonormalising between."""
MEANS_ROUNDS = 2
CONCEPT_POWER = 1.25
"""Weighs a concept by its squared singular value to this power, so that weak ones count little."""
FOCUS_POWER = 0.25
GOLDEN_RATIO = 0.618033988749895


def concept_space(graph: Graph, dimensions: int) -> Floats:
    """Each document as a unit vector over the leading singular vectors, by subspace iteration."""
    sample = spaced(graph.size, SAMPLE)
    scales = ((graph.degrees + 1e-3 * graph.degrees.max() + 1e-9) ** -0.5)[sample, None]
    matrix = graph.matrix if graph.size <= SAMPLE else graph.matrix[sample]
    transposed = graph.transposed if graph.size <= SAMPLE else matrix.T
    own = graph.squares[sample, None]

    def spread(basis: Floats) -> Floats:
        scaled = basis * scales
        product: Floats = (matrix @ (transposed @ scaled) - own * scaled) * scales
        return product

    shape = len(scales), min(dimensions + SPARE_DIRECTIONS, len(scales))
    basis: Floats = noise(shape[0] * shape[1]).reshape(shape)
    for _ in range(POWER_STEPS):
        basis = spread(basis)
    basis = _orthonormal(basis)
    values, rotation = np.linalg.eigh(basis.T @ spread(basis))
    space = basis @ (
        rotation[:, -dimensions:] * np.maximum(values[-dimensions:], 0) ** CONCEPT_POWER
    )
    if graph.size > SAMPLE:
        space = graph.matrix @ (transposed @ (space * scales))
    return unit_rows(space)


def term_focus(graph: Graph, space: Floats, frequencies: Ints) -> Floats:
    """For each term, how much the documents that hold it agree on their concepts."""
    sums = with_values(graph.transposed, np.ones_like(graph.values)) @ space
    pairs = frequencies * (frequencies - 1.0)
    agreement = (np.einsum("ij,ij->i", sums, sums) - frequencies) / np.maximum(pairs, 1)
    mean = space.sum(axis=0) / graph.size
    trust = frequencies / (frequencies + 2)  # two documents agree by chance
    focus: Floats = (np.maximum(agreement - mean @ mean, 0.01) * trust) ** FOCUS_POWER
    return focus


def seed_groups(space: Floats, count: int) -> Ints:
    """Spherical k-means from k-means++ centres."""
    points = space[spaced(len(space), SAMPLE)]
    gaps, chosen = np.einsum("ij,ij->i", points, points), []
    for number in range(1, count + 1):
        totals = (gaps * gaps).cumsum()
        chosen.append(totals.searchsorted(number * GOLDEN_RATIO % 1 * totals[-1]))
        np.minimum(gaps, 1 - points @ points[chosen[-1]], out=gaps)
    centres, width = points[chosen], points.shape[1]
    for _ in range(MEANS_ROUNDS):
        cells = (points @ centres.T).argmax(axis=1)[:, None] * width + np.arange(width)
        sums = np.bincount(cells.ravel(), points.ravel(), centres.size)
        centres = unit_rows(sums.reshape(centres.shape).astype(np.float32))
    blocks = (space[start : start + SAMPLE] for start in range(0, len(space), SAMPLE))
    return np.concatenate([(block @ centres.T).argmax(axis=1) for block in blocks])


def _orthonormal(vectors: Floats) -> Floats:
    """Faster than QR on tall matrices; directions that the vectors do not span become zero."""
    wide = vectors.astype(np.float64)
    values, rotation = np.linalg.eigh(wide.T @ wide)
    scales = (values > 1e-11 * values[-1]) / np.sqrt(np.abs(values) + 1e-300)
    basis: Floats = (wide @ (rotation * scales)).astype(np.float32)
    return basis

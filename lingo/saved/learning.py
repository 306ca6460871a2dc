"""Prototypes that reproduce a clustering, whichever algorithm made it."""

import numpy as np
from scipy import sparse

from lingo.core.corpus import Bools, Floats, Ints
from lingo.saved.calibration import centroids, marks, strangers_scores, thresholds

ROUNDS = 150
MISTAKES = 0.01
"""The share of members that may miss their own cluster."""
MARGIN = 0.03
BLOCK = 8192


def learn(
    matrix: sparse.csr_array, dimensions: int, homes: Ints, certain: Bools, count: int
) -> tuple[sparse.csr_array, Floats]:
    """Features by clusters, and the score that each asks of a document.

    `homes` is -1 for none. However few the mistakes, none is left among the `certain` documents.
    """
    placed = (homes >= 0).nonzero()[0]
    weights, scores = centroids(matrix[placed], dimensions, homes[placed], count)
    least = thresholds(scores, homes[placed], strangers_scores(matrix, weights, homes))
    return _corrected(weights, least, matrix, homes, certain), least


def _corrected(
    weights: sparse.csr_array, least: Floats, matrix: sparse.csr_array, homes: Ints, certain: Bools
) -> sparse.csr_array:
    """Centroids get most documents right; a perceptron corrects them for the rest."""
    placed, count = homes >= 0, len(least)
    squares = matrix.power(2).sum(axis=1)
    learnable = squares > 0
    for _ in range(ROUNDS):
        columns, scores = best_columns(matrix, weights)
        given = np.where(scores >= least[columns], columns, -1)
        wrong = ((given != homes) & learnable).nonzero()[0]
        few = placed[wrong].sum() <= MISTAKES * placed.sum()
        if few and len(wrong) <= 2 * MISTAKES * len(homes) and not certain[wrong].any():
            break
        rows, wanted = matrix[wrong], homes[wrong]
        own = ((rows @ weights) * marks(wanted, np.ones(len(wrong)), count)).sum(axis=1)
        short = np.maximum(scores[wrong], least[wanted]) - own
        gaps = np.where(wanted >= 0, short, scores[wrong] - least[columns[wrong]])
        steps = (gaps + MARGIN) / (2 * squares[wrong] + 0.1)
        moves = marks(wanted, steps, count) - marks(given[wrong], steps, count)
        # Each weight takes the mean of the corrections to it, so that common words stay steady.
        voters = (rows != 0).T.astype(float) @ (moves != 0).astype(float)
        weights = sparse.csr_array(weights + (rows.T @ moves) * voters.power(-1))
    return weights


def best_columns(matrix: sparse.csr_array, weights: sparse.csr_array) -> tuple[Ints, Floats]:
    columns, scores = np.empty(matrix.shape[0], np.intp), np.empty(matrix.shape[0])
    for start in range(0, len(columns), BLOCK):
        rows = slice(start, start + BLOCK)
        block = (matrix[rows] @ weights).toarray()
        columns[rows], scores[rows] = block.argmax(axis=1), block.max(axis=1)
    return columns, scores

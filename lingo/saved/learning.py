"""Prototypes that reproduce a clustering, whichever algorithm made it."""

import numpy as np
from scipy import sparse

from lingo.core.corpus import Floats, Ints

ROUNDS = 150
GOAL = 0.99
"""The share of documents that should get their own cluster."""
MARGIN = 0.03
LEAST_THRESHOLD = 0.08
SLACK = 0.4
"""New documents score lower than those that made the centroids."""
BLOCK = 8192


def learn(matrix: sparse.csr_array, homes: Ints, count: int) -> tuple[sparse.csr_array, Floats]:
    """Features by clusters, and the score below which a document is in none (`homes` is -1).

    Centroids get most documents right; a perceptron then corrects them for the rest.
    """
    weights = sparse.csr_array(matrix.T @ _marks(homes, np.ones(len(homes)), count))
    weights = sparse.csr_array(weights / np.sqrt(weights.power(2).sum(axis=0) + 1e-12))
    placed = homes >= 0
    _, scores = best_columns(matrix, weights)
    threshold = max(LEAST_THRESHOLD, float(np.quantile(scores[placed], 0.1)) * SLACK)
    squares = matrix.power(2).sum(axis=1)
    learnable = squares > 0
    for _ in range(ROUNDS):
        columns, scores = best_columns(matrix, weights)
        given = np.where(scores >= threshold, columns, -1)
        wrong = ((given != homes) & learnable).nonzero()[0]
        if (given == homes)[placed].mean() >= GOAL and len(wrong) <= 2 * (1 - GOAL) * len(homes):
            break
        rows = matrix[wrong]
        towards = _marks(homes[wrong], np.ones(len(wrong)), count)
        own = np.where(placed[wrong], ((rows @ weights) * towards).sum(axis=1), threshold)
        steps = (np.maximum(scores[wrong], threshold) - own + MARGIN) / (2 * squares[wrong] + 0.1)
        moves = _marks(homes[wrong], steps, count) - _marks(given[wrong], steps, count)
        # Each weight takes the mean of the corrections to it, so that common words stay steady.
        voters = (rows != 0).T.astype(float) @ (moves != 0).astype(float)
        weights = sparse.csr_array(weights + (rows.T @ moves) * voters.power(-1))
    return weights, np.full(count, threshold)


def best_columns(matrix: sparse.csr_array, weights: sparse.csr_array) -> tuple[Ints, Floats]:
    columns, scores = np.empty(matrix.shape[0], np.intp), np.empty(matrix.shape[0])
    for start in range(0, len(columns), BLOCK):
        rows = slice(start, start + BLOCK)
        block = (matrix[rows] @ weights).toarray()
        columns[rows], scores[rows] = block.argmax(axis=1), block.max(axis=1)
    return columns, scores


def _marks(columns: Ints, values: Floats, count: int) -> sparse.csr_array:
    rows = (columns >= 0).nonzero()[0]
    return sparse.csr_array((values[rows], (rows, columns[rows])), (len(columns), count))

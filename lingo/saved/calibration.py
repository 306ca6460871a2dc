"""Each topic's centroid, and the score that a new document needs to be one of its kind."""

import numpy as np
from scipy import sparse

from lingo.core.corpus import Floats, Ints

MISSED = 0.16
"""The share of the documents that may get no topic, were they new."""
FEWEST_MISSED = 0.02
FURTHEST = 0.5
"""Of the way from strangers to members. Where all members are alike, none need be missed."""
PRIOR = 5
"""A topic's usual score is drawn towards that of all topics, as if by this many more members."""
LEAST_THRESHOLD = 0.05
TINY = 1e-12


def centroids(
    members: sparse.csr_array, dimensions: int, homes: Ints, count: int
) -> tuple[sparse.csr_array, Floats]:
    """Features by topics; and what each member would score, had its centroid been made without it.

    The last `dimensions` columns of `members` are embeddings.
    """
    topics = marks(homes, np.ones(len(homes)), count)
    if not dimensions:
        return _of_words(members, topics, homes)
    words, word_scores = _of_words(members[:, :-dimensions], topics, homes)
    vectors, vector_scores = _of_vectors(members[:, -dimensions:].toarray(), topics, homes)
    both = sparse.csr_array(sparse.vstack([words, vectors]))
    return both * 0.5**0.5, (word_scores + vector_scores) * 0.5**0.5


def thresholds(scores: Floats, homes: Ints, strangers: Floats, unplaced: float = 0) -> Floats:
    """For each topic, a point on the way from what `strangers` score to what its members do.

    `scores` are the members', as if they were new; `unplaced` is the share in no topic.
    """
    count = len(strangers)
    totals, sizes = np.bincount(homes, scores, count), np.bincount(homes, minlength=count)
    leads = ((totals + PRIOR * scores.mean()) / (sizes + PRIOR) - strangers).clip(TINY)
    missed = max(MISSED - unplaced, FEWEST_MISSED)
    way = np.quantile((scores - strangers[homes]) / leads[homes], missed)
    least: Floats = (strangers + min(way, FURTHEST) * leads).clip(LEAST_THRESHOLD)
    return least


def strangers_scores(matrix: sparse.csr_array, weights: sparse.csr_array, homes: Ints) -> Floats:
    """For each topic, the mean score of the documents outside it."""
    topics = marks(homes, np.ones(len(homes)), weights.shape[1])
    outside = matrix.sum(axis=0) @ weights - ((matrix.T @ topics) * weights).sum(axis=0)
    means: Floats = outside / (len(homes) - topics.sum(axis=0)).clip(1)
    return means


def marks(columns: Ints, values: Floats, count: int) -> sparse.csr_array:
    """A row for each value, which stands in its column; an empty one for a column of -1."""
    rows = (columns >= 0).nonzero()[0]
    return sparse.csr_array((values[rows], (rows, columns[rows])), (len(columns), count))


def _of_words(
    words: sparse.csr_array, topics: sparse.csr_array, homes: Ints
) -> tuple[sparse.csr_array, Floats]:
    """Square roots of the sums, so that a topic's commonest word alone makes no match."""
    sums, cells = sparse.csr_array(words.T @ topics), words.tocoo()
    totals = sums.sum(axis=0) + TINY
    # Without the member, a word that it shares with just one other would be no feature.
    values = cells.data * (np.bincount(cells.col)[cells.col] > 2)
    rest = (sums[cells.col, homes[cells.row]] - cells.data).clip(0) if cells.nnz else values
    products = np.bincount(cells.row, values * np.sqrt(rest), len(homes))
    lengths = np.sqrt((totals[homes] - words.sum(axis=1)).clip(TINY))
    return sparse.csr_array(sums / totals).sqrt(), products / lengths


def _of_vectors(
    vectors: Floats, topics: sparse.csr_array, homes: Ints
) -> tuple[sparse.csr_array, Floats]:
    sums = topics.T @ vectors
    rest = sums[homes] - vectors
    scores = (vectors * rest).sum(axis=1) / (np.linalg.norm(rest, axis=1) + TINY)
    return sparse.csr_array(sums.T / (np.linalg.norm(sums, axis=1) + TINY)), scores

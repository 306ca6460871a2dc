"""Centroids that start from some members, and take in the documents that are like them."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import softmax, unit_rows
from lingo.core.corpus import Floats, Ints
from lingo.learning.rows import Rows

ROUNDS = 5
TEMPERATURE = 0.02
"""A lead of this much in likeness makes a group e times as probable."""
TINY = 1e-9


class Centroids(NamedTuple):
    words: Floats
    vectors: Floats
    scores: Floats
    """Of the rows that they were made from, each as if they had been made without it."""


def centroids(rows: Rows, homes: Ints, weights: Floats, count: int) -> Centroids:
    """Of words they hold square roots, so that a group's commonest word alone makes no match."""
    places, weights = np.arange(len(homes)), weights.astype(np.float32)
    members = sparse.csr_array((weights, (places, homes)), (len(homes), count))
    words, vectors = (rows.words.T @ members).toarray(order="C"), members.T @ rows.vectors
    totals = words.sum(axis=0) + TINY

    owners = places.repeat(np.diff(rows.words.indptr))
    own = rows.words.data * weights[owners]
    others = (words[rows.words.indices, homes[owners]] - own * 1.001).clip(0)
    lengths = np.sqrt((totals[homes] - np.bincount(owners, own, len(homes))).clip(TINY))
    by_words = np.bincount(owners, rows.words.data * np.sqrt(others), len(homes)) / lengths
    rest = vectors[homes] - rows.vectors * weights[:, None]
    by_vectors = (rows.vectors * rest).sum(axis=1) / (np.linalg.norm(rest, axis=1) + 1e-3)

    words /= totals
    found = np.sqrt(words, out=words), unit_rows(vectors).T
    scores = rows.times(*found)
    scores[places, homes] = rows.mixed(by_words, by_vectors)
    return Centroids(*found, scores)


def spread(rows: Rows, homes: Ints, weights: Floats, fixed: Floats, favour: Floats) -> Centroids:
    """Rows with a `fixed` weight stay in their homes. The others go where they fit best.

    `favour` has a factor for each group's scores.
    """
    for _ in range(ROUNDS):
        homes, weights = moved(
            centroids(rows, homes, weights, len(favour)).scores * favour, homes, fixed
        )
    return centroids(rows, homes, weights, len(favour))


def moved(scores: Floats, homes: Ints, fixed: Floats) -> tuple[Ints, Floats]:
    """The next homes and weights. A row weighs by how sure its home is."""
    sure = chances(scores / TEMPERATURE).max(axis=1) - 1 / max(scores.shape[1], 2)
    weights = np.where(fixed > 0, fixed, sure.clip(0) * (scores.max(axis=1) > 0))
    return np.where(fixed > 0, homes, scores.argmax(axis=1)), weights


def chances(logits: Floats) -> Floats:
    return softmax(logits.astype(np.float32), np.ones(1, bool))

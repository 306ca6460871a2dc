"""Centroids that start from some members, and take in the documents that are like them."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import ranks, softmax, unit_rows
from lingo.core.corpus import Floats, Ints
from lingo.learning.rows import Rows

NONE = -1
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
    # A little more is taken off, since the root of a rounding error is large.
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


def spread(
    rows: Rows, homes: Ints, weights: Floats, fixed: Floats, favour: Floats, room: Ints
) -> Centroids:
    """Rows with a `fixed` weight stay in their homes. The others go where they fit best.

    `favour` has a factor for each group's scores. `room` has the most rows for the first groups.
    """
    for _ in range(ROUNDS):
        scores = centroids(rows, homes, weights, len(favour)).scores * favour
        scores[scores.max(axis=1) <= bars(scores, room)[scores.argmax(axis=1)], : len(room)] = 0
        homes, weights = moved(scores, homes, fixed)
    return centroids(rows, homes, weights, len(favour))


def bars(scores: Floats, room: Ints) -> Floats:
    """For each group, the best score of the rows that it has no room for, or 0."""
    homes, best = scores.argmax(axis=1), scores.max(axis=1)
    order = np.lexsort((-best, homes))
    order = order[homes[order] < len(room)]
    first_out = order[ranks(homes[order]) == room[homes[order]]]
    return np.bincount(homes[first_out], best[first_out], scores.shape[1])


def rest_homes(size: int, count: int) -> Ints:
    """First homes for rows in none of `count` groups. With several, each can become a subject."""
    return count + np.arange(size) % (1 + int(np.sqrt(size) / 2))


def moved(scores: Floats, homes: Ints, fixed: Floats) -> tuple[Ints, Floats]:
    """The next homes and weights. A row weighs by how sure its home is."""
    sure = chances(scores / TEMPERATURE).max(axis=1) - 1 / max(scores.shape[1], 2)
    weights = np.where(fixed > 0, fixed, sure.clip(0) * (scores.max(axis=1) > 0))
    return np.where(fixed > 0, homes, scores.argmax(axis=1)), weights


def chances(logits: Floats) -> Floats:
    return softmax(logits.astype(np.float32), np.ones(1, bool))

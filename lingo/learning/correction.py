"""A logistic regression that learns what the centroids get wrong about the examples."""

import numpy as np

from lingo.core.corpus import Floats, Ints
from lingo.learning.centroids import chances
from lingo.learning.rows import Rows

PENALTY = 0.03
STEPS = 12


def correction(rows: Rows, logits: Floats, homes: Ints) -> Floats:
    """A weight for each row and group: `other.likeness(rows, weights)` adds to their logits.

    By conjugate gradients on these weights, of which there are far fewer than of the features'.
    """
    rows = rows._replace(words=rows.words[:, np.unique(rows.words.indices)])
    logits, places = logits.copy(), np.arange(len(homes))
    weights, way, effect = (np.zeros(logits.shape, np.float32) for _ in range(3))
    last = np.inf
    for _ in range(STEPS):
        odds = chances(logits)
        slope = -odds - PENALTY * weights
        slope[places, homes] += 1
        pull = rows.likeness(rows, slope)
        if (size := np.vdot(slope, pull)) < 1e-6:
            break
        way, effect, last = slope + size / last * way, pull + size / last * effect, size
        bend = np.vdot(odds, effect**2) - ((odds * effect).sum(axis=1) ** 2).sum()
        step = np.vdot(slope, effect) / (bend + PENALTY * np.vdot(way, effect))
        step = min(step, 2 / np.abs(effect).max())  # further on, the bend is another
        weights += step * way
        logits += step * effect
    return weights

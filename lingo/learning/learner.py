"""A classifier that learns from names, from examples, and from the documents around them."""

from typing import NamedTuple

import numpy as np

from lingo.core.corpus import Bools, Floats, Ints
from lingo.learning.centroids import TEMPERATURE, bars, centroids, moved, rest_homes, spread
from lingo.learning.correction import correction
from lingo.learning.rows import Rows

EXAMPLE_WEIGHT, NAME_WEIGHT = 2, 8
"""Against 1 for a document that a group took in."""
FAVOUR = 1.15
"""How much better than any group the rest must fit a document to keep it."""
LEAST_LIKENESS = 0.04
"""A few letters in common give as much."""
NEAR, NEAREST = 0.6, 10
"""A document starts in a group if it scores this share of what the group's nearest few do."""
ROOM = 10
"""Times the size that a group starts with. With no bound, it may drift to any large subject."""


class Fit(NamedTuple):
    logits: Floats
    """Of each group, and last of being in none."""
    rivalry: Floats
    """The best score among the documents in no group, over the best among the groups."""


class Learner:
    def __init__(
        self, rows: Rows, roots: Rows, given: Ints, is_name: Bools, count: int, other: bool
    ) -> None:
        self._count = count
        examples = (given >= 0) & ~is_name
        fixed = NAME_WEIGHT * is_name + EXAMPLE_WEIGHT * examples
        homes, weights, favour = given.clip(0), fixed * 1.0, np.full(count, FAVOUR if other else 1)
        room = np.zeros(0, int)
        if other and 0 in fixed:
            scores = centroids(roots, homes, weights, count).scores
            homes, weights = moved(scores, homes, fixed)
            far = (fixed == 0).nonzero()[0][_are_far(scores[fixed == 0])]
            homes[far], weights[far] = rest_homes(len(far), count), 1
            room = ROOM * np.bincount(homes[~is_name], minlength=count)[:count]
            favour = np.append(favour, np.ones(max(homes.max() + 1 - count, 0)))
        *self._centroids, scores = spread(rows, homes, weights, fixed, favour, room)
        self._bars = np.nextafter(bars(scores * favour, room), 2).clip(LEAST_LIKENESS)
        taught = rows.only(examples)
        learnt = correction(taught, scores[examples, :count] / TEMPERATURE, given[examples])
        self._corrections = taught.words.T @ learnt, taught.vectors.T @ learnt
        self.own = self._fit(rows, scores)
        """Of the rows that it learnt from."""

    def __call__(self, rows: Rows) -> Fit:
        return self._fit(rows, rows.times(*self._centroids))

    def _fit(self, rows: Rows, scores: Floats) -> Fit:
        groups, rest = scores[:, : self._count], scores[:, self._count :]
        rival = np.maximum(rest.max(axis=1, initial=0), self._bars[groups.argmax(axis=1)])
        logits = np.column_stack([groups, rival]) / TEMPERATURE
        logits[:, :-1] += rows.times(*self._corrections)
        return Fit(logits, rival / groups.max(axis=1, initial=1e-6))


def _are_far(scores: Floats) -> Bools:
    """From every group."""
    nearest = np.sort(scores, axis=0)[-NEAREST:].mean(axis=0)
    far: Bools = scores.max(axis=1) <= NEAR * nearest[scores.argmax(axis=1)]
    return far

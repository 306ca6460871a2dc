"""Sorting all documents into groups that some of them stand for."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import spaced
from lingo.core.corpus import Bools, Floats, Ints
from lingo.learning.centroids import TEMPERATURE, centroids, chances, moved, spread
from lingo.learning.correction import correction
from lingo.learning.rows import Describer, Rows
from lingo.learning.sample import Sample

NONE = -1
EXAMPLE_WEIGHT, NAME_WEIGHT = 2, 8
"""Against 1 for a document that a group took in."""
FAVOUR = 1.15
"""How much better than any group the rest must fit a document to keep it."""
SETTLING_FAVOUR = 2
"""The same when all move. With less, a few strays draw a part of their own group after them."""
MISSED = 0.05
"""The most of the examples that the rest would keep, were they new."""
LEAST_LIKENESS = 0.04
"""A few letters in common give as much."""
LEAST_CHANCE = 0.2
"""Below it, a document is better left in no group."""
FOLDS, TESTED = 3, 2_000
"""The tests, and about the most documents that each learns from: they take most of the time."""
FEWEST_TESTED = 20
"""Examples, for a test on them to set the scores and `MISSED`."""
USUAL_SCALE = 0.67
"""Of the logits, where there is no such test to set it."""


class Sorted(NamedTuple):
    """For each document, as if it were no example."""

    homes: Ints
    chances: Floats
    fits: Bools
    """Whether it holds its home's name, or is about as like it as like the documents in none."""


class Verdict(NamedTuple):
    logits: Floats
    """Of each group, and last of being in none."""
    rivalry: Floats
    """The best score among the documents in no group, over the best among the groups."""


class Learner:
    def __init__(self, rows: Rows, given: Ints, is_name: Bools, count: int, other: bool) -> None:
        self._count = count
        examples = (given >= 0) & ~is_name
        fixed = NAME_WEIGHT * is_name + EXAMPLE_WEIGHT * examples
        homes, weights, favour = given.clip(0), fixed * 1.0, np.full(count, FAVOUR if other else 1)
        if other and 0 in fixed:  # the half that fits worst starts in no group
            scores = centroids(rows, homes, weights, count).scores
            (homes, weights), best = moved(scores, homes, fixed), scores.max(axis=1)
            far = (fixed == 0) & (best <= np.median(best[fixed == 0]))
            homes[far], weights[far] = count + _rest(far.sum()), 1
            favour = np.append(favour, np.ones(homes.max() + 1 - count))
        *self._centroids, scores = spread(rows, homes, weights, fixed, favour)
        taught = rows.only(examples)
        learnt = correction(taught, scores[examples, :count] / TEMPERATURE, given[examples])
        self._corrections = taught.words.T @ learnt, taught.vectors.T @ learnt
        self.own = self._judge(rows, scores)
        """The verdict on the rows that it learnt from."""

    def __call__(self, rows: Rows) -> Verdict:
        return self._judge(rows, rows.times(*self._centroids))

    def _judge(self, rows: Rows, scores: Floats) -> Verdict:
        groups, rest = scores[:, : self._count], scores[:, self._count :]
        rival = rest.max(axis=1, initial=LEAST_LIKENESS)
        logits = np.column_stack([groups, rival]) / TEMPERATURE
        logits[:, :-1] += rows.times(*self._corrections)
        return Verdict(logits, rival / groups.max(axis=1, initial=1e-6))


def sort(describer: Describer, given: Ints, is_name: Bools, count: int, other: bool) -> Sorted:
    """`given` has each document's group or NONE. A name is no example, but tells of its group."""
    sample = Sample(describer, given, is_name)
    homes, is_name = given[sample.documents], is_name[sample.documents]
    learner = Learner(sample.rows, homes, is_name, count, other)
    examples = ((homes >= 0) & ~is_name).nonzero()[0]
    logits, rivalry = learner.own
    # An example draws its neighbours to its group, so a test must learn anew without it.
    in_test, free = homes >= 0, (homes < 0).nonzero()[0]
    in_test[free[spaced(len(free), max(TESTED - len(examples), TESTED // 2))]] = True
    rows, in_turn = sample.rows.only(in_test), examples[homes[examples].argsort(kind="stable")]
    for hidden in filter(len, (in_turn[fold::FOLDS] for fold in range(FOLDS))):
        shown = homes.copy()
        shown[hidden] = NONE
        tested = Learner(rows, shown[in_test], is_name[in_test], count, other).own
        places = in_test.cumsum()[hidden] - 1
        logits[hidden], rivalry[hidden] = tested.logits[places], tested.rivalry[places]
    scale, favour = USUAL_SCALE, FAVOUR
    if len(examples) >= FEWEST_TESTED:
        favour = max(FAVOUR, float(np.quantile(rivalry[examples], 1 - MISSED)))
        scale = _truest_scale(logits[examples], homes[examples], favour)

    found = Sorted(*(np.zeros(len(given), kind) for kind in (int, float, bool)))
    verdicts = ((documents, learner(rows)) for documents, rows in sample.others())
    for documents, verdict in chain([(sample.documents, learner.own)], verdicts):
        found.homes[documents], found.chances[documents] = _likeliest(verdict.logits, scale, favour)
        found.fits[documents] = verdict.rivalry <= favour
    fits = found.fits & (found.chances >= LEAST_CHANCE)
    holders, names = describer.holders(sample.documents[is_name])
    fits[holders[found.homes[holders] == given[names]]] = True
    return found._replace(fits=fits)


def settled(describer: Describer, given: Ints, count: int) -> Ints:
    """Each document's home once all have moved, round by round, to where they fit best.

    It no longer matters then which documents the groups were first made from.
    """
    sample = Sample(describer, np.full_like(given, NONE))
    homes, ones = given[sample.documents], np.ones(len(sample.documents))
    homes[homes < 0] = count + _rest((homes < 0).sum())
    favour = np.where(np.arange(max(homes.max() + 1, count)) < count, SETTLING_FAVOUR, 1)
    words, vectors, scores = spread(sample.rows, homes, ones, 0 * ones, favour)
    found = np.empty_like(given)
    found[sample.documents] = _best(scores * favour, count)
    for documents, rows in sample.others():
        found[documents] = _best(rows.times(words, vectors) * favour, count)
    return found


def _rest(size: int) -> Ints:
    """First homes for documents in no group. With several, each can become a subject."""
    return np.arange(size) % (1 + int(np.sqrt(size) / 3))


def _best(scores: Floats, count: int) -> Ints:
    homes = scores.argmax(axis=1)
    return np.where((homes < count) & (scores.max(axis=1) > 0), homes, NONE)


def _likeliest(logits: Floats, scale: float, favour: float) -> tuple[Ints, Floats]:
    """Each row's best group, and the chance of that."""
    logits = logits * scale
    logits[:, -1] /= favour
    return logits[:, :-1].argmax(axis=1), chances(logits)[:, :-1].max(axis=1)


def _truest_scale(logits: Floats, truth: Ints, favour: float) -> float:
    """That under which the chance of the best group best tells whether it is right."""

    def error(scale: float) -> float:
        homes, sure = _likeliest(logits, scale, favour)
        return float(((sure - (homes == truth)) ** 2).sum())

    return float(min(np.geomspace(0.1, 2, 17), key=error))

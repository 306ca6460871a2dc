"""Sorting all documents into groups that some of them stand for."""

from itertools import chain
from typing import NamedTuple

import numpy as np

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
MISSED = 0.05
"""The most of the examples that the rest would keep, were they new."""
LEAST_LIKENESS = 0.04
"""A few letters in common give as much."""
LEAST_CHANCE = 0.2
"""Below it, a document is better left in no group."""
FOLDS = 4
FEWEST_TESTED = 20
"""Examples, for a test on them to set the scores and `MISSED`."""
USUAL_SCALE = 0.67
"""Of the logits, where there is no such test to set it."""


class Sorted(NamedTuple):
    """For each document, as if it were no example."""

    homes: Ints
    chances: Floats
    fits: Bools
    """Whether its home suits it about as well as the documents that are in none."""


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
    (logits, rivalry), examples = learner.own, ((homes >= 0) & ~is_name).nonzero()[0]
    scale, allowance = USUAL_SCALE, 0
    # An example draws its neighbours to its group, so a test must learn anew without it.
    in_turn = examples[homes[examples].argsort(kind="stable")]
    for hidden in filter(len, (in_turn[fold::FOLDS] for fold in range(FOLDS))):
        shown = homes.copy()
        shown[hidden] = NONE
        tested = Learner(sample.rows, shown, is_name, count, other).own
        logits[hidden], rivalry[hidden] = tested.logits[hidden], tested.rivalry[hidden]
    if len(examples) >= FEWEST_TESTED:
        scale = _truest_scale(logits[examples], homes[examples])
        allowance = np.quantile(rivalry[examples], 1 - MISSED)

    found = Sorted(*(np.zeros(len(given), kind) for kind in (int, float, bool)))
    verdicts = ((documents, learner(rows)) for documents, rows in sample.others())
    for documents, verdict in chain([(sample.documents, learner.own)], verdicts):
        found.homes[documents], found.chances[documents] = _likeliest(verdict.logits * scale)
        found.fits[documents] = verdict.rivalry <= max(allowance, FAVOUR)
    return found._replace(fits=found.fits & (found.chances >= LEAST_CHANCE))


def settled(describer: Describer, given: Ints, count: int) -> Ints:
    """Each document's home once all have moved, round by round, to where they fit best.

    It no longer matters then which documents the groups were first made from.
    """
    sample = Sample(describer, np.full_like(given, NONE))
    homes, ones = given[sample.documents], np.ones(len(sample.documents))
    homes[homes < 0] = count + _rest((homes < 0).sum())
    favour = np.ones(max(homes.max() + 1, count))
    words, vectors, scores = spread(sample.rows, homes, ones, 0 * ones, favour)
    found = np.empty_like(given)
    found[sample.documents] = _best(scores, count)
    for documents, rows in sample.others():
        found[documents] = _best(rows.times(words, vectors), count)
    return found


def _rest(size: int) -> Ints:
    """First homes for documents in no group. With several, each can become a subject."""
    return np.arange(size) % (1 + int(np.sqrt(size) / 3))


def _best(scores: Floats, count: int) -> Ints:
    homes = scores.argmax(axis=1)
    return np.where((homes < count) & (scores.max(axis=1) > 0), homes, NONE)


def _likeliest(logits: Floats) -> tuple[Ints, Floats]:
    """Each row's best group, and the chance of that."""
    return logits[:, :-1].argmax(axis=1), chances(logits)[:, :-1].max(axis=1)


def _truest_scale(logits: Floats, truth: Ints) -> float:
    """That under which the chance of the best group best tells whether it is right."""

    def error(scale: float) -> float:
        homes, sure = _likeliest(logits * scale)
        return float(((sure - (homes == truth)) ** 2).sum())

    return float(min(np.geomspace(0.1, 2, 17), key=error))

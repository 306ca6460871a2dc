"""Sorting all documents into groups that some of them stand for."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import spaced
from lingo.core.corpus import Bools, Floats, Ints
from lingo.learning.centroids import NONE, chances
from lingo.learning.learner import FAVOUR, Learner
from lingo.learning.rows import Describer
from lingo.learning.sample import Sample

MISSED = 0.05
"""The most of the examples that the rest would keep, were they new."""
FOLDS, TESTED = 3, 2_000
"""The tests, and about the most documents that each learns from: they take most of the time."""
FEWEST_TESTED = 20
"""Examples, for a test on them to set the scores and `MISSED`."""
USUAL_SCALE = 0.5
"""Of the logits, where there is no such test to set it."""


class Sorted(NamedTuple):
    """For each document, as if it were no example."""

    homes: Ints
    chances: Floats
    fits: Bools
    """Whether it holds its home's name, or is about as like it as like the documents in none."""


def sort(describer: Describer, given: Ints, is_name: Bools, count: int, other: bool) -> Sorted:
    """`given` has each document's group or NONE. A name is no example, but tells of its group."""
    sample = Sample(describer, given, is_name)
    homes, is_name = given[sample.documents], is_name[sample.documents]
    learner = Learner(sample.rows, sample.roots, homes, is_name, count, other)
    examples = ((homes >= 0) & ~is_name).nonzero()[0]
    logits, rivalry = learner.own
    # An example draws its neighbours to its group, so a test must learn anew without it.
    in_test, free = homes >= 0, (homes < 0).nonzero()[0]
    in_test[free[spaced(len(free), max(TESTED - len(examples), TESTED // 2))]] = True
    seen = sample.rows.only(in_test), sample.roots.only(in_test)
    in_turn = examples[homes[examples].argsort(kind="stable")]
    for hidden in filter(len, (in_turn[fold::FOLDS] for fold in range(FOLDS))):
        shown = homes.copy()
        shown[hidden] = NONE
        tested = Learner(*seen, shown[in_test], is_name[in_test], count, other).own
        places = in_test.cumsum()[hidden] - 1
        logits[hidden], rivalry[hidden] = tested.logits[places], tested.rivalry[places]
    scale, favour = USUAL_SCALE, FAVOUR
    if len(examples) >= FEWEST_TESTED:
        favour = max(FAVOUR, float(np.quantile(rivalry[examples], 1 - MISSED)))
        scale = _truest_scale(logits[examples], homes[examples], favour)
        # Whether a label looks wrong must not hang on a part of the rest that copies a group.
        logits[examples, -1] = np.median(logits[examples, -1])

    found = Sorted(*(np.zeros(len(given), kind) for kind in (int, float, bool)))
    later = ((documents, learner(rows)) for documents, rows in sample.others())
    for documents, fit in chain([(sample.documents, learner.own)], later):
        found.homes[documents], found.chances[documents] = _likeliest(fit.logits, scale, favour)
        found.fits[documents] = fit.rivalry <= favour
    holders, names = describer.holders(sample.documents[is_name])
    found.fits[holders[found.homes[holders] == given[names]]] = True
    return found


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

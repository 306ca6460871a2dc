"""Groups that no longer depend on which documents they were first made from."""

import numpy as np

from lingo.core.corpus import Floats, Ints
from lingo.learning.centroids import NONE, rest_homes, spread
from lingo.learning.rows import Describer
from lingo.learning.sample import Sample

FAVOUR = 2
"""Of the groups over the rest. With less, a few strays draw a part of their group after them."""


def settled(describer: Describer, given: Ints, count: int) -> Ints:
    """Each document's home once all have moved, round by round, to where they fit best."""
    sample = Sample(describer, np.full_like(given, NONE))
    homes, ones = given[sample.documents], np.ones(len(sample.documents))
    homes[homes < 0] = rest_homes((homes < 0).sum(), count)
    favour = np.where(np.arange(max(homes.max() + 1, count)) < count, FAVOUR, 1)
    words, vectors, scores = spread(sample.rows, homes, ones, 0 * ones, favour, np.zeros(0, int))

    def best(scores: Floats) -> Ints:
        homes = (scores * favour).argmax(axis=1)
        return np.where((homes < count) & (scores.max(axis=1) > 0), homes, NONE)

    found = np.empty_like(given)
    found[sample.documents] = best(scores)
    for documents, rows in sample.others():
        found[documents] = best(rows.times(words, vectors))
    return found

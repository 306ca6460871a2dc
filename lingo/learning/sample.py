"""A bound on the documents that are learnt from, which keeps time and memory linear."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from lingo.core.arrays import ranks
from lingo.core.corpus import Bools, Ints
from lingo.learning.rows import Describer, Rows

SAMPLE = 6_000
"""The most documents with a home, and again without."""


class Sample:
    """The documents that are learnt from, with only the features that they can teach."""

    def __init__(self, describer: Describer, given: Ints, needed: Bools | bool = False) -> None:
        order = np.random.default_rng(0).permutation(len(given))
        order = order[given[order].argsort(kind="stable")]
        order = order[ranks(given[order]).argsort(kind="stable")]  # the groups take turns
        self._chosen = np.zeros(len(given), bool) | needed
        for part in given[order] >= 0, given[order] < 0:
            self._chosen[order[part][:SAMPLE]] = True
        self._describer, self.documents = describer, self._chosen.nonzero()[0]
        words, vectors = self._whole = describer.rows(self.documents)
        uses = np.bincount(words.indices, minlength=words.shape[1])
        uses[words[given[self.documents] >= 0].indices] += not self._chosen.all()
        self._columns = (uses > 1).nonzero()[0]
        self.rows = Rows(words[:, self._columns], vectors)

    @cached_property
    def roots(self) -> Rows:
        return self._describer.by_roots(self._whole)

    def others(self) -> Iterator[tuple[Ints, Rows]]:
        left = (~self._chosen).nonzero()[0]
        for start in range(0, len(left), SAMPLE):
            words, vectors = self._describer.rows(documents := left[start : start + SAMPLE])
            yield documents, Rows(words[:, self._columns], vectors)

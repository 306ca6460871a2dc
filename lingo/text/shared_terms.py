"""The terms that a cluster's documents share, at a cost that follows the cluster's size."""

from collections.abc import Sequence

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.corpus import Flag
from lingo.text.analysis import Encoded
from lingo.text.matches import bare


class SharedTerms:
    def __init__(self, analysis: Encoded) -> None:
        corpus, self._names, self._rows = analysis.corpus, analysis.stem_names(), analysis.rows
        telling = ~corpus.has(Flag.STOP | Flag.QUERY | Flag.BOILERPLATE)
        self._stems, self._families = corpus.stems[telling], corpus.families
        self._starts = corpus.documents[telling].searchsorted(np.arange(corpus.size + 1))
        self._uses = np.bincount(corpus.stems)

    def __call__(self, positions: Sequence[int]) -> dict[str, float]:
        """Weighted by how particular they are to these documents."""
        rows = np.unique(self._rows[positions])
        starts = self._starts[rows]
        words = ranges(starts, self._starts[rows + 1] - starts)
        stems, counts = np.unique(self._stems[words], return_counts=True)
        families = np.unique(self._families[stems], return_inverse=True)[1]
        shared = np.bincount(families, counts)[families] > 1
        weights = counts**2 / self._uses[stems]
        return {
            bare(self._names[stem]): weight
            for stem, weight in zip(stems[shared].tolist(), weights[shared].tolist(), strict=True)
        }

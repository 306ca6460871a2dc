"""How alike documents are by their words, those that only one of them has included."""

import numpy as np

from lingo.core.corpus import Corpus, Flag, Floats, Ints
from lingo.core.graph import unit_length
from lingo.core.terms import stem_counts


class Likeness:
    """Cosines between tf-idf vectors of stems."""

    def __init__(self, corpus: Corpus, title_weight: float) -> None:
        rows = stem_counts(corpus, ~corpus.has(Flag.STOP | Flag.BOILERPLATE), title_weight)
        holders = np.bincount(rows.indices, minlength=corpus.stem_count)
        self._rarity = np.log1p(corpus.size / np.maximum(holders, 1)) * (holders > 0)
        rows.data = np.sqrt(rows.data) * self._rarity[rows.indices]
        self._rows = unit_length(rows)

    def to_document(self, document: int) -> Floats:
        cosines: Floats = self._rows @ self._rows[[document]].toarray()[0]
        return cosines

    def to_stems(self, stems: Ints) -> Floats:
        vector = np.sqrt(np.bincount(stems, minlength=len(self._rarity))) * self._rarity
        cosines: Floats = self._rows @ vector / (np.linalg.norm(vector) or 1)
        return cosines

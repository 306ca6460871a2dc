"""How alike documents are by their words, those that only one of them has included."""

import numpy as np
from scipy import sparse

from lingo.core.corpus import Corpus, Flag, Floats, Ints


class Likeness:
    """Cosines between tf-idf vectors of stems."""

    def __init__(self, corpus: Corpus, title_weight: float) -> None:
        words = ~corpus.has(Flag.STOP | Flag.BOILERPLATE)
        counts = np.where(corpus.has(Flag.TITLE)[words], title_weight, 1.0) * corpus.weights_of(
            words
        )
        places = corpus.documents[words], corpus.stems[words]
        rows = sparse.csr_array((counts, places), (corpus.size, corpus.stem_count))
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


def unit_length(rows: sparse.csr_array) -> sparse.csr_array:
    """Scales the rows in place."""
    lengths = np.sqrt(rows.power(2).sum(axis=1))
    rows.data /= np.maximum(lengths, 1e-12).repeat(np.diff(rows.indptr))
    return rows

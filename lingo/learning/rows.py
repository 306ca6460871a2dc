"""Documents as rows of stems, pairs of stems, runs of letters and, if there is one, a vector."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import tally, unit_rows
from lingo.core.corpus import Bools, Corpus, Flag, Floats, Ints

STOP_WEIGHT = 1.2
"""In short texts, "how" against "why" can be all that parts two groups."""
FEW = 200
"""In so few documents, stop words are shared mostly by chance."""
PART_WEIGHTS = np.array([1, 0.8, 0.8], np.float32)
"""Of stems, pairs and runs of letters. The last find typos, compounds and related words."""
RUN_LENGTHS = 3, 4
ROOT = 5
"""Stems that begin with this many letters alike have one root."""


class Rows(NamedTuple):
    words: sparse.csr_array
    vectors: Floats
    """With no columns if there are no embeddings."""

    def only(self, rows: Ints | Bools) -> "Rows":
        return Rows(self.words[rows], self.vectors[rows])

    def likeness(self, rows: "Rows", weights: Floats) -> Floats:
        """To weighted sums of `rows`, one for each column of `weights`."""
        return self.times(rows.words.T @ weights, rows.vectors.T @ weights)

    def times(self, of_words: Floats, of_vectors: Floats) -> Floats:
        return self.mixed(self.words @ of_words, self.vectors @ of_vectors)

    def mixed(self, by_words: Floats, by_vectors: Floats) -> Floats:
        return (by_words + by_vectors) / 2 if self.vectors.shape[1] else by_words


class Describer:
    """Makes rows on demand, since those of all documents would take much room."""

    def __init__(
        self, corpus: Corpus, stems: Sequence[str], title_weight: float, vectors: Floats | None
    ) -> None:
        read = (~corpus.has(Flag.BOILERPLATE | Flag.QUERY)).nonzero()[0]
        keys, documents = corpus.stems[read].astype(np.int64), corpus.documents[read]
        is_stop = corpus.has(Flag.STOP)[read]
        stop_weight = STOP_WEIGHT * (corpus.size / (corpus.size + FEW)) ** 2
        counts = corpus.counts_of(read, title_weight) * np.where(is_stop, stop_weight, 1)
        paired = documents[1:] == documents[:-1]
        pairs = tally((keys[:-1] * len(stems) + keys[1:])[paired])[0]
        together = np.sqrt(counts[1:] * counts[:-1])[paired]
        self._stems = _table(counts, documents, keys, (corpus.size, len(stems)))
        self._pairs = _table(together, documents[1:][paired], pairs, (corpus.size, len(pairs)))
        self._content = _table(counts * ~is_stop, documents, keys, self._stems.shape)
        self._runs = _letter_runs(stems)
        self._roots = np.unique([stem[:ROOT].lower() for stem in stems], return_inverse=True)[1]
        held = (
            _frequencies(self._stems),
            _frequencies(self._pairs),
            _frequencies(self._content) @ self._runs,
        )
        self._rarities = [np.log1p(corpus.size / n.clip(1, corpus.size)) for n in held]
        self._vectors = np.zeros((corpus.size, 0), np.float32)
        if vectors is not None:  # what all documents have in common tells no group
            known = vectors.any(axis=1, keepdims=True)
            self._vectors = unit_rows((vectors - vectors.sum(axis=0) / max(known.sum(), 1)) * known)

    def rows(self, documents: Ints) -> Rows:
        parts = (
            self._stems[documents],
            self._pairs[documents],
            self._content[documents] @ self._runs,
        )
        lengths = PART_WEIGHTS / np.linalg.norm(PART_WEIGHTS)
        for part, rarity, length in zip(parts, self._rarities, lengths, strict=True):
            part.data = np.sqrt(part.data) * rarity[part.indices].astype(np.float32)
            owners = np.arange(len(documents)).repeat(np.diff(part.indptr))
            part.data *= (length / np.sqrt(np.bincount(owners, part.data**2) + 1e-12))[owners]
        vectors = self._vectors[documents].astype(np.float32)
        return Rows(sparse.hstack(parts, format="csr"), vectors)

    def by_roots(self, rows: Rows) -> Rows:
        """Its `rows` with only a column for each root, so that a few letters are no match."""
        stems = rows.words[:, : len(self._roots)].tocoo()
        words = _table(stems.data, stems.row, self._roots[stems.col], stems.shape)
        return Rows(words, rows.vectors)

    def holders(self, names: Ints) -> tuple[Ints, Ints]:
        """Pairs of a document and one of the documents in `names` whose every word it has."""
        has = self._content.sign()
        shared = (has @ has[names].T).tocoo()
        is_whole = shared.data == has[names].sum(axis=1)[shared.col]
        return shared.row[is_whole], names[shared.col[is_whole]]


def _table(values: Floats, rows: Ints, columns: Ints, shape: tuple[int, int]) -> sparse.csr_array:
    table = sparse.csr_array((values, (rows, columns)), shape, np.float32)
    table.eliminate_zeros()
    return table


def _frequencies(table: sparse.csr_array) -> Ints:
    return np.bincount(table.indices, minlength=table.shape[1])


def _letter_runs(stems: Sequence[str]) -> sparse.csr_array:
    """Stems by the runs of letters in them."""
    words = [f" {stem.lower()} " for stem in stems]
    letters = np.frombuffer("".join(words).encode("utf-32-le", "surrogatepass"), np.uint32)
    owners = np.arange(len(words)).repeat(list(map(len, words)))
    keys, holders = [], []
    for length in RUN_LENGTHS:
        starts = (owners[length - 1 :] == owners[: 1 - length]).nonzero()[0]
        keys.append(letters[starts[:, None] + np.arange(length)] @ 65537 ** np.arange(length))
        holders.append(owners[starts])
    runs, columns = np.unique(np.concatenate(keys), return_inverse=True)
    return _table(np.ones(len(columns)), np.concatenate(holders), columns, (len(stems), len(runs)))

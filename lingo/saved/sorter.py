"""Sorting documents among the prototypes of one layer."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from scipy import sparse

from lingo.clustering.toolkit import Toolkit
from lingo.core.corpus import Floats, Ints
from lingo.documents import Document
from lingo.saved.features import Vectorizer
from lingo.saved.file import Prototype, TopicsFile
from lingo.saved.learning import best_columns
from lingo.text.analysis import analyze
from lingo.text.cleaning import Cleaning
from lingo.text.weights import weigh_fields


class Sorter:
    def __init__(self, data: TopicsFile, number: int, toolkit: Toolkit) -> None:
        self._layer = layer = data.layers[number]
        self._toolkit = toolkit
        self._cleaning = Cleaning(toolkit.host, layer.cleaners, layer.features.terms)
        self._vectorizer = Vectorizer(layer.features, toolkit.profile.text.title_weight)
        owned = [(at, p) for at, topic in enumerate(data.topics) for p in topic.prototypes]
        prototypes = [p for _, p in owned if p.layer == number]
        self.owners: Ints = np.array([at for at, p in owned if p.layer == number])
        """For each prototype, the number of its topic."""
        self._thresholds = np.array([prototype.threshold for prototype in prototypes])
        self._weights = _weights(prototypes, len(layer.features.weights), data.dimensions)

    def sort(self, documents: Sequence[Document], vectors: Floats | None) -> tuple[Ints, Floats]:
        """Each document's topic and score, or -1 and 0."""
        matrix, rows = self._matrix(documents, vectors)
        columns, scores = best_columns(matrix, self._weights)
        fits = scores >= self._thresholds[columns]
        return np.where(fits, self.owners[columns], -1)[rows], (scores.clip(0, 1) * fits)[rows]

    def scores(self, documents: Sequence[Document], vectors: Floats | None) -> Floats:
        """Documents by prototypes."""
        matrix, rows = self._matrix(documents, vectors)
        scores: Floats = (matrix @ self._weights).toarray()[rows]
        return scores

    def _matrix(
        self, documents: Sequence[Document], vectors: Floats | None
    ) -> tuple[sparse.csr_array, Ints]:
        toolkit, cleaning, roots = self._toolkit, self._cleaning, self._layer.features.roots
        languages = toolkit.catalog.identify(documents, language_among(list(self._layer.languages)))
        analysis = analyze(documents, languages, toolkit.dictionary, cleaning=cleaning, roots=roots)
        analysis = weigh_fields(analysis, documents, languages, toolkit.profile.text, cleaning)
        return self._vectorizer(analysis, vectors), analysis.rows


def language_among(known: Sequence[str]) -> str:
    """Topics that were found in one language read all new text in it."""
    return known[0] if len(known) == 1 else "auto"


def _weights(prototypes: Sequence[Prototype], count: int, dimensions: int) -> sparse.csr_array:
    """Features and then embedding dimensions, by prototypes."""
    dense = range(count, count + dimensions)
    rows = [row for p in prototypes for row in chain(p.features, dense)]
    values = [value for p in prototypes for value in chain(p.weights, p.vector)]
    columns = np.arange(len(prototypes)).repeat([len(p.weights) + dimensions for p in prototypes])
    return sparse.csr_array((values, (rows, columns)), (dense.stop, len(prototypes)), np.float32)

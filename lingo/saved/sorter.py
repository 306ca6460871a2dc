"""Sorting documents among the prototypes of one layer."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.corpus import Floats, Ints
from lingo.documents import Document
from lingo.lang.catalog import UNDETERMINED
from lingo.pipeline.toolkit import Toolkit
from lingo.saved.features import Vectorizer
from lingo.saved.file import Prototype, TopicsFile
from lingo.saved.learning import best_columns
from lingo.saved.levels import TOP
from lingo.text.analysis import analyze
from lingo.text.cleaning import Cleaning
from lingo.text.weights import weigh_fields


class Choice(NamedTuple):
    """The prototypes that compete for a document: those of the top level, or of one theme."""

    owners: Ints
    """For each, the number of its topic."""
    thresholds: Floats
    weights: sparse.csc_array
    """By columns, so that a small theme takes little room however many features there are."""

    def best(self, matrix: sparse.csr_array) -> tuple[Ints, Floats]:
        """Each row's topic and score, or -1 and 0."""
        columns, scores = best_columns(matrix, self.weights.tocsr())
        fits = scores >= self.thresholds[columns]
        return np.where(fits, self.owners[columns], -1), scores.clip(0, 1) * fits


class Sorter:
    def __init__(self, data: TopicsFile, number: int, toolkit: Toolkit) -> None:
        self._layer = layer = data.layers[number]
        self._toolkit = toolkit
        self._cleaning = Cleaning(toolkit.host, layer.cleaners, layer.features.terms)
        self._vectorizer = Vectorizer(layer.features, toolkit.profile.text.title_weight)
        levels, count = data.levels, len(layer.features.weights)
        self._choices: dict[int, Choice] = {}
        for parent, siblings in levels.by_parent(range(len(levels.every))).items():
            owned = [(at, p) for at in siblings for p in levels.every[at].prototypes]
            if prototypes := [p for _, p in owned if p.layer == number]:
                self._choices[parent] = Choice(
                    np.array([at for at, p in owned if p.layer == number]),
                    np.array([prototype.threshold for prototype in prototypes]),
                    _weights(prototypes, count, data.dimensions),
                )

    def sort(
        self, documents: Sequence[Document], vectors: Floats | None, homes: Ints, scores: Floats
    ) -> None:
        """Fills in what earlier layers have left. `homes` has a row for each level, or -1."""
        tops, inner = homes
        left = (np.isin(tops, list(self._choices)) & (inner < 0)).nonzero()[0]
        if not len(left):
            return
        some = [documents[at] for at in left.tolist()]
        matrix, rows = self._matrix(some, None if vectors is None else vectors[left])
        for parent, choice in self._choices.items():  # the top level first
            if (own := tops[left] == parent).any():
                distinct, again = np.unique(rows[own], return_inverse=True)
                found, fits = choice.best(matrix[distinct])
                if parent == TOP:
                    tops[left[own]], scores[left[own]] = found[again], fits[again]
                else:
                    inner[left[own]] = found[again]

    def raise_scores(
        self, documents: Sequence[Document], vectors: Floats | None, scores: Floats
    ) -> None:
        """Raises `scores`, documents by the top level, to those of this layer's prototypes."""
        if choice := self._choices.get(TOP):
            matrix, rows = self._matrix(documents, vectors)
            np.maximum.at(scores.T, choice.owners, (matrix @ choice.weights).toarray()[rows].T)

    def _matrix(
        self, documents: Sequence[Document], vectors: Floats | None
    ) -> tuple[sparse.csr_array, Ints]:
        toolkit, cleaning, roots = self._toolkit, self._cleaning, self._layer.features.roots
        languages = toolkit.identify(documents, language_among(list(self._layer.languages)))
        if UNDETERMINED in (known := self._layer.languages):  # one may have been installed since
            languages = [code if code in known else UNDETERMINED for code in languages]
        analysis = analyze(documents, languages, toolkit.dictionary, cleaning=cleaning, roots=roots)
        analysis = weigh_fields(analysis, documents, languages, toolkit.profile.text, cleaning)
        return self._vectorizer(analysis, vectors), analysis.rows


def language_among(known: Sequence[str]) -> str:
    """Topics that were found in one language read all new text in it."""
    return known[0] if len(known) == 1 else "auto"


def _weights(prototypes: Sequence[Prototype], count: int, dimensions: int) -> sparse.csc_array:
    """Features and then embedding dimensions, by prototypes."""
    dense = range(count, count + dimensions)
    rows = [row for p in prototypes for row in chain(p.features, dense)]
    values = [value for p in prototypes for value in chain(p.weights, p.vector)]
    columns = np.arange(len(prototypes)).repeat([len(p.weights) + dimensions for p in prototypes])
    return sparse.csc_array((values, (rows, columns)), (dense.stop, len(prototypes)), np.float32)

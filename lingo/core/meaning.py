"""Embeddings as more columns of the term matrix, and as a second opinion on labels."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import spaced, unit_rows
from lingo.core.corpus import Floats, Ints
from lingo.core.graph import BLOCK
from lingo.core.phrases import Phrase
from lingo.core.terms import Terms

MAX_LANDMARKS = 4000
NEAREST = 1.7
"""How many landmarks describe a document, times the square root of their number."""
NP = 0.5
SP = 2
CENTRE = 1
SUB = 0.85
LABEL_POWER = 3
LABEL_TOP = 12


class Meaning(NamedTuple):
    vectors: Floats
    """One for each document."""
    embed: Callable[[list[Phrase]], Floats] | None
    """Gives vectors for phrases, where the documents' model is at hand."""

    def closeness(self, groups: list[Ints], phrases: list[list[Phrase]]) -> list[Floats]:
        """For each group, a factor for each of its phrases: how near it is in meaning."""
        counts = [len(listed) for listed in phrases]
        if self.embed is None or not any(counts):
            return [np.ones(count) for count in counts]
        vectors = self.embed([phrase for listed in phrases for phrase in listed])
        centres = unit_rows(np.array([self.vectors[group].sum(axis=0) for group in groups]))
        cosines = np.einsum(
            "ij,ij->i", vectors, (centres - LC * self.vectors.mean(axis=0)).repeat(counts, axis=0)
        )
        return np.split(np.maximum(cosines, 0.01) ** LABEL_POWER, np.cumsum(counts)[:-1])


LC = 0.5


def with_meaning(terms: Terms, vectors: Floats, weight: float) -> Terms:
    """Some documents serve as landmarks; being near one is a term like any other."""
    vectors = unit_rows(vectors - CENTRE * vectors.mean(axis=0))
    landmarks = vectors[spaced(len(vectors), MAX_LANDMARKS)]
    count = max(1, min(int(NEAREST * 10 * (len(landmarks) / 100) ** NP), len(landmarks) // 3))
    blocks = []
    for start in range(0, len(vectors), BLOCK):
        cosines = vectors[start : start + BLOCK] @ landmarks.T
        beyond = np.partition(cosines, -count - 1, axis=1)[:, -count - 1, None].clip(0)
        near = (
            np.where(
                cosines > beyond,
                np.minimum(cosines, SELF) - SUB * np.minimum(beyond, SELF * 0.9),
                0,
            )
            ** SP
        )
        blocks.append(sparse.csr_array(unit_rows(near) * weight**0.5))
    nearness = sparse.vstack(blocks, format="csr")
    words = terms.matrix * ((1 - weight) ** 0.5 / terms.lengths)[:, None]
    matrix = sparse.csr_array(sparse.hstack([words, nearness], format="csr"), dtype=np.float32)
    rows, columns = (
        np.arange(len(vectors)).repeat(np.diff(matrix.indptr)),
        matrix.indices.astype(np.intp),
    )
    frequencies = np.bincount(columns, minlength=matrix.shape[1])
    return Terms(matrix, rows, columns, terms.phrases, frequencies, np.ones(len(vectors)), terms.neighbours)


SELF = 0.7

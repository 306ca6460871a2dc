"""Embeddings as more columns of the term matrix, and as a second opinion on labels."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import spaced, unit_rows
from lingo.core.corpus import Floats, Ints
from lingo.core.phrases import Phrase
from lingo.core.terms import Terms

MAX_LANDMARKS = 4000
BLOCK = 1024
NEAREST = 3
"""How many landmarks describe a document, times the square root of their number."""
SAME_TOPIC = 0.6
"""A cosine above this says no more, and would let a document's own landmark outweigh the rest."""
NEIGHBOURLY = 1.6
"""Nor does one above this many times the usual cosine with the nearest neighbour."""
BASELINE = 0.8
"""How much of the cosine with the first landmark left out is taken from the others."""
SHARPNESS = 2.5
LANDMARK_FITNESS = 0.001
"""A landmark is a broad seed, so it is one only for documents that hold no phrase."""
LABEL_POWER = 2
SHARED_MEANING = 0.8
"""How much of what all documents mean is held against a label."""


class Meaning(NamedTuple):
    vectors: Floats
    """One for each document."""
    weight: float
    """The share of meaning, against words, in similarity."""
    embed: Callable[[list[Phrase]], Floats] | None
    """Gives vectors for phrases, where the documents' model is at hand."""

    def closeness(self, groups: list[Ints], phrases: list[list[Phrase]]) -> list[Floats]:
        """For each group, a factor for each of its phrases: how near it is in meaning."""
        counts = [len(listed) for listed in phrases]
        if self.embed is None or not any(counts):
            return [np.ones(count) for count in counts]
        vectors = self.embed([phrase for listed in phrases for phrase in listed])
        centres = unit_rows(np.array([self.vectors[group].sum(axis=0) for group in groups]))
        centres -= SHARED_MEANING * self.vectors.mean(axis=0)
        cosines = np.einsum("ij,ij->i", vectors, centres.repeat(counts, axis=0))
        return np.split(np.maximum(cosines, 0.01) ** LABEL_POWER, np.cumsum(counts)[:-1])


def with_meaning(terms: Terms, meaning: Meaning) -> Terms:
    """Some documents serve as landmarks; being near one is a term like any other."""
    vectors, weight = meaning.vectors, meaning.weight
    vectors = unit_rows(vectors - vectors.mean(axis=0))  # what all share tells none apart
    landmarks = vectors[spaced(len(vectors), MAX_LANDMARKS)]
    count = max(1, min(int(NEAREST * len(landmarks) ** 0.5), len(landmarks) // 3))
    # In a handful of texts, even the nearest neighbour is far.
    nearest = np.partition(landmarks[spaced(len(landmarks), 100)] @ landmarks.T, -2, axis=1)[:, -2]
    ceiling = np.clip(NEIGHBOURLY * np.median(nearest), 0.1, SAME_TOPIC)
    blocks = []
    for start in range(0, len(vectors), BLOCK):
        cosines = vectors[start : start + BLOCK] @ landmarks.T
        beyond = np.partition(cosines, -count - 1, axis=1)[:, -count - 1, None].clip(0)
        excess = np.minimum(cosines, ceiling) - BASELINE * np.minimum(beyond, ceiling)
        near = np.where(cosines > beyond, excess, 0) ** SHARPNESS
        blocks.append(sparse.csr_array(unit_rows(near) * weight**0.5))
    words = terms.matrix * ((1 - weight) ** 0.5 / terms.lengths)[:, None]
    matrix = sparse.hstack([words.tocsr(), sparse.vstack(blocks)], format="csr", dtype=np.float32)
    return replace(terms, matrix=matrix, lengths=np.ones(len(vectors)))

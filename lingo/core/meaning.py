"""Embeddings as more columns of the term matrix."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import spaced, unit_rows
from lingo.core.blocks import joined, slices
from lingo.core.corpus import Floats, Ints
from lingo.core.graph import row_squares
from lingo.core.matrices import from_rows
from lingo.core.phrases import Phrase
from lingo.core.terms import Terms
from lingo.util.threads import on_cores

MAX_LANDMARKS = 4000
BLOCK = 256
NEAREST, MOST_LINKS = 2.5, 100_000
"""A document is described by the first times the root of the number of landmarks. All landmarks
together have at most the second, since a large collection has many small topics."""
SAME_TOPIC = 0.65
"""A cosine above this says no more, and would let a document's own landmark outweigh the rest."""
NEIGHBOURLY = (20, 100), (0.9, 1.3)
"""Nor does one above the usual cosine with the nearest neighbour, times a factor that rises with
the number of documents: in a handful, even the nearest is far."""
SHARPNESS = 3.5
"""Weighs a landmark by its cosine to this power."""
FEW_TERMS = 12
"""Texts with so many shared terms, about five words, give meaning the share that was asked for."""
KIN = {"text": (0.25, 0.35), "word": (0.3, 0.45)}
"""Cosines with a document's nearest neighbours: among strangers, and where meaning counts fully.
Means of word vectors come nearer by chance."""
FEW_STRANGERS = (20, 50), (0.5, 1)
"""Scales those cosines by the number of documents: among few, the nearest stranger is farther."""
LEAST_GAP = 0.32
"""Higher than by words alone, since meaning links every document to some."""
LANDMARK_FITNESS = 0.001
"""A landmark is a broad seed, so it is one only for documents that hold no phrase."""


class Meaning(NamedTuple):
    vectors: Floats
    """One for each document."""
    weight: float
    """The share of meaning, against words, in the similarity of short texts."""
    embed: Callable[[list[Phrase]], Floats] | None
    """Gives vectors for phrases, where the documents' model is at hand."""
    unit: str = "text"
    """What the model read: each text, or each word."""
    languages: Ints | None = None
    """If there are several: the rank of each document's, 0 for the main one."""


def with_meaning(terms: Terms, meaning: Meaning) -> Terms:
    """Some documents serve as landmarks; being near one is a term like any other.

    The more terms the documents share, the less their meaning counts.
    """
    size = len(meaning.vectors)
    scarcity = FEW_TERMS * size / max(terms.uses, 1)
    # In several languages, most shared terms only tell which language a text is in.
    odds = meaning.weight * max(scarcity, meaning.languages is not None) ** 0.5
    share = odds / (odds + 1 - meaning.weight)
    near = _nearness(meaning.vectors, KIN[meaning.unit]) * share**0.5
    words = terms.units * np.sqrt((1 - row_squares(near)).clip(0))[:, None]
    matrix = sparse.hstack([words.tocsr(), near], format="csr", dtype=np.float32)
    # Words find few of a short text's neighbours, and with too few, topics come out too coarse.
    neighbours = terms.neighbours * min(max(scarcity, 1), 2)
    own = np.pad(terms.own, (0, near.shape[1]), constant_values=1)
    return Terms(matrix, terms.phrases, np.ones(size), neighbours, own, LEAST_GAP)


def _nearness(vectors: Floats, kin: tuple[float, float]) -> sparse.csr_array:
    """Documents by landmarks, in rows of length 1; shorter for those that have no kin."""
    vectors = unit_rows(vectors - vectors.mean(axis=0))  # what all share tells none apart
    landmarks = vectors[spaced(len(vectors), MAX_LANDMARKS)]
    width = len(landmarks)
    count = max(1, min(int(NEAREST * width**0.5), width // 3, MOST_LINKS // width))
    nearest = np.partition(landmarks[spaced(width, 100)] @ landmarks.T, -2, axis=1)[:, -2]
    ceiling = np.clip(np.interp(width, *NEIGHBOURLY) * np.median(nearest), 0.1, SAME_TOPIC)
    bar = np.multiply(kin, np.interp(width, *FEW_STRANGERS))

    def of_rows(block: slice) -> tuple[Ints, Ints, Floats]:
        cosines = vectors[block] @ landmarks.T
        ordered = np.sort(np.partition(cosines, -count - 1, axis=1)[:, -count - 1 :])
        beyond = ordered[:, :1].clip(0)
        places = np.flatnonzero(cosines > beyond)
        rows, columns = np.divmod(places, width)
        values = np.minimum(cosines.take(places), ceiling) ** SHARPNESS
        values /= np.sqrt(np.bincount(rows, values**2) + 1e-30)[rows]
        values *= np.interp(ordered[:, -3:-1].mean(axis=1), bar, (0, 1))[rows]
        return np.bincount(rows, minlength=len(cosines)), columns.astype(np.int32), values

    return from_rows(*on_cores(of_rows, slices(len(vectors), BLOCK), joined), width)

"""Lingo as published by Osiński, Stefanowski and Weiss in 2004: labels first, then documents."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import ranges
from lingo.core.corpus import Corpus, Flag, Floats, Ints
from lingo.core.graph import unit_length
from lingo.core.groups import Allows, Cut, Group, Wording
from lingo.core.phrases import Phrases, find_phrases
from lingo.core.terms import stem_counts
from lingo.errors import LimitError

MAX_DOCUMENTS = 5_000


class Thresholds(NamedTuple):
    term_frequency: int
    candidate_label: float
    label_similarity: float
    assignment: float


def classic_groups(
    corpus: Corpus, title_weight: float, settings: Thresholds, cut: Cut, wording: Wording
) -> list[Group]:
    phrases = find_phrases(corpus, wording.max_words, settings.term_frequency)
    matrix, idf = term_matrix(corpus, title_weight, settings.term_frequency)
    _, concepts = singular_vectors(matrix, settings.candidate_label)
    candidates = phrase_vectors(corpus, phrases, idf)
    scores = induce_labels(concepts, candidates, phrases, wording.allows)
    groups = []
    for phrase in distinct_labels(scores, candidates, settings.label_similarity):
        cosines = matrix @ candidates[[phrase]].toarray()[0]
        members = (cosines >= settings.assignment).nonzero()[0]
        members = members[np.argsort(-cosines[members].round(9), kind="stable")]
        if (size := int(corpus.copies[members].sum())) >= cut.min_size:
            groups.append(
                Group([phrases[phrase]], [], scores[phrase] * size, members, cosines[members], [])
            )
    return sorted(groups, key=lambda group: -round(group.score, 9))[: cut.max_count]


def term_matrix(
    corpus: Corpus, title_weight: float, min_count: int
) -> tuple[sparse.csr_array, Floats]:
    """Documents by stems, as tf-idf rows of unit length; and the idf of each stem."""
    words = ~corpus.has(Flag.STOP | Flag.NUMBER | Flag.BOILERPLATE)
    matrix = stem_counts(corpus, words, title_weight)
    frequencies = np.bincount(matrix.indices, minlength=corpus.stem_count)
    idf = np.log(corpus.size / np.maximum(frequencies, 1))
    idf[np.bincount(corpus.stems[words], minlength=corpus.stem_count) < min_count] = 0
    return unit_length(sparse.csr_array(matrix * idf)), idf


def singular_vectors(matrix: sparse.csr_array, share: float) -> tuple[Floats, Floats]:
    """The singular values, and the fewest vectors in term space that keep `share` of the norm."""
    if matrix.shape[0] > MAX_DOCUMENTS:
        raise LimitError(
            f"The classic algorithm takes at most {MAX_DOCUMENTS:,} distinct documents; "
            "use the profile 'default' for more."
        )
    squares, vectors = np.linalg.eigh((matrix @ matrix.T).toarray())
    squares, vectors = squares[::-1], vectors[:, ::-1]
    values = np.sqrt(squares[squares > 1e-10])
    norms = np.sqrt(np.cumsum(values**2))
    count = int((norms < share * norms[-1:] - 1e-12).sum()) + 1 if len(values) else 0
    return values, matrix.T @ (vectors[:, :count] / values[:count])


def phrase_vectors(corpus: Corpus, phrases: Phrases, idf: Floats) -> sparse.csr_array:
    """Unit vectors in term space; a phrase that only repeats the query gets none."""
    words = ranges(phrases.examples, phrases.lengths)
    owners = np.arange(len(phrases)).repeat(phrases.lengths)
    flags = corpus.flags[words]
    own_words = np.bincount(owners, flags & (Flag.QUERY | Flag.STOP | Flag.NUMBER) == 0)
    weights = idf[corpus.stems[words]] * (flags & Flag.STOP == 0) * (own_words[owners] > 0)
    shape = (len(phrases), corpus.stem_count)
    return unit_length(sparse.csr_array((weights, (owners, corpus.stems[words])), shape))


def induce_labels(
    concepts: Floats, candidates: sparse.csr_array, phrases: Phrases, allows: Allows
) -> dict[int, float]:
    """The best phrase of each concept, with its score."""
    scores: dict[int, float] = {}
    for concept in concepts.T:
        # Among equals, the longer phrase says more.
        matches = np.abs(candidates @ concept).round(9) + 1e-12 * phrases.lengths
        while matches.max(initial=0) > 1e-6:
            phrase = int(matches.argmax())
            if allows is None or allows(phrases[phrase]):
                scores[phrase] = max(scores.get(phrase, 0), float(matches[phrase]))
                break
            matches[phrase] = 0
    return scores


def distinct_labels(
    scores: dict[int, float], candidates: sparse.csr_array, max_similarity: float
) -> list[int]:
    ranked: Ints = np.array(sorted(scores, key=lambda phrase: -scores[phrase]), int)
    similar = (candidates[ranked] @ candidates[ranked].T).toarray() > max_similarity
    kept: list[int] = []
    for label in range(len(ranked)):
        if not similar[label, kept].any():
            kept.append(label)
    return [int(ranked[label]) for label in kept]

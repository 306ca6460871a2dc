"""The three ways in which clusters become topics: from members, saved topics, or typed labels."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.clustering.placement import best_clusters
from lingo.clustering.result import Result
from lingo.core.corpus import Floats, Ints
from lingo.documents import Document
from lingo.lang.assembly import PART_KINDS
from lingo.saved.discretion import originals
from lingo.saved.features import Vectorizer, choose_features
from lingo.saved.file import Features, Layer, Prototype, TopicsFile
from lingo.saved.learning import goal_of, learn

LABEL_THRESHOLD = 0.5
"""One word of a label of two falls short of it, unless the document says little else."""


class Learnt(NamedTuple):
    layers: list[Layer]
    prototypes: dict[int, list[Prototype]]
    """By the numbers of the clusters."""


def from_members(result: Result, numbers: Sequence[int]) -> Learnt:
    """Those of the numbered clusters that have several distinct texts."""
    origin = result.origin
    numbers, members = _members(result, numbers)
    if not numbers:
        return Learnt([_layer(result, Features([], [], [], 0))], {})
    analysis, clusters = origin.analysis, [result.clusters[number] for number in numbers]
    features = choose_features(analysis, members)
    matrix = _vectorizer(result, features)(analysis, origin.vectors)
    homes, scores = best_clusters(clusters, len(result.documents))
    goal = goal_of(matrix, analysis.rows, homes, placed_by_hand=scores == 1)
    count = len(features.weights)
    weights, thresholds = learn(matrix, matrix.shape[1] - count, goal, len(numbers))
    return Learnt([_layer(result, features)], _prototypes(numbers, weights.T, thresholds, count))


def from_saved(result: Result, numbers: Sequence[int], data: TopicsFile) -> Learnt:
    """The prototypes, unchanged, of the saved topics that these clusters stand for."""
    old = {topic.label: topic.prototypes for topic in data.topics}
    clusters = {number: result.clusters[number].saved for number in numbers}
    prototypes = {
        n: [p for label in old if label in clusters[n] for p in old[label]] for n in numbers
    }
    return Learnt(data.layers, prototypes)


def from_labels(result: Result, numbers: Sequence[int]) -> Learnt:
    """Topics that know only the words of their labels, since a lone member must not be stored."""
    if not numbers:
        return Learnt([], {})
    origin, clusters = result.origin, [result.clusters[number] for number in numbers]
    labels = [Document(text=cluster.label) for cluster in clusters]
    analysis = origin.about(labels, [origin.languages[c.documents[0]] for c in clusters]).analysis
    features = choose_features(analysis, np.arange(analysis.corpus.size), least=1)
    rows = _vectorizer(result, features)(analysis, None)[analysis.rows]
    count, thresholds = len(features.weights), np.full(len(numbers), LABEL_THRESHOLD)
    if origin.vectors is not None:  # which leave a document's words a length of √½
        rows = rows * 2**0.5
        rows.resize(len(numbers), count + origin.vectors.shape[1])
    return Learnt([_layer(result, features)], _prototypes(numbers, rows, thresholds, count))


def _members(result: Result, numbers: Sequence[int]) -> tuple[list[int], Ints]:
    """The clusters of several distinct texts; and for the corpus, each member's original, or -1."""
    if not (numbers := [number for number in numbers if result.clusters[number].documents]):
        return [], np.empty(0, np.intp)
    analysis = result.origin.analysis
    original = originals(result.origin.works.as_read(result.documents), analysis)
    kept, members = [], np.full_like(original, -1)
    for number in numbers:
        rows = analysis.rows[result.clusters[number].documents]
        if np.ptp(original[rows]):
            kept.append(number)
            members[rows] = original[rows]
    return kept, members


def _vectorizer(result: Result, features: Features) -> Vectorizer:
    return Vectorizer(features, result.origin.clusterer.profile.text.title_weight)


def _layer(result: Result, features: Features) -> Layer:
    toolkit = result.origin.clusterer
    languages: dict[str, Mapping[str, str]] = {
        code: {kind: toolkit.catalog.get(code).parts[kind] for kind in PART_KINDS}
        for code in result.languages
    }
    return Layer(languages=languages, cleaners=list(toolkit.cleaning.steps), features=features)


def _prototypes(
    numbers: Sequence[int], weights: sparse.sparray, thresholds: Floats, feature_count: int
) -> dict[int, list[Prototype]]:
    prototypes, rows = {}, sparse.csr_array(weights)
    for at, threshold in enumerate(thresholds.round(5).tolist()):
        row = rows[[at]].toarray()[0].astype(float).round(5)
        used, vector = row[:feature_count].nonzero()[0], row[feature_count:].tolist()
        prototypes[numbers[at]] = [Prototype(used.tolist(), row[used].tolist(), vector, threshold)]
    return prototypes

"""The three ways in which clusters become topics: from members, saved topics, or typed labels."""

from collections.abc import Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.clustering.placement import best_clusters
from lingo.clustering.result import Result
from lingo.core.corpus import Floats
from lingo.documents import Document
from lingo.lang.assembly import PART_KINDS
from lingo.saved.calibration import marks
from lingo.saved.features import Vectorizer, choose_features
from lingo.saved.file import Features, Layer, Prototype, TopicsFile
from lingo.saved.learning import goal_of, learn
from lingo.saved.pruning import with_only
from lingo.saved.witnesses import Witnesses, everyone, witnesses_in

LABEL_THRESHOLD = 0.5
"""One word of a label of two falls short of it, unless the document says little else."""


class Learnt(NamedTuple):
    layers: list[Layer]
    prototypes: dict[int, list[Prototype]]
    """By the numbers of the clusters."""


def from_members(result: Result, numbers: Sequence[int]) -> Learnt:
    """Those of the numbered clusters that have several distinct texts."""
    origin = result.origin
    if numbers := [number for number in numbers if result.clusters[number].documents]:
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
    uses = matrix[:, :count][analysis.rows]
    uses.data[:] = 1  # also where a word has no weight, as a query's or a signature's
    had = marks(homes, np.ones(len(homes)), len(numbers)).T @ uses
    return Learnt([_layer(result, features)], _prototypes(numbers, weights.T, thresholds, had))


def from_saved(result: Result, numbers: Sequence[int], data: TopicsFile) -> Learnt:
    """The prototypes of the saved topics that these clusters stand for, and only their words."""
    clusters = {number: result.clusters[number].saved for number in numbers}
    data = with_only(data, set[str]().union(*clusters.values()))
    old = {topic.label: topic.prototypes for topic in data.topics}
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
    features = choose_features(analysis, everyone(analysis.corpus), least=1)
    rows = _vectorizer(result, features)(analysis, None)[analysis.rows]
    count, thresholds = len(features.weights), np.full(len(numbers), LABEL_THRESHOLD)
    weights = rows
    if origin.vectors is not None:  # which leave a document's words a length of √½
        weights = rows * 2**0.5
        weights.resize(len(numbers), count + origin.vectors.shape[1])
    return Learnt([_layer(result, features)], _prototypes(numbers, weights, thresholds, rows))


def _members(result: Result, numbers: Sequence[int]) -> tuple[list[int], Witnesses]:
    """The clusters of several distinct texts, and their members."""
    analysis = result.origin.analysis
    witnesses = witnesses_in(result.origin.works.as_read(result.documents), analysis)
    clusters = [result.clusters[number].documents for number in numbers]
    rows = analysis.rows[np.concatenate(clusters)]
    homes = np.arange(len(clusters)).repeat(list(map(len, clusters)))
    several = witnesses.count_holders(homes, rows, len(clusters)) > 1
    members, rows = np.full_like(witnesses.texts, -1), rows[several[homes]]
    members[rows] = witnesses.texts[rows]
    return list(compress(numbers, several)), witnesses._replace(texts=members)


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
    numbers: Sequence[int], weights: sparse.sparray, thresholds: Floats, had: sparse.sparray
) -> dict[int, list[Prototype]]:
    """Each lists the features that its members `had`, weighted or not, so they can go with it."""
    prototypes, rows, had, count = {}, sparse.csr_array(weights), had.tocsr(), had.shape[1]
    for at, threshold in enumerate(thresholds.round(5).tolist()):
        row = rows[[at]].toarray()[0].astype(float).round(5)
        used, vector = np.union1d(row[:count].nonzero()[0], had[[at]].indices), row[count:].tolist()
        prototypes[numbers[at]] = [Prototype(used.tolist(), row[used].tolist(), vector, threshold)]
    return prototypes

"""The three ways in which clusters become topics: from members, saved topics, or typed labels."""

from collections.abc import Mapping, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.corpus import Floats
from lingo.lang.assembly import TERM_KINDS
from lingo.pipeline.findings import Findings
from lingo.saved.calibration import marks
from lingo.saved.features import Vectorizer, choose_features
from lingo.saved.file import Features, Layer, Prototype, TopicsFile
from lingo.saved.learning import goal_of, learn
from lingo.saved.levels import TOP, homes_among, levels_of
from lingo.saved.pruning import with_only
from lingo.saved.witnesses import Witnesses, everyone, witnesses_in

LABEL_THRESHOLD = 0.5
"""One word of a label of two falls short of it, unless the document says little else."""


class Learnt(NamedTuple):
    layers: list[Layer]
    prototypes: dict[int, list[Prototype]]
    """By the clusters' numbers in their `Levels`."""


def from_members(result: Findings, numbers: Sequence[int]) -> Learnt:
    """Those of the numbered clusters that have several distinct texts."""
    prepared, levels = result.prepared, levels_of(result.clusters)
    if numbers := [number for number in numbers if levels.every[number].documents]:
        numbers, members = _members(result, numbers)
    if not numbers:
        return Learnt([_layer(result, Features([], [], [], 0))], {})
    analysis = prepared.text
    features = choose_features(analysis, members)
    matrix = _vectorizer(result, features)(analysis, prepared.vectors)
    (tops, inner), scores = homes_among(levels, numbers, len(result.documents))
    count, prototypes = len(features.weights), dict[int, list[Prototype]]()
    for parent, siblings in levels.by_parent(numbers).items():
        # A theme's topics are told apart only among its own documents.
        seen = np.arange(len(tops)) if parent == TOP else (tops == parent).nonzero()[0]
        if not len(seen):
            continue
        found = (tops if parent == TOP else inner)[seen]
        homes = np.where(found < 0, -1, np.searchsorted(siblings, found))
        distinct, rows = np.unique(analysis.rows[seen], return_inverse=True)
        own = matrix[distinct]
        goal = goal_of(own, rows, homes, placed_by_hand=scores[seen] == 1)
        weights, thresholds = learn(own, matrix.shape[1] - count, goal, len(siblings))
        uses = own[:, :count][rows]
        uses.data[:] = 1  # also where a word has no weight, as a query's or a signature's
        had = marks(homes, np.ones(len(homes)), len(siblings)).T @ uses
        prototypes |= _prototypes(siblings, weights.T, thresholds, had)
    return Learnt([_layer(result, features)], prototypes)


def from_saved(result: Findings, numbers: Sequence[int], data: TopicsFile) -> Learnt:
    """The prototypes of the saved topics that these clusters stand for, and only their words."""
    every = levels_of(result.clusters).every
    data = with_only(data, {label for number in numbers for label in every[number].saved})
    old = data.levels.every
    places = {topic.label: at for at, topic in enumerate(old)}
    owned = {n: sorted(places[label] for label in every[n].saved) for n in numbers}
    prototypes = {n: [p for at in own for p in old[at].prototypes] for n, own in owned.items()}
    return Learnt(data.layers, prototypes)


def from_labels(result: Findings, numbers: Sequence[int]) -> Learnt:
    """Topics that know only the words of their labels, since a lone member must not be stored."""
    if not numbers:
        return Learnt([], {})
    prepared, every = result.prepared, levels_of(result.clusters).every
    clusters = [every[number] for number in numbers]
    usual = next(iter(result.languages))
    languages = [prepared.languages[c.documents[0]] if c.documents else usual for c in clusters]
    analysis = prepared.read_alike([cluster.label for cluster in clusters], languages)
    features = choose_features(analysis, everyone(analysis.corpus), least=1)
    rows = _vectorizer(result, features)(analysis, None)[analysis.rows]
    count, thresholds = len(features.weights), np.full(len(numbers), LABEL_THRESHOLD)
    weights = rows
    if prepared.vectors is not None:  # which leave a document's words a length of √½
        weights = rows * 2**0.5
        weights.resize(len(numbers), count + prepared.vectors.shape[1])
    return Learnt([_layer(result, features)], _prototypes(numbers, weights, thresholds, rows))


def _members(result: Findings, numbers: Sequence[int]) -> tuple[list[int], Witnesses]:
    """The clusters of several distinct texts, and their members."""
    analysis, (every, parents) = result.prepared.text, levels_of(result.clusters)
    witnesses = witnesses_in(result.prepared.works.as_read(result.documents), analysis)
    clusters = [every[number].documents for number in numbers]
    rows = analysis.rows[np.concatenate(clusters)]
    homes = np.arange(len(clusters)).repeat(list(map(len, clusters)))
    several = witnesses.count_holders(homes, rows, len(clusters)) > 1
    several &= np.isin([parents[n] for n in numbers], [TOP, *compress(numbers, several)])
    members, rows = np.full_like(witnesses.texts, -1), rows[several[homes]]
    members[rows] = witnesses.texts[rows]
    return list(compress(numbers, several)), witnesses._replace(texts=members)


def _vectorizer(result: Findings, features: Features) -> Vectorizer:
    return Vectorizer(features, result.prepared.toolkit.profile.text.title_weight)


def _layer(result: Findings, features: Features) -> Layer:
    toolkit = result.prepared.toolkit
    languages: dict[str, Mapping[str, str]] = {
        code: {k: name for k, name in toolkit.catalog.get(code).parts.items() if k in TERM_KINDS}
        for code in result.languages
    }
    return Layer(languages=languages, cleaners=list(toolkit.cleaning.steps), features=features)


def _prototypes(
    numbers: Sequence[int], weights: sparse.sparray, thresholds: Floats, had: sparse.sparray
) -> dict[int, list[Prototype]]:
    """Each lists the features that its members `had`, weighted or not, so they can go with it."""
    prototypes, rows, had, count = {}, sparse.csr_array(weights), had.tocsr(), had.shape[1]
    row = np.zeros(rows.shape[1])  # one for all, since most topics have few of its features
    for at, threshold in enumerate(thresholds.round(5).tolist()):
        part = slice(*rows.indptr[at : at + 2])
        columns = rows.indices[part]
        row[columns] = rows.data[part].astype(float).round(5)
        weighted = columns[(columns < count) & (row[columns] != 0)]
        used = np.union1d(weighted, had.indices[slice(*had.indptr[at : at + 2])])
        vector = row[count:].tolist()
        prototypes[numbers[at]] = [Prototype(used.tolist(), row[used].tolist(), vector, threshold)]
        row[columns] = 0
    return prototypes

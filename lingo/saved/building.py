"""From a result to its topics."""

import warnings
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from lingo.clustering.placement import best_clusters
from lingo.clustering.result import Cluster, Result
from lingo.core.corpus import Floats, Ints
from lingo.errors import InputError, LingoWarning
from lingo.lang.assembly import PART_KINDS
from lingo.lang.language import Language
from lingo.profile.loading import profile_data
from lingo.saved.comparing import unused
from lingo.saved.discretion import SharedWords, originals
from lingo.saved.features import Vectorizer, choose_features
from lingo.saved.file import Features, Prototype, Topic, TopicsFile
from lingo.saved.learning import learn
from lingo.saved.model import Topics
from lingo.util.guard import protect_sources

LOCAL_SECTIONS = ("sources", "input", "service", "labeller")
"""They concern one machine, and may hold addresses."""


def topics_of(result: Result) -> Topics:
    topics, numbers = learn_topics(result)
    if not numbers:
        found = (
            "Each cluster is copies of one text" if result.clusters else "No clusters were found"
        )
        raise InputError(f"{found}, so there are no topics to keep.")
    for number in sorted(set(range(len(result.clusters))) - set(numbers)):
        message = f"'{result.clusters[number].label}' is copies of one text, so it is no topic."
        warnings.warn(message, LingoWarning, stacklevel=3)
    return topics


def learn_topics(result: Result) -> tuple[Topics, list[int]]:
    """The topics, if any, and for each the number of its cluster."""
    clusterer, vectors = result.origin.clusterer, result.origin.vectors
    protect_sources(result.documents)
    numbers, members = _members(result)
    if not numbers:
        nothing = Features([], [], [], 0)
        return _topics(result, nothing, []), []
    analysis, clusters = result.origin.analysis, [result.clusters[number] for number in numbers]
    features = choose_features(analysis, members)
    matrix = Vectorizer(features, clusterer.profile.text.title_weight)(analysis, vectors)
    homes = np.empty(analysis.corpus.size, np.intp)
    homes[analysis.rows] = best = best_clusters(clusters, len(result.documents))[0]
    shares = np.bincount(best[best >= 0], minlength=len(clusters)) / len(best)
    weights, thresholds = learn(matrix, homes, len(clusters))
    shared = SharedWords(features, result)
    prototypes = _prototypes(weights, thresholds, len(features.weights))
    topics = [
        Topic(label, len(cluster.documents), [prototype], share)
        for label, cluster, prototype, share in zip(
            _labels(clusters, shared), clusters, prototypes, shares.tolist(), strict=True
        )
    ]
    return _topics(result, features, topics), numbers


def _members(result: Result) -> tuple[list[int], Ints]:
    """The clusters of several distinct texts; and for the corpus, each member's original, or -1."""
    if not result.clusters:
        return [], np.empty(0, np.intp)
    analysis = result.origin.analysis
    original = originals(result.origin.works.as_read(result.documents), analysis)
    numbers, members = [], np.full_like(original, -1)
    for number, cluster in enumerate(result.clusters):
        rows = analysis.rows[cluster.documents]
        if np.ptp(original[rows]):
            numbers.append(number)
            members[rows] = original[rows]
    return numbers, members


def _labels(clusters: Sequence[Cluster], shared: SharedWords) -> list[str]:
    labels: list[str] = []
    for number, cluster in enumerate(clusters, 1):
        label = cluster.label if cluster.typed or cluster.saved else shared.label(cluster)
        labels.append(unused(label or f"Topic {number}", labels))
    return labels


def _prototypes(
    weights: sparse.csr_array, thresholds: Floats, feature_count: int
) -> list[Prototype]:
    prototypes = []
    columns = sparse.csr_array(weights.T)
    for number, threshold in enumerate(thresholds.round(5).tolist()):
        column = columns[[number]].toarray()[0].astype(float).round(5)
        used = column[:feature_count].nonzero()[0]
        vector = column[feature_count:].tolist()
        prototypes.append(Prototype(used.tolist(), column[used].tolist(), vector, threshold))
    return prototypes


def _topics(result: Result, features: Features, topics: list[Topic]) -> Topics:
    lists = SharedWords(features, result).word_lists(result.origin.clusterer.profile.dictionary)
    clusterer = result.origin.clusterer.with_settings({"dictionary": lists})
    profile, vectors = profile_data(clusterer.profile), result.origin.vectors
    data = TopicsFile(
        profile={key: value for key, value in profile.items() if key not in LOCAL_SECTIONS},
        languages={code: _parts(clusterer.catalog.get(code)) for code in result.languages},
        cleaners=list(result.origin.clusterer.cleaning.steps),
        dimensions=0 if vectors is None else vectors.shape[1],
        topics=topics,
        features=features,
    )
    return Topics(data, clusterer)


def _parts(language: Language) -> dict[str, str]:
    return {kind: language.parts[kind] for kind in PART_KINDS}

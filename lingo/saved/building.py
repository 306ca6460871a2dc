"""From a result to its topics."""

import numpy as np
from scipy import sparse

from lingo.clustering.result import Result, best_clusters
from lingo.errors import InputError
from lingo.lang.assembly import PART_KINDS
from lingo.lang.language import Language
from lingo.profile.loading import profile_data
from lingo.saved.features import Vectorizer, choose_features
from lingo.saved.file import Prototype, Topic, TopicsFile
from lingo.saved.learning import learn
from lingo.saved.model import Topics


def topics_of(result: Result) -> Topics:
    if not result.clusters:
        raise InputError("No clusters were found, so there are no topics to keep.")
    clusterer, analysis = result.origin.clusterer, result.origin.analysis
    features, vectors = choose_features(analysis), result.origin.vectors
    matrix = Vectorizer(features, clusterer.profile.text.title_weight)(analysis, vectors)
    homes = np.empty(analysis.corpus.size, np.intp)
    homes[analysis.rows] = best_clusters(result.clusters, len(result.documents))[0]
    weights, threshold = learn(matrix, homes, len(result.clusters))
    columns, count = sparse.csr_array(weights.T), len(features.weights)
    topics: list[Topic] = []
    for number, cluster in enumerate(result.clusters):
        column = columns[[number]].toarray()[0].astype(float).round(5)
        used = column[:count].nonzero()[0]
        prototype = Prototype(used.tolist(), column[used].tolist(), column[count:].tolist())
        label = cluster.label
        while any(label == topic.label for topic in topics):  # two languages can spell one alike
            label += f" ({number + 1})"
        topics.append(Topic(label, len(cluster.documents), [prototype]))
    profile = profile_data(clusterer.profile)
    del (
        profile["sources"],
        profile["input"],
        profile["service"],
    )  # they concern one machine, and may hold addresses
    data = TopicsFile(
        profile=profile,
        languages={code: _parts(clusterer.catalog.get(code)) for code in result.languages},
        threshold=round(threshold, 5),
        dimensions=0 if vectors is None else vectors.shape[1],
        topics=topics,
        features=features,
    )
    return Topics(data, clusterer)


def _parts(language: Language) -> dict[str, str]:
    return {kind: language.parts[kind] for kind in PART_KINDS}

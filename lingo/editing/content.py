"""The two questions that edits ask of the text: who has a phrase, and where a cluster divides."""

from dataclasses import replace

import numpy as np

from lingo.clusters.cluster import Cluster
from lingo.editing.reshaping import renumbered
from lingo.pipeline.prepared import Prepared
from lingo.pipeline.stages import run
from lingo.text.occurrences import Occurrences

PLAIN_TOPICS = {
    "algorithm": "topics",
    "clusters": {"granularity": 1, "max_count": None, "min_size": 2, "depth": 2, "overlap": False},
    "labeller.name": None,
}


def having(phrase: str, prepared: Prepared) -> list[int]:
    """The positions of the documents that hold `phrase`, in any inflection or spelling."""
    if not prepared.documents:
        return []
    text = prepared.text
    index = Occurrences(text, prepared.toolkit.cleaning)
    starts = [index.find(words.terms(phrase), words) for words in index.dictionaries]
    rows = text.corpus.documents[np.concatenate(starts)]
    positions: list[int] = np.isin(text.rows, rows).nonzero()[0].tolist()
    return positions


def halves(cluster: Cluster, prepared: Prepared) -> list[Cluster]:
    """The two largest topics among a cluster's documents."""
    prepared = prepared.under(prepared.toolkit.with_settings(PLAIN_TOPICS))
    # What the whole is called may hide its parts; then it counts as a query.
    for query in None, " ".join([prepared.query or "", *cluster.phrases]):
        found = run(prepared.subset(cluster.documents, query)).clusters
        topics = [replace(topic, subclusters=[]) for top in found for topic in top.topics or [top]]
        if len(topics) > 1:
            break
    topics.sort(key=lambda topic: -len(topic.documents))
    return [renumbered(half, dict(enumerate(cluster.documents))) for half in topics[:2]]

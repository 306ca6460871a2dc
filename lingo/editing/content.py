"""What edits ask of the text: who has a phrase, and which topics some documents hold."""

from dataclasses import replace

import numpy as np

from lingo.clusters.cluster import Cluster
from lingo.editing.reshaping import renumbered
from lingo.pipeline.prepared import Prepared
from lingo.pipeline.stages import run

PLAIN_TOPICS = {
    "algorithm": "topics",
    "clusters": {"granularity": 1, "max_count": None, "min_size": 2, "depth": 2, "overlap": False},
    "labeller.name": None,
}


def having(phrase: str, prepared: Prepared) -> list[int]:
    """The positions of the documents that hold `phrase`, in any inflection or spelling."""
    if not prepared.documents:
        return []
    text, index = prepared.text, prepared.occurrences
    starts = [index.find(words.terms(phrase), words) for words in index.dictionaries]
    rows = text.corpus.documents[np.concatenate(starts)]
    positions: list[int] = np.isin(text.rows, rows).nonzero()[0].tolist()
    return positions


def is_still_named(whole: Cluster, left: Cluster, prepared: Prepared) -> bool:
    """Whether the label is at least half as common in what is `left` of a cluster as it was."""
    if len(left.documents) < prepared.toolkit.profile.clusters.min_size:
        return False
    holders = {position for phrase in whole.phrases for position in having(phrase, prepared)}
    then, now = (len(holders & {*c.documents}) / len(c.documents) for c in (whole, left))
    return 2 * now >= then


def topics_among(
    positions: list[int], prepared: Prepared, query: str | None = None
) -> list[Cluster]:
    """With no themes or subtopics, whatever the settings; the largest first."""
    plain = prepared.under(prepared.toolkit.with_settings(PLAIN_TOPICS))
    found = run(plain.subset(positions, query)).clusters if len(positions) > 1 else []
    topics = [replace(topic, subclusters=[]) for top in found for topic in top.topics or [top]]
    topics.sort(key=lambda topic: -len(topic.documents))
    return [renumbered(topic, dict(enumerate(positions))) for topic in topics]


def halves(cluster: Cluster, prepared: Prepared) -> list[Cluster]:
    """The two largest topics among a cluster's documents."""
    positions = sorted(cluster.documents)
    if len(topics := topics_among(positions, prepared)) < 2:
        # What the whole is called may hide its parts; then it counts as a query.
        query = " ".join([prepared.query or "", *cluster.phrases])
        topics = topics_among(positions, prepared, query)
    return topics[:2]

"""The two questions that edits ask of the text: who has a phrase, and where a cluster divides."""

from dataclasses import replace

import numpy as np

from lingo.clustering.cluster import Cluster
from lingo.clustering.naming import as_clusters
from lingo.clustering.origin import Origin
from lingo.clustering.toolkit import silent
from lingo.core.groups import Cut, Wording
from lingo.core.topics import learn, topic_groups
from lingo.text.occurrences import Occurrences
from lingo.text.spelling import Speller
from lingo.util.threads import one_blas_thread

FLAT = Cut(granularity=1, max_count=None, min_size=2, depth=1, overlap=False)


def having(phrase: str, origin: Origin) -> list[int]:
    """The positions of the documents that hold `phrase`, in any inflection or spelling."""
    if not origin.documents:
        return []
    text = origin.analysis
    index = Occurrences(text, origin.clusterer.cleaning)
    starts = [index.find(words.terms(phrase), words) for words in index.dictionaries]
    rows = text.corpus.documents[np.concatenate(starts)]
    positions: list[int] = np.isin(text.rows, rows).nonzero()[0].tolist()
    return positions


@one_blas_thread()
def halves(cluster: Cluster, origin: Origin) -> list[Cluster]:
    """The two largest topics among a cluster's documents."""
    positions = cluster.documents
    part = origin.about(
        [origin.documents[p] for p in positions], [origin.languages[p] for p in positions]
    )
    part = replace(part, works=origin.works.among(positions))
    found = _topics(part)
    if len(found) < 2:  # what the whole is called may hide its parts, so it counts as a query
        found = _topics(replace(part, query=" ".join([origin.query or "", *cluster.phrases])))
    return [replace(half, documents=[positions[n] for n in half.documents]) for half in found[:2]]


def _topics(origin: Origin) -> list[Cluster]:
    """Largest first."""
    text, profile = origin.analysis, origin.clusterer.profile
    speller, corpus = Speller(text), origin.works.counted_once(text.corpus, text.rows)
    model = learn(corpus, profile.text.title_weight, None, silent)
    wording = Wording(profile.labels.max_words, profile.labels.alternatives, speller.allows)
    groups = topic_groups(model, FLAT, wording)
    topics = [topic for g in groups for topic in (g.children if g.is_theme else [g])]
    return sorted(as_clusters(topics, text, speller), key=lambda topic: -len(topic.documents))

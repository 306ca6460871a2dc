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
    positions, profile = cluster.documents, origin.clusterer.profile
    part = origin.about(
        [origin.documents[p] for p in positions], [origin.languages[p] for p in positions]
    )
    # What the whole is called cannot tell its parts apart, just as a query cannot.
    query = " ".join([origin.query or "", *([] if cluster.is_theme else cluster.phrases)])
    part = replace(part, query=query, works=origin.works.among(positions))
    text = part.analysis
    speller = Speller(text)
    corpus = part.works.counted_once(text.corpus, text.rows)
    model = learn(corpus, profile.text.title_weight, None, silent)
    wording = Wording(profile.labels.max_words, profile.labels.alternatives, speller.allows)
    groups = topic_groups(model, FLAT, wording)
    topics = [topic for g in groups for topic in (g.children if g.is_theme else [g])]
    topics.sort(key=lambda topic: -corpus.copies[topic.documents].sum())
    found = as_clusters(topics[:2], text, speller)
    return [replace(half, documents=[positions[n] for n in half.documents]) for half in found]

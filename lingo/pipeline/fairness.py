"""Members that can be compared over time, for topics that were made from some of the documents.

A topic fits the documents that made it better than fresh ones, so it would seem to fall after them.
A topics file cannot tell which those were, so all documents are sorted again alike.
"""

from collections.abc import Sequence

import numpy as np

from lingo.breakdown.rows import is_tested, with_topics
from lingo.clusters.check import Check
from lingo.clusters.cluster import Cluster
from lingo.core.corpus import Ints
from lingo.learning.centroids import NONE
from lingo.learning.settling import settled
from lingo.pipeline.prepared import Prepared
from lingo.util.threads import one_blas_thread

MOST_TOPICS = 500
NEARLY_ALL = 0.9
"""With this share of its cells filled, a column of labels is tested as it is."""


def are_learnt(clusters: Sequence[Cluster], check: Check | None, count: int) -> bool:
    """Whether some of the `count` documents taught where others belong."""
    if any(cluster.saved for cluster in clusters):
        return True
    filled = sum(cluster.document_scores.count(1) for cluster in clusters)
    return bool(check) and filled < NEARLY_ALL * count


@one_blas_thread()
def fair_members(clusters: Sequence[Cluster], prepared: Prepared) -> list[Ints]:
    """For each of `with_topics(clusters)`; none for one that is too small to be tested."""
    groups = with_topics(clusters)
    tested = [at for at, group in enumerate(groups) if is_tested(group, group.documents)]
    tested = sorted(tested, key=lambda at: -len(groups[at].documents))[:MOST_TOPICS]
    members: list[Ints] = [np.zeros(0, np.int64)] * len(groups)
    if tested:
        rows, given = prepared.text.rows, np.full(prepared.text.corpus.size, NONE)
        for number, at in enumerate(tested):
            given[rows[groups[at].documents]] = number
        homes = settled(prepared.describer(), given, len(tested))[rows]
        for number, at in enumerate(tested):
            members[at] = (homes == number).nonzero()[0]
    return members

"""The slow questions about a cluster's texts. An edit leaves most answers as they are."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from lingo.clusters.cluster import Cluster
from lingo.pipeline.findings import Findings
from lingo.summary.quotes import Quote, quotes
from lingo.summary.verdicts import is_verdict

MOST_QUOTES, KEPT = 3, 10_000


class Reading:
    """Serves any result on the same documents, read in the same way."""

    def __init__(self, result: Findings) -> None:
        self._result = result
        self.is_verdict = lru_cache(KEPT)(self._is_verdict)
        self.quotes = lru_cache(KEPT)(self._quotes)

    def _is_verdict(self, cluster: Cluster) -> bool:
        return is_verdict(cluster, self._result.prepared)

    def _quotes(self, cluster: Cluster, among: Sequence[int]) -> list[Quote]:
        return list(islice(quotes(cluster, list(among), self._result), MOST_QUOTES))

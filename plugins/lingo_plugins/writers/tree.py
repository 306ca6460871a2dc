"""The tree for a terminal: each cluster's label, size, a few titles and subclusters."""

from collections.abc import Iterator, Sequence
from typing import BinaryIO

from lingo import Cluster, Document, Result
from lingo.io.records import counted
from lingo.io.table import OTHER
from lingo.text.display import headline
from lingo.util.terminal import printable

TITLES = 3


def write(result: Result, stream: BinaryIO) -> None:
    stream.write("".join(f"{line}\n" for line in _lines(result)).encode())


def _lines(result: Result) -> Iterator[str]:
    documents = result.documents
    query = f" for “{printable(result.query)}”" if result.query else ""
    clusters = counted(len(result.clusters), "cluster")
    yield f"{counted(len(documents), 'document')}{query} in {clusters}"
    saved = {} if result.other_saved_share is None else {OTHER: result.other_saved_share}
    other = [Cluster(OTHER, result.other, 0, [], saved=saved)] if result.other else []
    for cluster in [*result.clusters, *other]:
        yield ""
        yield _heading(cluster) + _comparison(cluster, len(documents))
        margin = "│ " if cluster.subclusters else "  "
        yield from (f"{margin} {title}" for title in _titles(cluster, documents))
        yield from _branches(cluster, "")
    for breakdown in result.breakdowns:
        yield f"\n{breakdown}"


def _heading(cluster: Cluster) -> str:
    return f"{printable(cluster.label)} ({len(cluster.documents):,})"


def _comparison(cluster: Cluster, total: int) -> str:
    now = f"  {len(cluster.documents) / max(total, 1):.1%}"
    if cluster.saved_share is not None:
        return f"{now}, was {cluster.saved_share:.1%}"
    return f"{now}, new" if cluster.is_new else ""


def _branches(parent: Cluster, margin: str) -> Iterator[str]:
    for cluster in parent.subclusters:
        last = cluster is parent.subclusters[-1]
        yield f"{margin}{'└─' if last else '├─'} {_heading(cluster)}"
        yield from _branches(cluster, margin + ("   " if last else "│  "))


def _titles(cluster: Cluster, documents: Sequence[Document]) -> list[str]:
    """The first few titles that differ."""
    titles: list[str] = []
    for position in cluster.documents[: TITLES * 10]:
        title = headline(documents[position])
        if title and title not in titles:
            titles.append(title)
        if len(titles) == TITLES:
            break
    return titles

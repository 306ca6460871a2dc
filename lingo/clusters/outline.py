"""Clusters as lines of text: the large ones first, and a long tail as one line."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from lingo.clusters.cluster import Cluster
from lingo.util.folding import folded, tail_line
from lingo.util.terminal import printable


class Line(NamedTuple):
    text: str
    documents: Sequence[int] = ()
    """Those of its cluster; a tail has none to show."""
    below: Sequence["Line"] = ()


def outline(clusters: Sequence[Cluster], total: int, whole: bool = False) -> list[Line]:
    """`total` is the number of all documents. If `whole`, nothing is folded."""
    size = partial(prominence, total=total)

    def lines(siblings: Sequence[Cluster], level: int) -> Iterator[Line]:
        for is_new in False, True:  # apart, so that the saved topics hide no new one
            shown, tail = folded((c for c in siblings if c.is_new == is_new), size, level, whole)
            for cluster in shown:
                below = list(lines(cluster.subclusters, level + 1))
                loose = set(cluster.documents).difference(*(t.documents for t in cluster.topics))
                if cluster.topics and loose:
                    below.append(Line(f"{_documents(len(loose))} in none of its topics"))
                yield Line(_heading(cluster, total), cluster.documents, below)
            if tail:
                name = tail_line(len(tail), any(cluster.is_theme for cluster in tail))
                count = len({position for cluster in tail for position in cluster.documents})
                yield Line(f"{name} ({_documents(count)}){'  new' * is_new}")

    return list(lines(clusters, 0))


def prominence(cluster: Cluster, total: int) -> float:
    """A saved topic that has dwindled is as much news as one that has grown."""
    return max(len(cluster.documents), round((cluster.saved_share or 0) * total))


def branches(lines: Sequence[Line], margin: str = "") -> Iterator[str]:
    """The lines drawn as a tree."""
    for line in lines:
        last = line is lines[-1]
        yield f"{margin}{'└─' if last else '├─'} {line.text}"
        yield from branches(line.below, margin + ("   " if last else "│  "))


def _documents(count: int) -> str:
    return f"{count:,} document{'s' * (count != 1)}"


def _heading(cluster: Cluster, total: int) -> str:
    parts = [f"{printable(cluster.label)} ({len(cluster.documents):,})"]
    parts += ["theme"] if cluster.is_theme else []
    if cluster.saved or cluster.is_new:
        then = "new" if cluster.saved_share is None else f"was {cluster.saved_share:.1%}"
        parts.append(f"{len(cluster.documents) / max(total, 1):.1%}, {then}")
    return "  ".join(parts)

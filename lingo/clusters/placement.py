"""Where each document belongs best, among clusters that may overlap."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from lingo.clusters.cluster import Cluster
from lingo.core.corpus import Ints
from lingo.errors import InputError

OTHER = "Other topics"


class Place(NamedTuple):
    """A document's clusters. It is in none if `path` is empty."""

    path: tuple[Cluster, ...] = ()
    """Its best cluster, its best subcluster of that one, and so on."""
    score: float = 0.0
    others: tuple[Cluster, ...] = ()
    """The further top-level clusters that it is in, best first."""

    @property
    def in_theme(self) -> bool:
        return bool(self.path) and self.path[0].is_theme


def refuse_reserved(label: str) -> None:
    if label.casefold().split() == OTHER.casefold().split():
        raise InputError(f"'{OTHER}' is the name for documents in no topic; choose another.")


def places(clusters: Sequence[Cluster], count: int) -> list[Place]:
    """The place of each of `count` documents."""
    found = [Place()] * count
    for position, place in _places(clusters):
        found[position] = place
    return found


def best_clusters(clusters: Sequence[Cluster], count: int) -> Ints:
    """For each of `count` documents, the number of its best cluster, or -1."""
    homes = np.full(count, -1)
    for position, ((_, number), *_) in _memberships(clusters).items():
        homes[position] = number
    return homes


def _places(clusters: Sequence[Cluster]) -> Iterator[tuple[int, Place]]:
    below = [dict(_places(cluster.subclusters)) for cluster in clusters]
    for position, ((score, best), *rest) in _memberships(clusters).items():
        deeper = below[best].get(position)
        path = (clusters[best], *(deeper.path if deeper else ()))
        yield position, Place(path, score, tuple([clusters[number] for _, number in rest]))


def _memberships(clusters: Sequence[Cluster]) -> dict[int, list[tuple[float, int]]]:
    """Each document's scores with the numbers of their clusters, best first; ties keep order."""
    found: dict[int, list[tuple[float, int]]] = {}
    for number, cluster in enumerate(clusters):
        for position, score in zip(cluster.documents, cluster.document_scores, strict=True):
            found.setdefault(position, []).append((score, number))
    for pairs in found.values():
        if len(pairs) > 1:
            pairs.sort(key=lambda pair: -pair[0])
    return found

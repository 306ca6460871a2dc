"""Giving clusters their references, and finding them again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from lingo.clusters.cluster import Cluster
from lingo.clusters.reference import Kind, Reference
from lingo.documents import Document, input_positions, is_filtered
from lingo.errors import InputError, suggest

Lineage = tuple[Cluster, ...]
"""A cluster, after its ancestors."""


def lineages(clusters: Sequence[Cluster], above: Lineage = ()) -> Iterator[Lineage]:
    for cluster in clusters:
        yield (*above, cluster)
        yield from lineages(cluster.subclusters, (*above, cluster))


def with_origins(
    clusters: Sequence[Cluster], documents: Sequence[Document], kind: Kind = "topic"
) -> list[Cluster]:
    """Each cluster that has no `origin` takes what it is now."""

    def marked(cluster: Cluster) -> Cluster:
        if cluster.origin:
            return cluster
        inner: Kind = "topic" if cluster.is_theme else "subtopic"
        parts = with_origins(cluster.subclusters, documents, inner)
        origin = Reference(
            cluster.label,
            tuple(sorted(in_input(cluster.documents, documents))),
            "theme" if cluster.is_theme else kind,
            tuple(map(origin_of, parts)),
        )
        return replace(cluster, subclusters=parts, origin=origin)

    return list(map(marked, clusters))


def origin_of(cluster: Cluster) -> Reference:
    assert cluster.origin, "edits start from `with_origins`"
    return cluster.origin


def reference_to(
    wanted: Cluster | str, clusters: Sequence[Cluster], documents: Sequence[Document]
) -> Reference:
    """To a cluster or a label. Where levels share a label, the highest is meant."""
    if not isinstance(wanted, Cluster | str):
        raise InputError(f"Expected a cluster or its label, not {type(wanted).__name__}.")
    every = sorted(lineages(with_origins(clusters, documents)), key=len)
    if isinstance(wanted, Cluster):
        own = origin_of(*with_origins([wanted], documents))
        origins = (origin_of(line[-1]) for line in every)
        # A cluster alone does not know whether it is a subtopic.
        if same := [o for o in origins if (o.label, o.key[1:]) == (own.label, own.key[1:])]:
            return same[0]
        raise InputError(f"The cluster '{wanted.label}' is not in this result.")
    if not (found := [line for line in every if line[-1].label == wanted]):
        labels = [line[-1].label for line in every]
        raise InputError(f"There is no cluster '{wanted}'. {suggest(wanted, labels)}")
    if len(found) > 1 and len(found[0]) == len(found[1]):
        raise InputError(f"Several clusters are labelled '{wanted}'; pass the cluster itself.")
    return origin_of(found[0][-1])


def find(wanted: Reference, clusters: Sequence[Cluster]) -> Lineage:
    """The cluster that it has become."""

    def is_wanted(cluster: Cluster) -> bool:
        if wanted.kind != "sampled":
            return origin_of(cluster).key == wanted.key
        held = set(wanted.documents).intersection(cluster.documents)
        return cluster.label == wanted.label and 2 * len(held) > len(wanted.documents)

    if found := [line for line in lineages(clusters) if is_wanted(line[-1])]:
        return min(found, key=len)
    raise InputError(f"'{wanted.label}' is no longer there.")


def in_input(positions: Iterable[int], documents: Sequence[Document]) -> Iterable[int]:
    """Where some of `documents` stood before any filter."""
    return (
        (documents[at].position or 0 for at in positions) if is_filtered(documents) else positions
    )


def among(positions: Iterable[int], documents: Sequence[Document]) -> list[int]:
    """The way back from `in_input`, for those that are here."""
    if not is_filtered(documents):
        return [position for position in positions if 0 <= position < len(documents)]
    places = {position: at for at, position in enumerate(input_positions(documents))}
    return [places[position] for position in positions if position in places]

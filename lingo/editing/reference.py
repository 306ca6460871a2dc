"""Naming a cluster so that it is found again, also in a result of other settings."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from lingo.clusters.cluster import Cluster
from lingo.errors import InputError, suggest

SAMPLE = 32
ALIKE, ALIKE_BY_NAME = 0.7, 0.3
"""The least overlap (Dice) of a cluster that takes another's place; less under the same label."""

Lineage = tuple[Cluster, ...]
"""A cluster, after its ancestors."""


class Reference(Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    level: int
    size: Annotated[int, Meta(ge=0)]
    sample: Annotated[tuple[int, ...], Meta(max_length=SAMPLE)]
    """Positions of its documents, from the best match to the worst."""


def lineages(clusters: Sequence[Cluster], above: Lineage = ()) -> Iterator[Lineage]:
    for cluster in clusters:
        yield (*above, cluster)
        yield from lineages(cluster.subclusters, (*above, cluster))


def reference_to(lineage: Lineage) -> Reference:
    label, documents = lineage[-1].label, lineage[-1].documents
    step = -(-len(documents) // SAMPLE) or 1
    return Reference(label, len(lineage), len(documents), tuple(documents[::step]))


def lineage_of(wanted: Cluster | str, clusters: Sequence[Cluster]) -> Lineage:
    """Of a cluster or a label. Where levels share a label, the highest is meant."""
    every = sorted(lineages(clusters), key=len)
    if isinstance(wanted, Cluster):
        found = [line for line in every if line[-1] is wanted]
        return found[0] if found else find(reference_to((wanted,)), clusters)
    if not isinstance(wanted, str):
        raise InputError(f"Expected a cluster or its label, not {type(wanted).__name__}.")
    if not (found := [line for line in every if line[-1].label == wanted]):
        labels = [line[-1].label for line in every]
        raise InputError(f"There is no cluster '{wanted}'. {suggest(wanted, labels)}")
    if len(found) > 1 and len(found[0]) == len(found[1]):
        raise InputError(f"Several clusters are labelled '{wanted}'; pass the cluster itself.")
    return found[0]


def find(wanted: Reference, clusters: Sequence[Cluster]) -> Lineage:
    """The cluster itself, else the one that has much the same documents."""
    sample, alike = set(wanted.sample), []
    for line in lineages(clusters):
        cluster = line[-1]
        if cluster.label == wanted.label and reference_to(line) == wanted:
            return line
        if not (shared := len(sample.intersection(cluster.documents))):
            continue
        size = len(cluster.documents)
        overlap = 2 * min(shared / len(sample) * wanted.size, size) / (wanted.size + size)
        named, level = cluster.label == wanted.label, len(line) == wanted.level
        if overlap >= ALIKE_BY_NAME if named else level and overlap >= ALIKE:
            alike.append(((overlap >= ALIKE, named, level, overlap), line))
    if not alike:
        raise InputError(f"There is no longer a cluster like '{wanted.label}'.")
    return max(alike, key=lambda pair: pair[0])[1]

"""Putting the clusters that edits were made on into a result of other settings."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from lingo.clusters.cluster import Cluster
from lingo.clusters.reference import Key, Reference
from lingo.editing.content import is_still_named, topics_among
from lingo.editing.finding import among, lineages, origin_of, with_origins
from lingo.editing.labels import settled, told_apart
from lingo.editing.reshaping import Scores, holding, scores_of
from lingo.pipeline.prepared import Prepared


def pinned(
    clusters: list[Cluster], wanted: Reference, held: Set[Key], prepared: Prepared
) -> list[Cluster]:
    """With `wanted` as it was. Its documents leave all other clusters but those that are `held`."""
    every = [line[-1] for line in lineages(clusters)]
    if wanted.kind in ("made", "sampled") or wanted.key in held:
        return clusters
    if any(_is_same(origin_of(cluster), wanted) for cluster in every):
        return clusters
    scores = {p: score for top in clusters for p, score in scores_of(top).items()}
    if not (guest := restored(wanted, scores, prepared)).documents:
        return clusters
    taken, held = set(guest.documents), held - wanted.keys
    free = [cluster for cluster in every if origin_of(cluster).key not in held]
    given = (cluster for cluster in free if cluster.saved or cluster.typed)
    emptied = {c.label: c for c in given if c.documents and taken >= {*c.documents}}
    guest, host = _succeeding(guest, emptied), _host(wanted, taken, free)
    succeeded = emptied.keys() & {line[-1].label for line in lineages([guest])}

    def rebuilt(cluster: Cluster, is_topic: bool) -> list[Cluster]:
        origin = origin_of(cluster)
        if origin.key in held or origin.kind == "made" or taken.isdisjoint(cluster.documents):
            return [cluster]
        parts = [c for part in cluster.subclusters for c in rebuilt(part, cluster.is_theme)]
        parts = told_apart([*parts, guest], guest) if cluster is host else parts
        rest = {p: score for p, score in scores_of(cluster).items() if p not in taken}
        for part in parts:
            rest = scores_of(part) | rest
        left = holding(replace(cluster, subclusters=parts, origin=None), rest)
        if cluster.label in succeeded and not rest:
            return []
        if cluster.saved or cluster.typed or (cluster.is_theme and parts):
            return [left]
        kept = [part for part in parts if part is guest or _is_among(part, held)]
        if kept or (rest and is_still_named(cluster, left, prepared)):
            return [left]
        return topics_among(sorted(rest), prepared) if is_topic else []

    tops = settled(clusters, [c for top in clusters for c in rebuilt(top, True)])
    tops = told_apart(tops if host else [*tops, guest], guest)
    return with_origins(tops, prepared.documents)


def _is_same(found: Reference, wanted: Reference) -> bool:
    return found.key == wanted.key and found.keys == wanted.keys


def _is_among(cluster: Cluster, keys: Set[Key]) -> bool:
    return any(line[-1].origin and line[-1].origin.key in keys for line in lineages([cluster]))


def _succeeding(guest: Cluster, emptied: Mapping[str, Cluster]) -> Cluster:
    """It stands for the saved topic or category of its name, if it takes all of its documents."""
    parts = [_succeeding(part, emptied) for part in guest.subclusters]
    old = emptied.get(guest.label, guest)
    return replace(guest, subclusters=parts, saved=old.saved, typed=old.typed)


def restored(wanted: Reference, scores: Scores, prepared: Prepared) -> Cluster:
    parts = [restored(part, scores, prepared) for part in wanted.parts]
    members = [*among(wanted.documents, prepared.documents)]
    members += [position for part in parts for position in part.documents]
    empty = Cluster(
        wanted.label,
        [],
        0,
        [],
        subclusters=[replace(part, is_theme=False) for part in parts if part.documents],
        phrases=wanted.label.split(", "),
        is_theme=wanted.kind == "theme",
        origin=wanted,
    )
    return holding(empty, {position: scores.get(position, 0) for position in members})


def _host(wanted: Reference, documents: Set[int], free: Sequence[Cluster]) -> Cluster | None:
    """The theme with most of a topic's documents, or the topic with most of a subtopic's."""
    kind = {"topic": "theme", "subtopic": "topic"}.get(wanted.kind)
    fitting = (cluster for cluster in free if origin_of(cluster).kind == kind)
    shared = ((len(documents & {*cluster.documents}), cluster) for cluster in fitting)
    return next((cluster for count, cluster in shared if 2 * count > len(documents)), None)

"""Assignments as a result, and the clusters of what fits no topic."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace

from lingo.clustering.cluster import Cluster
from lingo.clustering.origin import Origin
from lingo.clustering.pipeline import run
from lingo.clustering.result import Result
from lingo.core.groups import Progress

ROUGH_SHARES = (
    "Lingo 0.1 saved these topics, and did not count the documents in none, so their saved shares "
    "are rough and tend to be high."
)


def as_result(
    shares: Mapping[str, float], assigned: Iterable[tuple[str | None, float]], origin: Origin
) -> Result:
    """A cluster for each topic, even with no documents: that it has gone is news too."""
    members: dict[str, dict[int, float]] = {label: {} for label in shares}
    for position, (label, score) in enumerate(assigned):
        if label is not None:
            members[label][position] = score

    def cluster(label: str, scores: dict[int, float]) -> Cluster:
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)
        return Cluster(
            label=label,
            phrases=label.split(", "),
            documents=ranked,
            score=round(sum(scores.values()), 4),
            document_scores=[scores[position] for position in ranked],
            saved={label: shares[label]},
        )

    rough = origin.topics.data.rough_shares and ROUGH_SHARES
    notes = tuple(filter(None, [origin.works.note(len(origin.documents)), rough]))
    return Result([cluster(*pair) for pair in members.items()], origin, notes)


def with_discovered(result: Result, progress: Progress) -> Result:
    """With the clusters of the documents that are in none."""
    found = run(part_of(result.origin, result.other), progress)
    clusters, labels = list(result.clusters), {cluster.label for cluster in result.clusters}
    positions = dict(enumerate(result.other))
    for cluster in found.clusters:
        labels.add(label := unused(cluster.label, labels))
        clusters.append(replace(renumbered(cluster, positions), label=label, is_new=True))
    told = found.origin.works.note(len(found.documents))  # the whole's note says it already
    notes = tuple(note for note in found.notes if note != told)
    return replace(result, clusters=clusters, notes=result.notes + notes)


def part_of(origin: Origin, positions: list[int]) -> Origin:
    """Some of the documents, as if there were no others and no saved topics."""
    return replace(
        origin,
        documents=[origin.documents[position] for position in positions],
        languages=[origin.languages[position] for position in positions],
        vectors=None if origin.vectors is None else origin.vectors[positions],
        index=None,
        topics=None,
        works=origin.works.among(positions),
    )


def renumbered(cluster: Cluster, positions: Mapping[int, int]) -> Cluster:
    """With those of its documents that have a new position."""
    scores = zip(cluster.documents, cluster.document_scores, strict=True)
    kept = {positions[position]: score for position, score in scores if position in positions}
    return replace(
        cluster,
        documents=list(kept),
        document_scores=list(kept.values()),
        subclusters=[renumbered(child, positions) for child in cluster.subclusters],
    )


def unused(label: str, taken: Container[str]) -> str:
    """The label, with a number if a topic has it already."""
    free, number = label, 1
    while free in taken:
        free = f"{label} ({(number := number + 1)})"
    return free

"""Assignments as a result, and the clusters of what fits no topic."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace

from lingo.clustering.cluster import Cluster
from lingo.clustering.editing.reshaping import holding
from lingo.clustering.origin import Origin
from lingo.clustering.pipeline import run
from lingo.clustering.result import Result
from lingo.core.groups import Progress
from lingo.saved.assignment import Assignment
from lingo.saved.file import Topic, TopicsFile

ROUGH_SHARES = (
    "Lingo 0.1 saved these topics, and did not count the documents in none, so their saved shares "
    "are rough and tend to be high."
)


def as_result(assigned: Iterable[Assignment], origin: Origin) -> Result:
    """A cluster for each topic, even with no documents: that it has gone is news too."""
    data: TopicsFile = origin.topics.data
    members: dict[str, dict[int, float]] = {topic.label: {} for topic in data.levels.every}
    for position, assignment in enumerate(assigned):
        for label in filter(None, [assignment.label, assignment.topic]):
            members[label][position] = assignment.score

    def cluster(topic: Topic) -> Cluster:
        empty = Cluster(
            topic.label,
            [],
            0,
            [],
            subclusters=list(map(cluster, topic.topics)),
            phrases=topic.label.split(", "),
            typed=topic.typed,
            saved={topic.label: topic.share},
            is_theme=topic.is_theme,
        )
        return holding(empty, members[topic.label])

    rough = ROUGH_SHARES if data.rough_shares else None
    notes = tuple(filter(None, [origin.works.note(len(origin.documents)), rough]))
    return Result(list(map(cluster, data.topics)), origin, notes)


def with_discovered(result: Result, progress: Progress) -> Result:
    """With the clusters of the documents that are in none."""
    found = run(part_of(result.origin, result.other), progress)
    clusters, labels = list(result.clusters), {cluster.label for cluster in result.clusters}
    positions = dict(enumerate(result.other))
    for cluster in found.clusters:
        labels.add(label := unused(cluster.label, labels))
        new = replace(renumbered(cluster, positions), label=label, is_new=True)
        topics = [replace(topic, is_new=True) for topic in new.topics]
        clusters.append(replace(new, subclusters=topics) if topics else new)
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

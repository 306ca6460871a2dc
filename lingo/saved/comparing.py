"""Assignments as clusters, and the clusters of what fits no topic."""

from collections.abc import Iterable
from dataclasses import replace

from lingo.breakdown.rows import with_topics
from lingo.clusters.assignment import Assignment
from lingo.clusters.cluster import Cluster
from lingo.clusters.themes import unused
from lingo.core.arrays import spaced
from lingo.core.groups import Progress
from lingo.core.noise import DOCUMENTS, is_noise
from lingo.editing.reshaping import holding, marked_new, renumbered
from lingo.pipeline.findings import Findings
from lingo.pipeline.prepared import Prepared
from lingo.pipeline.stages import run
from lingo.saved.file import Topic, TopicsFile

FEWEST_NEW = 5
"""Documents in a new topic, or 2% of all. Among many, chance brings a few on a rare old subject."""
STRAYS = 0.3
"""A topic may miss this share of its own, which are then found again under its label."""
ROUGH_SHARES = (
    "Lingo 0.1 saved these topics, and did not count the documents in none, so their saved shares "
    "are rough and tend to be high."
)


def as_findings(data: TopicsFile, assigned: Iterable[Assignment], prepared: Prepared) -> Findings:
    """A cluster for each topic, even with no documents: that it has gone is news too."""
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
            phrases=[] if topic.typed else topic.label.split(", "),
            typed=topic.typed,
            saved={topic.label: topic.share},
            is_theme=topic.is_theme,
        )
        return holding(empty, members[topic.label])

    rough = ROUGH_SHARES if data.rough_shares else None
    notes = tuple(filter(None, [prepared.works.note(len(prepared.documents)), rough]))
    return Findings(list(map(cluster, data.topics)), prepared, notes)


def with_discovered(known: Findings, progress: Progress) -> Findings:
    """With the clusters of the documents that are in none."""
    prepared = known.prepared
    fewest = min(FEWEST_NEW, len(prepared.documents) // 50)
    found = run(prepared.subset(known.other), progress).clusters
    strays = {c.label: STRAYS * len(c.documents) for c in with_topics(known.clusters)}
    found = [c for c in found if len(c.documents) >= max(fewest, strays.get(c.label, 0))]
    # The rest alone may be too few to tell their topics from chance.
    if not found or is_noise(_sample(prepared).corpus):
        return replace(known, notes=(*known.notes, "No new topics were found."))
    clusters, labels = list(known.clusters), {cluster.label for cluster in known.clusters}
    positions = dict(enumerate(known.other))
    for cluster in marked_new(found):
        labels.add(label := unused(cluster.label, labels))
        clusters.append(replace(renumbered(cluster, positions), label=label))
    return replace(known, clusters=clusters)


def _sample(prepared: Prepared) -> Prepared:
    return prepared.subset(spaced(len(prepared.documents), DOCUMENTS).tolist())

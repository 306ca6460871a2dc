"""Changes to a tree of clusters. A subcluster's documents are always in its parent too."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lingo.clusters.cluster import Cluster
from lingo.editing.finding import Lineage

Scores = Mapping[int, float]
"""By position."""


def scores_of(cluster: Cluster) -> dict[int, float]:
    return dict(zip(cluster.documents, cluster.document_scores, strict=True))


def holding(cluster: Cluster, scores: Scores) -> Cluster:
    """With these documents instead of its own, best first."""
    documents = sorted(scores, key=scores.__getitem__, reverse=True)
    matches = [scores[position] for position in documents]
    score = round(sum(matches), 4)
    return replace(cluster, documents=documents, document_scores=matches, score=score)


def relabelled(cluster: Cluster, label: str) -> Cluster:
    """Under a person's label. The old one joins the alternatives."""
    others = [p for p in dict.fromkeys([*cluster.phrases, *cluster.alternatives]) if p != label]
    return replace(cluster, label=label, phrases=[label], alternatives=others, typed=True)


def replaced(clusters: Sequence[Cluster], line: Lineage, new: Sequence[Cluster]) -> list[Cluster]:
    """With `new` where the last of `line` stood."""
    if len(line) > 1:
        new = [replace(line[0], subclusters=replaced(line[0].subclusters, line[1:], new))]
    return [c for cluster in clusters for c in (new if cluster is line[0] else [cluster])]


def moved(clusters: Sequence[Cluster], documents: Scores, to: Lineage = ()) -> list[Cluster]:
    """With `documents` in the clusters of `to` and in no others. Only a saved topic stays empty."""
    kept = []
    for cluster in clusters:
        if to and cluster is to[0]:
            children = moved(cluster.subclusters, documents, to[1:])
            cluster = _joined(replace(cluster, subclusters=children), documents)
        elif not documents.keys().isdisjoint(cluster.documents):
            rest = {p: score for p, score in scores_of(cluster).items() if p not in documents}
            children = moved(cluster.subclusters, documents)
            cluster = holding(replace(cluster, subclusters=children), rest)
        if cluster.documents or cluster.saved:
            kept.append(cluster)
    return kept


def absorbed(clusters: Sequence[Cluster], into: Lineage, others: list[Lineage]) -> list[Cluster]:
    """With `others` made part of `into`, which must not lie under any of them."""
    gone = {id(line[-1]): line[-1] for line in others}
    gaining, losing = set(map(id, into)), {id(cluster) for line in others for cluster in line}
    pairs = (pair for cluster in gone.values() for pair in scores_of(cluster).items())
    joining = dict(sorted(pairs, key=lambda pair: pair[1]))
    peers = [line[-1] for line in others if len(line) == len(into)]  # no share counts twice
    adopted = []
    for *above, other in {id(line[-1]): line for line in others}.values():
        is_outside = not above or above[0] is not into[0]
        if into[-1].is_theme and not other.is_theme and is_outside:  # a folder keeps it whole
            adopted.append(other)
        elif not into[-1].is_theme or other.is_theme:
            adopted += [child for child in other.subclusters if id(child) not in gone]

    def rebuilt(level: Sequence[Cluster]) -> Iterator[Cluster]:
        for cluster in level:
            if id(cluster) in gone:
                continue
            if id(cluster) in gaining:
                children = list(rebuilt(cluster.subclusters))
                if cluster is into[-1]:
                    children += adopted
                    cluster = _standing_for(cluster, peers)
                cluster = replace(cluster, subclusters=_with_namesakes_joined(children))
                yield _joined(cluster, joining)
            elif id(cluster) in losing:
                rest = [child for child in cluster.subclusters if id(child) not in gone]
                yield from moved([replace(cluster, subclusters=rest)], joining)
            else:
                yield cluster

    return list(rebuilt(clusters))


def _standing_for(cluster: Cluster, others: list[Cluster]) -> Cluster:
    """For the saved topics of `others` too."""
    saved = {label: share for c in [cluster, *others] for label, share in c.saved.items()}
    return replace(cluster, saved=saved)


def _joined(cluster: Cluster, joining: Scores) -> Cluster:
    own = scores_of(cluster)
    return holding(cluster, own | {p: max(s, own.get(p, 0)) for p, s in joining.items()})


def _with_namesakes_joined(clusters: Sequence[Cluster]) -> list[Cluster]:
    by_label: dict[str, Cluster] = {}
    for cluster in clusters:
        if first := by_label.get(cluster.label):
            children = _with_namesakes_joined([*first.subclusters, *cluster.subclusters])
            cluster = replace(_joined(first, scores_of(cluster)), subclusters=children)
        by_label[cluster.label] = cluster
    return list(by_label.values())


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


def marked_new(clusters: Sequence[Cluster]) -> list[Cluster]:
    """In a comparison, each topic or theme that stands for no saved topic is new."""
    return [
        replace(c, is_new=not c.saved, subclusters=marked_new(c.topics) or c.subclusters)
        for c in clusters
    ]

"""From a result to its topics."""

import dataclasses
import warnings
from collections.abc import Sequence

import numpy as np
from msgspec.structs import asdict, replace

from lingo.clustering.placement import best_clusters
from lingo.clustering.result import Result
from lingo.errors import InputError, LingoWarning
from lingo.profile.loading import profile_data
from lingo.saved.comparing import part_of, renumbered, unused
from lingo.saved.discretion import SharedWords, with_lists_cut
from lingo.saved.file import Layer, Prototype, Topic, TopicsFile
from lingo.saved.layers import Learnt, from_labels, from_members, from_saved
from lingo.saved.model import Topics
from lingo.util.guard import protect_sources

LOCAL_SECTIONS = ("sources", "input", "service", "labeller")
"""They concern one machine, and may hold addresses."""
ONE_TEXT = "copies of one text, or nearly"


def topics_of(result: Result) -> Topics:
    topics, numbers = learn_topics(result)
    if not numbers:
        found = f"Each cluster is {ONE_TEXT}" if result.clusters else "No clusters were found"
        raise InputError(f"{found}, so there are no topics to keep.")
    for number in sorted(set(range(len(result.clusters))) - set(numbers)):
        message = f"'{result.clusters[number].label}' is {ONE_TEXT}, so it is no topic."
        warnings.warn(message, LingoWarning, stacklevel=3)
    return topics


def learn_topics(result: Result) -> tuple[Topics, list[int]]:
    """The topics, if any, and for each the number of its cluster."""
    protect_sources(result.documents)
    clusters, old = result.clusters, result.origin.topics
    saved = [number for number, cluster in enumerate(clusters) if old and cluster.saved]
    if saved and _as_assigned(result, saved):
        rest = [number for number in range(len(clusters)) if number not in saved]
        learnt = from_members(_without(result, saved), rest)
        parts = [from_saved(result, saved, old.data), learnt]
    else:
        learnt = from_members(result, range(len(clusters)))
        rare = [number for number in saved if number not in learnt.prototypes]
        parts = [learnt, *([from_saved(result, rare, old.data)] if rare else [])]
    done = {*saved, *learnt.prototypes}
    lone = [n for n, c in enumerate(clusters) if c.typed and c.documents and n not in done]
    for number in lone:
        message = f"'{clusters[number].label}' has one text, or nearly, so it knows only its label."
        warnings.warn(message, LingoWarning, stacklevel=4)
    layers, prototypes = _stacked([*parts, from_labels(result, lone)])
    topics = _topics(result, prototypes, SharedWords(learnt.layers, result.origin.clusterer))
    return _assembled(result, layers or learnt.layers, topics), sorted(prototypes)


def _as_assigned(result: Result, saved: Sequence[int]) -> bool:
    """Whether the saved topics, though renamed, merged or deleted, still give these clusters."""
    origin, clusters = result.origin, [result.clusters[number] for number in saved]
    numbers = {label: at for at, cluster in enumerate(clusters) for label in cluster.saved}
    gone = [label for label in origin.topics.labels if label not in numbers]
    assigned = origin.topics.prune(gone).assign(result.documents, embeddings=origin.vectors)
    given = [numbers.get(label, -1) for label, _ in origin.works.as_read(assigned)]
    return np.array_equal(given, best_clusters(clusters, len(given))[0])


def _without(result: Result, saved: Sequence[int]) -> Result:
    """What a further layer will see: the documents that these clusters leave."""
    taken = {position for number in saved for position in result.clusters[number].documents}
    left = [position for position in range(len(result.documents)) if position not in taken]
    positions = {position: at for at, position in enumerate(left)}
    clusters = [renumbered(cluster, positions) for cluster in result.clusters]
    return dataclasses.replace(result, clusters=clusters, origin=part_of(result.origin, left))


def _stacked(parts: Sequence[Learnt]) -> tuple[list[Layer], dict[int, list[Prototype]]]:
    """The layers that are in use, one after another."""
    layers: list[Layer] = []
    prototypes = {}
    for part in parts:
        used = sorted({p.layer for own in part.prototypes.values() for p in own})
        for number, own in part.prototypes.items():
            prototypes[number] = [replace(p, layer=len(layers) + used.index(p.layer)) for p in own]
        layers += [part.layers[at] for at in used]
    return layers, prototypes


def _topics(
    result: Result, prototypes: dict[int, list[Prototype]], shared: SharedWords
) -> list[Topic]:
    clusters = {number: result.clusters[number] for number in sorted(prototypes)}
    labels: dict[int, str] = {}
    # Labels that a person typed, or that were saved before, are kept and have first claim.
    for number in sorted(clusters, key=lambda n: not (clusters[n].typed or clusters[n].saved)):
        cluster = clusters[number]
        label = cluster.label if cluster.typed or cluster.saved else shared.label(cluster)
        labels[number] = unused(label or f"Topic {number + 1}", labels.values())
    homes = best_clusters(list(clusters.values()), len(result.documents))[0]
    shares = np.bincount(homes[homes >= 0], minlength=len(clusters)) / max(len(homes), 1)
    old = result.origin.topics.sizes if result.origin.topics else {}
    return [
        Topic(
            labels[number],
            sum(old.get(label, 0) for label in cluster.saved) or len(cluster.documents),
            prototypes[number],
            share if result.documents else cluster.saved_share or 0,
        )
        for (number, cluster), share in zip(clusters.items(), shares.tolist(), strict=True)
    ]


def _assembled(result: Result, layers: list[Layer], topics: list[Topic]) -> Topics:
    origin, first = result.origin, asdict(layers[0])
    old: Topics | None = origin.topics
    if old:
        data = replace(old.data, **first, later=layers[1:], topics=topics, rough_shares=False)
        return old.with_data(data)
    profile = profile_data(origin.clusterer.profile)
    data = TopicsFile(
        **first,
        profile={key: value for key, value in profile.items() if key not in LOCAL_SECTIONS},
        dimensions=0 if origin.vectors is None else origin.vectors.shape[1],
        topics=topics,
        later=layers[1:],
    )
    return Topics(*with_lists_cut(data, origin.clusterer))

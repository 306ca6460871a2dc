"""From a result to its topics."""

import dataclasses
import warnings
from collections.abc import Sequence

import numpy as np
from msgspec.structs import asdict, replace

from lingo.clustering.result import Result
from lingo.clustering.themes import label_now, named_after, unnumbered
from lingo.errors import InputError, LingoWarning
from lingo.profile.loading import profile_data
from lingo.saved.comparing import part_of, renumbered, unused
from lingo.saved.discretion import SharedWords, with_lists_cut
from lingo.saved.file import Layer, Prototype, Topic, TopicsFile
from lingo.saved.layers import Learnt, from_labels, from_members, from_saved
from lingo.saved.levels import TOP, homes_among, levels_of
from lingo.saved.model import Topics
from lingo.saved.pruning import with_only
from lingo.util.guard import protect_sources

LOCAL_SECTIONS = ("sources", "input", "service", "labeller")
"""They concern one machine, and may hold addresses."""
ONE_TEXT = "copies of one text, or nearly"


def topics_of(result: Result) -> Topics:
    topics, numbers = learn_topics(result)
    if not numbers:
        found = f"Each cluster is {ONE_TEXT}" if result.clusters else "No clusters were found"
        raise InputError(f"{found}, so there are no topics to keep.")
    every = levels_of(result.clusters).every
    left_out = (every[number] for number in sorted(set(range(len(every))) - set(numbers)))
    lost = [f"'{c.label}' is {ONE_TEXT}, so it is no topic." for c in left_out if not c.topics]
    changed = [
        f"'{every[number].label}' is saved as '{topic.label}', since a file holds only words that "
        "several different texts share."
        for number, topic in zip(numbers, topics.data.levels.every, strict=False)
        if unnumbered(every[number].label) != unnumbered(topic.label)
    ]
    if message := " ".join(_first_of(sentences) for sentences in (lost, changed) if sentences):
        warnings.warn(message, LingoWarning, stacklevel=3)
    return topics


def _first_of(sentences: Sequence[str]) -> str:
    first, *rest = sentences
    return f"{first} The same goes for {len(rest):,} more." if rest else first


def learn_topics(result: Result) -> tuple[Topics, list[int]]:
    """The topics, if any, and the numbers in `Levels` of their clusters: the top level's first."""
    protect_sources(result.documents)
    (clusters, parents), old = levels_of(result.clusters), result.origin.topics
    saved = [number for number, cluster in enumerate(clusters) if old and cluster.saved]
    if saved and _as_assigned(result, saved):
        rest = sorted(set(range(len(clusters))).difference(saved))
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
    for number in sorted({*saved, *lone}.difference(learnt.prototypes)):
        if parents[number] in learnt.prototypes:  # or the theme would bring this topic no document
            prototypes[parents[number]] += prototypes[number]
    topics = _topics(result, prototypes, SharedWords(learnt.layers, result.origin.clusterer))
    nested = _nested(result, topics)
    inner = [number for number in topics if number >= len(result.clusters)]
    inner.sort(key=lambda n: not nested[parents[n]].topics)  # so that the rest match the file's
    return _assembled(result, layers or learnt.layers, [*nested.values()]), [*nested, *inner]


def _as_assigned(result: Result, saved: Sequence[int]) -> bool:
    """Whether the saved topics, though renamed, merged or deleted, still give these clusters."""
    origin, levels = result.origin, levels_of(result.clusters)
    numbers = {
        (label, levels.parents[n] == TOP): n for n in saved for label in levels.every[n].saved
    }
    kept = origin.topics.with_data(with_only(origin.topics.data, {label for label, _ in numbers}))
    assigned = origin.works.as_read(kept.assign(result.documents, embeddings=origin.vectors))
    given = [
        [numbers.get((each.label, True), -1) for each in assigned],
        [numbers.get((each.topic, False), -1) for each in assigned],
    ]
    inner = range(len(result.clusters), len(levels.every))
    return np.array_equal(given, homes_among(levels, sorted({*saved, *inner}), len(assigned))[0])


def _without(result: Result, saved: Sequence[int]) -> Result:
    """What a further layer will see: the documents that these clusters leave."""
    every = levels_of(result.clusters).every
    taken = {position for number in saved for position in every[number].documents}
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
) -> dict[int, Topic]:
    """Of both levels, by number. The label of a theme is left to `_nested`."""
    levels, count = levels_of(result.clusters), len(result.documents)
    clusters = {number: levels.every[number] for number in sorted(prototypes)}
    homes = homes_among(levels, clusters, count)[0]
    shares = (np.bincount(homes[homes >= 0], minlength=len(levels.every)) / max(count, 1)).tolist()
    old = (
        {t.label: t.size for t in result.origin.topics.data.levels.every}
        if result.origin.topics
        else {}
    )
    topics, taken = {}, set[str]()
    # Labels that a person typed, or that were saved before, are kept and have first claim.
    for number in sorted(clusters, key=lambda n: not (clusters[n].typed or clusters[n].saved)):
        cluster = clusters[number]
        label = cluster.label if cluster.typed or cluster.saved else shared.label(cluster)
        label = label or f"Topic {number + 1}"
        if cluster.typed or not cluster.topics:
            taken.add(label := unused(label, taken))
        topics[number] = Topic(
            label,
            sum(old.get(name, 0) for name in cluster.saved) or len(cluster.documents),
            prototypes[number],
            shares[number] if count else cluster.saved_share or 0,
            is_theme=cluster.is_theme,
            typed=cluster.typed,
        )
    return dict(sorted(topics.items()))


def _nested(result: Result, topics: dict[int, Topic]) -> dict[int, Topic]:
    """The top level. A theme names no topic that was left out, and gives way if one is left."""
    levels = levels_of(result.clusters)
    siblings, nested = levels.by_parent(topics), {}
    taken = {t.label for n, t in topics.items() if t.typed or not levels.every[n].topics}
    for number, cluster in enumerate(result.clusters):
        top, inner = topics.get(number), [topics[n] for n in siblings.get(number, ())]
        had, sizes = [t.label for t in cluster.topics], {t.label: t.size for t in inner}
        if top and (cluster.typed or not cluster.topics):
            is_theme = bool(inner) or (cluster.is_theme and not cluster.topics)
            nested[number] = replace(top, topics=inner, is_theme=is_theme)
        elif top and (label := label_now(cluster.label, had, sizes)):
            if top.label != cluster.label:  # it has words that may not be stored
                label = named_after(cluster.label, sizes)
            taken.add(label := unused(label, taken))
            nested[number] = replace(top, label=label, topics=inner)
        elif inner:
            nested[number] = inner[0]
    return nested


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

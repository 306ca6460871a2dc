"""From a result to its topics."""

import warnings
from collections.abc import Sequence

import numpy as np
from msgspec.structs import asdict, replace

from lingo.clusters.themes import label_now, named_after, unnumbered, unused
from lingo.editing.reshaping import renumbered
from lingo.errors import InputError, LingoWarning
from lingo.files import protect_sources
from lingo.pipeline.findings import Findings
from lingo.profile.loading import profile_data
from lingo.saved.discretion import SharedWords, with_lists_cut
from lingo.saved.file import Layer, Prototype, Topic, TopicsFile
from lingo.saved.layers import Learnt, from_labels, from_members, from_saved
from lingo.saved.levels import TOP, homes_among, levels_of
from lingo.saved.model import SavedTopics
from lingo.saved.pruning import with_only

LOCAL_SECTIONS = ("sources", "input", "service", "labeller")
"""They concern one machine, and may hold addresses."""
ONE_TEXT = "copies of one text, or nearly"


def topics_of(result: Findings, old: SavedTopics | None) -> SavedTopics:
    """`old` are the topics that the documents were compared with, if any."""
    topics, numbers = learn_topics(result, old)
    if not numbers:
        found = f"Each topic is {ONE_TEXT}" if result.clusters else "No topics were found"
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


def learn_topics(result: Findings, old: SavedTopics | None = None) -> tuple[SavedTopics, list[int]]:
    """The topics, if any, and the numbers in `Levels` of their clusters: the top level's first."""
    protect_sources(result.documents)
    clusters, parents = levels_of(result.clusters)
    saved = [number for number, cluster in enumerate(clusters) if old and cluster.saved]
    if old and saved and _as_assigned(result, saved, old):
        rest = sorted(set(range(len(clusters))).difference(saved))
        learnt = from_members(_without(result, saved), rest)
        parts = [from_saved(result, saved, old.data), learnt]
    else:
        learnt = from_members(result, range(len(clusters)))
        rare = [number for number in saved if number not in learnt.prototypes]
        parts = [learnt, *([from_saved(result, rare, old.data)] if old and rare else [])]
    done = {*saved, *learnt.prototypes}
    lone = (
        [n for n, c in enumerate(clusters) if c.typed and n not in done] if result.documents else []
    )
    for number in lone:
        has = "one text, or nearly" if clusters[number].documents else "no documents"
        message = f"'{clusters[number].label}' has {has}, so it knows only its label."
        warnings.warn(message, LingoWarning, stacklevel=4)
    layers, prototypes = _stacked([*parts, from_labels(result, lone)])
    for number in sorted({*saved, *lone}.difference(learnt.prototypes)):
        if parents[number] in learnt.prototypes:  # or the theme would bring this topic no document
            prototypes[parents[number]] += prototypes[number]
    topics = _topics(result, prototypes, old, SharedWords(learnt.layers, result.prepared.toolkit))
    nested = _nested(result, topics)
    inner = [number for number in topics if number >= len(result.clusters)]
    inner.sort(key=lambda n: not nested[parents[n]].topics)  # so that the rest match the file's
    return _assembled(result, old, layers or learnt.layers, [*nested.values()]), [*nested, *inner]


def _as_assigned(result: Findings, saved: Sequence[int], old: SavedTopics) -> bool:
    """Whether the saved topics, though renamed, merged or deleted, still give these clusters."""
    prepared, levels = result.prepared, levels_of(result.clusters)
    numbers = {
        (label, levels.parents[n] == TOP): n for n in saved for label in levels.every[n].saved
    }
    kept = old.with_data(with_only(old.data, {label for label, _ in numbers}))
    assigned = prepared.works.as_read(kept.assign(result.documents, embeddings=prepared.vectors))
    given = [
        [numbers.get((each.label or "", True), -1) for each in assigned],
        [numbers.get((each.topic or "", False), -1) for each in assigned],
    ]
    inner = range(len(result.clusters), len(levels.every))
    return np.array_equal(given, homes_among(levels, sorted({*saved, *inner}), len(assigned))[0])


def _without(result: Findings, saved: Sequence[int]) -> Findings:
    """What a further layer will see: the documents that these clusters leave."""
    every = levels_of(result.clusters).every
    taken = {position for number in saved for position in every[number].documents}
    left = [position for position in range(len(result.documents)) if position not in taken]
    positions = {position: at for at, position in enumerate(left)}
    clusters = [renumbered(cluster, positions) for cluster in result.clusters]
    return Findings(clusters, result.prepared.subset(left))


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
    result: Findings,
    prototypes: dict[int, list[Prototype]],
    old: SavedTopics | None,
    shared: SharedWords,
) -> dict[int, Topic]:
    """Of both levels, by number. The label of a theme is left to `_nested`."""
    levels, count = levels_of(result.clusters), len(result.documents)
    clusters = {number: levels.every[number] for number in sorted(prototypes)}
    homes = homes_among(levels, clusters, count)[0]
    shares = (np.bincount(homes[homes >= 0], minlength=len(levels.every)) / max(count, 1)).tolist()
    sizes = {topic.label: topic.size for topic in old.data.levels.every} if old else {}
    topics, taken = {}, set[str]()
    # Labels that a person typed, or that were saved before, are kept and have first claim.
    for number in sorted(clusters, key=lambda n: not (clusters[n].typed or clusters[n].saved)):
        cluster = clusters[number]
        is_kept = cluster.typed or cluster.saved
        label = cluster.label if is_kept else shared.label(cluster, result.prepared.languages)
        label = label or f"Topic {number + 1}"
        if cluster.typed or not cluster.topics:
            taken.add(label := unused(label, taken))
        topics[number] = Topic(
            label,
            sum(sizes.get(name, 0) for name in cluster.saved) or len(cluster.documents),
            prototypes[number],
            shares[number] if count else cluster.saved_share or 0,
            is_theme=cluster.is_theme,
            typed=cluster.typed,
        )
    return dict(sorted(topics.items()))


def _nested(result: Findings, topics: dict[int, Topic]) -> dict[int, Topic]:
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


def _assembled(
    result: Findings, old: SavedTopics | None, layers: list[Layer], topics: list[Topic]
) -> SavedTopics:
    prepared, first = result.prepared, asdict(layers[0])
    if old:
        data = replace(old.data, **first, later=layers[1:], topics=topics, rough_shares=False)
        return old.with_data(data)
    profile = profile_data(prepared.toolkit.profile)
    data = TopicsFile(
        **first,
        profile={key: value for key, value in profile.items() if key not in LOCAL_SECTIONS},
        dimensions=0 if prepared.vectors is None else prepared.vectors.shape[1],
        topics=topics,
        later=layers[1:],
    )
    return SavedTopics(*with_lists_cut(data, prepared.toolkit))

"""Taking out of a topics file the words that only its deleted topics had."""

from collections.abc import Container
from itertools import compress

import numpy as np
from msgspec.structs import asdict, replace

from lingo.clusters.themes import label_now, unused
from lingo.core.corpus import Bools, Ints
from lingo.saved.file import Features, Prototype, Topic, TopicsFile
from lingo.saved.levels import levels_of


def pruned(data: TopicsFile, labels: Container[str], min_size: int) -> TopicsFile:
    """Without these, on either level, and the small ones. A theme takes its topics with it."""
    data = settled(_without(data, labels), data, deleting=True)
    data = _without(data, {top.label for top in data.topics if top.size < min_size})
    # Small topics may be most of a theme, so it keeps their words, and with them their documents.
    tops = [
        replace(top, topics=[t for t in top.topics if t.size >= min_size]) for top in data.topics
    ]
    return replace(data, topics=tops)


def _without(data: TopicsFile, labels: Container[str]) -> TopicsFile:
    tops = [top for top in data.topics if top.label not in labels]
    return with_only(data, {t.label for t in levels_of(tops).every if t.label not in labels})


def settled(data: TopicsFile, before: TopicsFile, *, deleting: bool = False) -> TopicsFile:
    """No theme is named after a topic that it has lost, and one left with too few gives way."""
    taken = {topic.label for topic in data.levels.every}
    had = {top.label: [topic.label for topic in top.topics] for top in before.topics}
    for top in data.topics:
        if deleting and len(top.topics) < len(had.get(top.label, ())):
            had[top.label] += top.label.split(", ")  # any of its words may be the lost topic's
    labels = {
        top.label: label_now(
            top.label, had.get(top.label, ()), {t.label: t.size for t in top.topics}
        )
        for top in data.topics
        if not top.typed
    }
    if too_few := {old for old, label in labels.items() if not label}:
        return settled(with_only(data, taken - too_few), before, deleting=deleting)
    topics = []
    for top in data.topics:
        taken.remove(top.label)
        taken.add(label := unused(labels.get(top.label) or top.label, taken))
        topics.append(replace(top, label=label))
    return replace(data, topics=topics)


def with_only(data: TopicsFile, labels: Container[str]) -> TopicsFile:
    """These, and the features that they or no topic had. A topic may outlive its theme."""
    kept = []
    for top in data.topics:
        inner = [topic for topic in top.topics if topic.label in labels]
        kept += [_left_with(top, inner)] if top.label in labels else inner
    staying = [p for topic in levels_of(kept).every for p in topic.prototypes]
    leaving = [p for t in data.levels.every if t.label not in labels for p in t.prototypes]
    layers, places = [], []
    for number, layer in enumerate(data.layers):
        own = [p for p in staying if p.layer == number]
        wanted = np.full(len(layer.features.weights), bool(own))
        wanted[[f for p in leaving if p.layer == number for f in p.features]] = False
        wanted[[f for p in own for f in _had(p)]] = True
        features, new_places = _features(layer.features, wanted)
        layers.append(replace(layer, features=features))
        places.append(new_places)

    def moved(topic: Topic) -> Topic:
        prototypes = [_prototype(p, places[p.layer][p.features]) for p in topic.prototypes]
        return replace(topic, prototypes=prototypes, topics=list(map(moved, topic.topics)))

    return replace(data, **asdict(layers[0]), later=layers[1:], topics=list(map(moved, kept)))


def _left_with(theme: Topic, topics: list[Topic]) -> Topic:
    """It knows the words of all its topics, and must forget those that only the lost ones had."""
    if len(topics) == len(theme.topics):
        return theme
    labels = {topic.label for topic in topics}
    lost = [p for topic in theme.topics if topic.label not in labels for p in topic.prototypes]
    gone = {(p.layer, f) for p in lost for f in p.features}
    gone -= {(p.layer, f) for topic in topics for p in topic.prototypes for f in _had(p)}
    prototypes = [
        _prototype(p, np.array([-1 if (p.layer, f) in gone else f for f in p.features], int))
        for p in theme.prototypes
    ]
    return replace(theme, prototypes=prototypes, topics=topics, is_theme=bool(topics))


def _had(prototype: Prototype) -> list[int]:
    """A negative weight is there to keep out the documents of other topics."""
    return [f for f, w in zip(prototype.features, prototype.weights, strict=True) if w >= 0]


def _features(features: Features, wanted: Bools) -> tuple[Features, Ints]:
    """Those that are wanted, less the pairs that lose a stem; and each one's new place, or -1."""
    count, pairs = len(features.stems), np.array(features.pairs, int).reshape(-1, 2)
    wanted = np.append(wanted[:count], wanted[count:] & wanted[pairs].all(axis=1))
    places = np.where(wanted, wanted.cumsum() - 1, -1)
    stems = list(compress(features.stems, wanted))
    kept = set(stems)
    return Features(
        stems=stems,
        pairs=[(a, b) for a, b in places[pairs[wanted[count:]]].tolist()],
        weights=list(compress(features.weights, wanted)),
        unknown_weight=features.unknown_weight,
        roots=[stem for stem in features.roots if stem in kept],
        joined=[stem for stem in features.joined if stem in kept],
        function_words=[stem for stem in features.function_words if stem in kept],
    ), places


def _prototype(prototype: Prototype, features: Ints) -> Prototype:
    """With new places for its features; -1 drops one."""
    kept = features >= 0
    weights = list(compress(prototype.weights, kept))
    return replace(prototype, features=features[kept].tolist(), weights=weights)

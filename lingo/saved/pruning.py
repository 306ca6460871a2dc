"""Taking out of a topics file the words that only its deleted topics had."""

from collections.abc import Container
from itertools import compress

import numpy as np
from msgspec.structs import asdict, replace

from lingo.core.corpus import Bools, Ints
from lingo.saved.file import Features, Prototype, TopicsFile


def with_only(data: TopicsFile, labels: Container[str]) -> TopicsFile:
    """These topics, and the features that they or no topic had."""
    kept = [topic for topic in data.topics if topic.label in labels]
    staying = [p for topic in kept for p in topic.prototypes]
    leaving = [p for topic in data.topics if topic.label not in labels for p in topic.prototypes]
    layers, places = [], []
    for number, layer in enumerate(data.layers):
        own = [p for p in staying if p.layer == number]
        wanted = np.full(len(layer.features.weights), bool(own))
        wanted[[f for p in leaving if p.layer == number for f in p.features]] = False
        # A negative weight is there to keep out the documents of other topics.
        had = [f for p in own for f, w in zip(p.features, p.weights, strict=True) if w >= 0]
        wanted[had] = True
        features, new_places = _features(layer.features, wanted)
        layers.append(replace(layer, features=features))
        places.append(new_places)
    topics = [
        replace(topic, prototypes=[_prototype(p, places[p.layer]) for p in topic.prototypes])
        for topic in kept
    ]
    return replace(data, **asdict(layers[0]), later=layers[1:], topics=topics)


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
    ), places


def _prototype(prototype: Prototype, places: Ints) -> Prototype:
    features = places[prototype.features]
    kept = features >= 0
    weights = list(compress(prototype.weights, kept))
    return replace(prototype, features=features[kept].tolist(), weights=weights)

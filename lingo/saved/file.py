"""The format of a topics file. docs/topics.md describes it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from lingo.errors import InputError, LimitError
from lingo.saved.levels import TOP, Levels, levels_of
from lingo.text.joining import kept_terms

VERSION = 3
MAX_BYTES = 1_000_000_000

Index = Annotated[int, Meta(ge=0)]
Weight = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Prototype(Struct, frozen=True, forbid_unknown_fields=True):
    """What the documents of one cluster look like."""

    features: list[Index]
    weights: list[Weight]
    vector: list[Weight] = []
    threshold: Weight = 0
    layer: Index = 0


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    label: Annotated[str, Meta(min_length=1)]
    size: Index
    prototypes: Annotated[list[Prototype], Meta(min_length=1)]
    share: Annotated[float, Meta(ge=0, le=1)] = 0
    is_theme: bool = False
    topics: "list[Topic]" = []
    """A theme's. Their prototypes compete only for the documents that it has taken."""
    typed: bool = False
    """A person gave the label, so a theme keeps it whatever becomes of its topics."""


class Features(Struct, frozen=True, forbid_unknown_fields=True):
    """Stems, then pairs of neighbouring stems; `weights` has one number for each."""

    stems: list[str]
    pairs: list[tuple[Index, Index]]
    weights: list[Weight]
    unknown_weight: Weight
    roots: list[str] = []
    """The stems that are also sought inside compounds."""
    joined: list[str] = []
    """The stems that were made of several words, such as "pre-exposure"."""
    function_words: list[str] = []
    """The stems that were found to be stop words, in a language that has no list."""

    @property
    def terms(self) -> frozenset[str]:
        """What new documents need in order to have their words joined alike."""
        return kept_terms(self.stems, self.joined, self.function_words)


class Layer(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How documents are read for the topics that were found together."""

    languages: dict[str, Mapping[str, str]]
    cleaners: list[str] = []
    features: Features

    def __post_init__(self) -> None:
        stems, pairs = self.features.stems, self.features.pairs
        count = len(stems) + len(pairs)
        if len(self.features.weights) != count or max(map(max, pairs), default=-1) >= len(stems):
            raise ValueError("the features do not match their weights")


class TopicsFile(Layer, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It is its own first layer. A later one sees only what no earlier one has taken."""

    format: Literal["lingo-topics"] = "lingo-topics"
    version: int = VERSION
    profile: dict[str, Any]
    threshold: Weight | UnsetType = UNSET
    """Version 1 has one for all prototypes."""
    dimensions: Index
    topics: list[Topic]
    rough_shares: bool = False
    later: list[Layer] = []

    @property
    def layers(self) -> list[Layer]:
        first = Layer(languages=self.languages, cleaners=self.cleaners, features=self.features)
        return [first, *self.later]

    @property
    def levels(self) -> Levels[Topic]:
        return levels_of(self.topics)

    @property
    def stems(self) -> set[str]:
        return {stem for layer in self.layers for stem in layer.features.stems}

    def __post_init__(self) -> None:
        counts = [len(layer.features.weights) for layer in self.layers]
        every, parents = self.levels
        if len({topic.label for topic in every}) < len(every):
            raise ValueError("two topics have one label")
        if (self.version == 1) == (self.threshold is UNSET):
            raise ValueError("a `threshold` for all topics belongs to version 1")
        for topic, parent in zip(every, parents, strict=True):
            if (topic.topics and not topic.is_theme) or (topic.is_theme and parent != TOP):
                raise ValueError("only a theme has topics, and it is at the top level")
            for prototype in topic.prototypes:
                if (
                    len(prototype.features) != len(prototype.weights)
                    or prototype.layer >= len(counts)
                    or max(prototype.features, default=-1) >= counts[prototype.layer]
                    or len(prototype.vector) != self.dimensions
                ):
                    raise ValueError(f"the weights of '{topic.label}' do not match the features")


class _Header(Struct):
    format: Literal["lingo-topics"]
    version: Annotated[int, Meta(ge=1)]


def read_topics_file(path: Path) -> TopicsFile:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise LimitError(f"{path}: a topics file has at most {MAX_BYTES:,} bytes.")
        return decode_topics(path.read_bytes(), str(path))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error


def decode_topics(data: bytes, name: str) -> TopicsFile:
    try:
        if (version := msgspec.json.decode(data, type=_Header).version) > VERSION:
            raise InputError(
                f"{name} is a version {version} topics file, and this Lingo reads version "
                f"{VERSION}. Upgrade Lingo."
            )
        return msgspec.json.decode(data, type=TopicsFile)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"{name} is damaged or is not a topics file: {error}.") from error

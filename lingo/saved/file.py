"""The format of a topics file. docs/topics.md describes it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from lingo.errors import InputError, LimitError

VERSION = 2
MAX_BYTES = 1_000_000_000

Index = Annotated[int, Meta(ge=0)]
Weight = Annotated[float, Meta(ge=-1e6, le=1e6)]


class Prototype(Struct, frozen=True, forbid_unknown_fields=True):
    """What the documents of one cluster look like."""

    features: list[Index]
    weights: list[Weight]
    vector: list[Weight] = []


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    label: Annotated[str, Meta(min_length=1)]
    size: Index
    prototypes: Annotated[list[Prototype], Meta(min_length=1)]


class Features(Struct, frozen=True, forbid_unknown_fields=True):
    """Stems, then pairs of neighbouring stems; `weights` has one number for each."""

    stems: list[str]
    pairs: list[tuple[Index, Index]]
    weights: list[Weight]
    unknown_weight: Weight
    roots: list[str] = []
    """The stems that are also sought inside compounds."""


class TopicsFile(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    format: Literal["lingo-topics"] = "lingo-topics"
    version: int = VERSION
    profile: dict[str, Any]
    languages: dict[str, Mapping[str, str]]
    cleaners: list[str] = []
    threshold: Weight
    dimensions: Index
    topics: list[Topic]
    features: Features

    def __post_init__(self) -> None:
        stems, pairs = self.features.stems, self.features.pairs
        count = len(stems) + len(pairs)
        if len(self.features.weights) != count or max(map(max, pairs), default=-1) >= len(stems):
            raise ValueError("the features do not match their weights")
        if len({topic.label for topic in self.topics}) < len(self.topics):
            raise ValueError("two topics have one label")
        for topic in self.topics:
            for prototype in topic.prototypes:
                if (
                    len(prototype.features) != len(prototype.weights)
                    or max(prototype.features, default=-1) >= count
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
        data = path.read_bytes()
        if (version := msgspec.json.decode(data, type=_Header).version) > VERSION:
            raise InputError(
                f"{path} is a version {version} topics file, and this Lingo reads version "
                f"{VERSION}. Upgrade Lingo."
            )
        return msgspec.json.decode(data, type=TopicsFile)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"{path} is damaged or is not a topics file: {error}.") from error

"""Carrot2's parameters as Lingo's settings."""

from typing import Any, NamedTuple, TypeVar

import msgspec

from lingo.errors import InputError
from lingo.server.api import Query
from lingo.server.offer import flattened
from lingo.server.patterns import checked

T = TypeVar("T")

USUAL_CLUSTER_COUNT = 30


class Filter(msgspec.Struct):
    exact: list[str] | None = None
    glob: list[str] | None = None
    regexp: list[str] | None = None


class Translation(NamedTuple):
    settings: dict[str, Any]
    query: str | None
    boosted: frozenset[str]
    ignored: list[str]
    word_patterns: list[str]
    label_patterns: list[str]


def translate(parameters: dict[str, Any]) -> Translation:
    left = dict(flattened(parameters))

    def take(name: str, kind: type[T]) -> T | None:
        try:
            value = left.pop(name, None)
            return None if value is None else msgspec.convert(value, kind)
        except msgspec.ValidationError as error:
            raise InputError(f"parameters.{name}: {error}.") from error

    settings: dict[str, Any] = {}
    # Carrot2's ranges are wider than ours, and what it accepts must not fail here.
    if (count := take("desiredClusterCount", float)) is not None:
        settings["clusters.granularity"] = min(max(count / USUAL_CLUSTER_COUNT, 0.1), 10)
    if (size := take("preprocessing.documentAssigner.minClusterSize", int)) is not None:
        settings["clusters.min_size"] = max(size, 2)
    if (weight := take("matrixBuilder.boostedFieldWeight", float)) is not None:
        settings["text.title_weight"] = min(max(weight, 0.1), 10)
    words = take("dictionaries.wordFilters", list[Filter]) or []
    labels = take("dictionaries.labelFilters", list[Filter]) or []
    word_globs = [glob for rule in words for glob in rule.glob or ()]
    plain_globs = [glob for glob in word_globs if not set(glob) & set("*+? ")]
    if len(plain_globs) < len(word_globs):
        left["dictionaries.wordFilters.glob"] = word_globs
    lists = {
        "stop_words": [word for rule in words for word in rule.exact or ()] + plain_globs,
        "banned_labels.exact": [label for rule in labels for label in rule.exact or ()],
        "banned_labels.glob": [glob for rule in labels for glob in rule.glob or ()],
    }
    settings |= {f"dictionary.{key}": entries for key, entries in lists.items() if entries}
    query = take("queryHint", Query)
    boosted = take("matrixBuilder.boostFields", frozenset[str]) or frozenset(["title"])
    return Translation(settings, query, boosted, list(left), _patterns(words), _patterns(labels))


def _patterns(filters: list[Filter]) -> list[str]:
    return checked(tuple(pattern for rule in filters for pattern in rule.regexp or ()))

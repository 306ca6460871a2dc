"""The edits, as values that can be stored and applied to another result."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct

from lingo.clusters.cluster import Cluster
from lingo.clusters.placement import refuse_reserved
from lingo.clusters.themes import label_now
from lingo.editing import reshaping
from lingo.editing.content import halves, having
from lingo.editing.reference import Lineage, Reference, find
from lingo.errors import InputError
from lingo.pipeline.prepared import Prepared
from lingo.util.terminal import printable

LONGEST_LABEL = 200
BY_HAND = 1.0
"""The score of a document that the user placed."""


class _Edit(Struct, frozen=True, forbid_unknown_fields=True, tag_field="op", tag=str.lower):
    """`apply` gives the new clusters, or raises InputError."""


class Rename(_Edit, frozen=True):
    cluster: Reference
    label: str

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        line = find(self.cluster, clusters)
        renamed = reshaping.relabelled(line[-1], _free(self.label, _siblings(line, clusters)))
        return reshaping.replaced(clusters, line, [renamed])


class Merge(_Edit, frozen=True):
    clusters: Annotated[tuple[Reference, ...], Meta(min_length=2, max_length=1000)]

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        into, *others = (find(reference, clusters) for reference in self.clusters)
        for line in others:
            if any(cluster is line[-1] for cluster in into[:-1]):  # a parent takes in its own part
                into, others = line, [into, *others]
        if not (others := [line for line in others if line[-1] is not into[-1]]):
            names = "' and '".join(reference.label for reference in self.clusters)
            raise InputError(f"'{names}' are one cluster already.")
        return reshaping.absorbed(clusters, into, others)


class Split(_Edit, frozen=True):
    cluster: Reference

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        line = find(self.cluster, clusters)
        whole = line[-1]
        # What is in none of a theme's topics cannot stay under their names.
        named_after_parts = whole.topics and not whole.typed
        parts = (
            whole.topics if named_after_parts else _with_rest(whole, whole.subclusters, prepared)
        )
        if len(parts) < 2 and whole.documents:
            parts = _with_rest(whole, halves(whole, prepared), prepared)
        if len(parts) < 2:
            raise InputError(
                f"'{whole.label}' has no parts that can be told apart; move documents instead."
            )
        taken = {sibling.label.casefold() for sibling in _siblings(line, clusters)}
        named = [_distinct(part, whole.label, taken) for part in reversed(parts)]
        saved = {label for topic in whole.topics for label in topic.saved}
        new = [
            part if saved.intersection(part.saved) else replace(part, saved={})
            for part in reversed(named)
        ]
        return reshaping.replaced(clusters, line, new)


class Delete(_Edit, frozen=True):
    cluster: Reference

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        line = find(self.cluster, clusters)
        if len(line) == 1 or not _is_topic(line):
            return reshaping.replaced(clusters, line, [])
        # A topic takes its documents out of its theme, or they would be saved with that.
        theme, topic = line
        kept = _siblings(line, clusters)
        gone = set(topic.documents).difference(*(sibling.documents for sibling in kept))
        rest = {p: score for p, score in reshaping.scores_of(theme).items() if p not in gone}
        smaller = reshaping.holding(replace(theme, subclusters=kept), rest)
        return reshaping.replaced(clusters, (theme,), [smaller] if rest or theme.saved else [])


class Move(_Edit, frozen=True):
    documents: tuple[int, ...]
    to: Reference | None

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        placed = _placed(self.documents, prepared)
        line = find(self.to, clusters) if self.to else ()
        return reshaping.moved(clusters, placed, line)


class Create(_Edit, frozen=True):
    label: str
    documents: tuple[int, ...] | None = None

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        label = _free(self.label, [])
        positions = having(label, prepared) if self.documents is None else self.documents
        if not positions and self.documents is None:
            raise InputError(f"No document has the phrase '{label}'.")
        members = _placed(positions, prepared)
        rest = reshaping.moved(clusters, members)
        new = Cluster(_free(label, rest), [], 0, [], typed=True)
        return [*rest, reshaping.holding(new, members)]


Correction = Rename | Merge | Split | Delete | Move | Create


def applied(edit: Correction, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
    """The clusters after an edit, with each theme that it changed made true again."""
    edited = edit.apply(clusters, prepared)
    before = {cluster.label: {topic.label for topic in cluster.topics} for cluster in clusters}
    taken = {cluster.label.casefold() for cluster in edited}

    def settled(theme: Cluster) -> list[Cluster]:
        had = before.get(theme.label, set())
        sizes = {topic.label: len(topic.documents) for topic in theme.topics}
        if not theme.is_theme or had <= sizes.keys():
            return [theme]
        if theme.typed:
            return [replace(theme, is_theme=bool(theme.topics))]
        taken.discard(theme.label.casefold())
        names = ", ".join(dict.fromkeys([*theme.label.split(", "), *theme.phrases]))
        if not (label := label_now(names, had, sizes)):
            return [_distinct(topic, topic.label, taken) for topic in theme.topics]
        if label != names:
            theme = replace(theme, label=label, phrases=label.split(", "), alternatives=[])
        return [_distinct(theme, theme.label, taken)]

    return [each for cluster in edited for each in settled(cluster)]


def _is_topic(line: Lineage) -> bool:
    """Or theme; as opposed to a subtopic."""
    return len(line) == 1 or line[-2].is_theme


def _siblings(line: Lineage, clusters: list[Cluster]) -> list[Cluster]:
    return [c for c in (line[-2].subclusters if len(line) > 1 else clusters) if c is not line[-1]]


def _free(typed: str, siblings: Sequence[Cluster]) -> str:
    """A typed label, on one line, if no sibling has it."""
    label = " ".join(printable(typed).split()) if isinstance(typed, str) else ""
    if not 0 < len(label) <= LONGEST_LABEL:
        raise InputError(f"A label is text of 1 to {LONGEST_LABEL} characters.")
    refuse_reserved(label)
    if any(sibling.label.casefold() == label.casefold() for sibling in siblings):
        raise InputError(f"There is a cluster '{label}' already; merge or move documents into it.")
    return label


def _placed(positions: Sequence[int], prepared: Prepared) -> dict[int, float]:
    if not positions:
        raise InputError("No documents were given.")
    for position in min(positions), max(positions):
        if not 0 <= position < len(prepared.documents):
            raise InputError(f"There is no document at position {position}.")
    given = set(positions)
    same_works = [p for work in prepared.works.groups if not given.isdisjoint(work) for p in work]
    return dict.fromkeys([*positions, *same_works], BY_HAND)


def _with_rest(whole: Cluster, parts: list[Cluster], prepared: Prepared) -> list[Cluster]:
    """What is in no part stays under the old label or, if too little, joins the first part."""
    covered = {position for part in parts for position in part.documents}
    rest = {p: score for p, score in reshaping.scores_of(whole).items() if p not in covered}
    if parts and len(rest) < prepared.toolkit.profile.clusters.min_size:
        return [reshaping.holding(parts[0], reshaping.scores_of(parts[0]) | rest), *parts[1:]]
    return [*parts, reshaping.holding(replace(whole, subclusters=[], is_theme=False), rest)]


def _distinct(part: Cluster, whole: str, taken: set[str]) -> Cluster:
    """Under a label that is not taken, and that it then takes."""
    label, number = part.label, 1
    if label.casefold() in taken and label != whole:
        label = f"{whole}: {label}"
    while label.casefold() in taken:
        label = f"{part.label} ({(number := number + 1)})"
    taken.add(label.casefold())
    return replace(part, label=label, phrases=[label]) if label != part.label else part

"""The edits, as values that can be stored and applied to another result."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace as replace_fields

from lingo.clusters.cluster import Cluster
from lingo.clusters.reference import Reference
from lingo.editing import reshaping
from lingo.editing.content import halves, having
from lingo.editing.finding import Lineage, among, find, in_input, origin_of
from lingo.editing.labels import distinct, told_apart, typed_label
from lingo.editing.pinning import restored
from lingo.errors import InputError
from lingo.pipeline.prepared import Prepared

BY_HAND = 1.0
"""The score of a document that the user placed."""


class _Edit(Struct, frozen=True, forbid_unknown_fields=True, tag_field="op", tag=str.lower):
    """`apply` gives the new clusters, or raises InputError. Positions are those in the input."""


class Rename(_Edit, frozen=True):
    cluster: Reference
    label: str

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        line = find(self.cluster, clusters)
        renamed = reshaping.relabelled(line[-1], typed_label(self.label))
        level = line[-2].subclusters if len(line) > 1 else clusters
        level = told_apart(reshaping.replaced(level, line[-1:], [renamed]), renamed)
        if len(line) == 1:
            return level
        return reshaping.replaced(clusters, line[:-1], [replace(line[-2], subclusters=level)])


class Merge(_Edit, frozen=True):
    clusters: Annotated[tuple[Reference, ...], Meta(min_length=2, max_length=1000)]

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        into, *others = (find(reference, clusters) for reference in self.clusters)
        for line in others:
            if any(cluster is line[-1] for cluster in into[:-1]):  # a parent takes in its own part
                into, others = line, [into, *others]
        if not (others := [line for line in others if line[-1] is not into[-1]]):
            raise InputError(f"'{into[-1].label}' has been merged with it already.")
        return reshaping.absorbed(clusters, into, others)


class Split(_Edit, frozen=True):
    cluster: Reference
    halves: tuple[Reference, ...] = ()
    """As they came out when a later edit was made on one."""

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        line = find(self.cluster, clusters)
        whole = line[-1]
        # What is in none of a theme's topics cannot stay under their names.
        named_after_parts = whole.topics and not whole.typed
        parts = (
            whole.topics if named_after_parts else _with_rest(whole, whole.subclusters, prepared)
        )
        if len(parts) < 2 and whole.documents:
            parts = _with_rest(whole, self._halves(whole, prepared), prepared)
        if len(parts) < 2:
            raise InputError(
                f"'{whole.label}' has no parts that can be told apart; move documents instead."
            )
        if whole.typed and all(part.label != whole.label for part in parts):
            parts = [reshaping.relabelled(p, f"{whole.label}: {p.label}") for p in parts]
        taken = {sibling.label.casefold() for sibling in _siblings(line, clusters)}
        named = [distinct(part, whole.label, taken) for part in reversed(parts)]
        saved = {label for topic in whole.topics for label in topic.saved}
        new = [
            part if saved.intersection(part.saved) else replace(part, saved={})
            for part in reversed(named)
        ]
        return reshaping.replaced(clusters, line, new)

    def _halves(self, whole: Cluster, prepared: Prepared) -> list[Cluster]:
        found = [
            _made(half, tuple(sorted(in_input(half.documents, prepared.documents))))
            for half in halves(whole, prepared)
        ]
        if self.halves and self.halves != tuple(map(origin_of, found)):
            own = reshaping.scores_of(whole)
            found = [restored(half, own, prepared) for half in self.halves]
            found = [reshaping.renumbered(half, {p: p for p in own}) for half in found]
        divided = replace_fields(self.cluster, parts=tuple(map(origin_of, found)))
        return [
            replace(half, origin=replace_fields(origin_of(half), whole=divided))
            for half in found
            if half.documents
        ]


class Delete(_Edit, frozen=True):
    cluster: Reference

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        line = find(self.cluster, clusters)
        if len(line) == 1 or not line[-2].is_theme:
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
        placed = _placed(among(self.documents, prepared.documents), prepared)
        line = find(self.to, clusters) if self.to else ()
        return reshaping.moved(clusters, placed, line)


class Create(_Edit, frozen=True):
    label: str
    documents: tuple[int, ...] | None = None

    def apply(self, clusters: list[Cluster], prepared: Prepared) -> list[Cluster]:
        label = typed_label(self.label)
        if self.documents is not None:
            positions = among(self.documents, prepared.documents)
        elif not (positions := having(label, prepared)):
            raise InputError(f"No document has the phrase '{label}'.")
        members = _placed(positions, prepared)
        empty = _made(Cluster(label, [], 0, [], typed=True), self.documents or ())
        new = reshaping.holding(empty, members)
        return told_apart([*reshaping.moved(clusters, members), new], new)


Correction = Rename | Merge | Split | Delete | Move | Create


def references_in(edits: Iterable[Correction]) -> Iterator[Reference]:
    for edit in edits:
        match edit:
            case (
                Rename(cluster) | Split(cluster) | Delete(cluster) | Move(_, Reference() as cluster)
            ):
                yield cluster
            case Merge(clusters):
                yield from clusters


def with_halves(edits: Sequence[Correction]) -> list[Correction]:
    """Each split gives the halves that later edits were made on, under any setting."""
    known = {r.whole.key: r.whole.parts for r in references_in(edits) if r.whole}
    return [
        Split(e.cluster, known.get(e.cluster.key, e.halves)) if isinstance(e, Split) else e
        for e in edits
    ]


def _siblings(line: Lineage, clusters: list[Cluster]) -> list[Cluster]:
    return [c for c in (line[-2].subclusters if len(line) > 1 else clusters) if c is not line[-1]]


def _made(cluster: Cluster, documents: tuple[int, ...]) -> Cluster:
    """`documents` are those that the edit was made on."""
    return replace(cluster, origin=Reference(cluster.label, documents, "made"))


def _placed(positions: Sequence[int], prepared: Prepared) -> dict[int, float]:
    if not positions:
        raise InputError("None of its documents is here.")
    given = set(positions)
    same_works = [p for work in prepared.works.groups if not given.isdisjoint(work) for p in work]
    return dict.fromkeys([*positions, *same_works], BY_HAND)


def _with_rest(whole: Cluster, parts: list[Cluster], prepared: Prepared) -> list[Cluster]:
    """What is in no part stays under the old label or, if too little, joins the first part."""
    covered = {position for part in parts for position in part.documents}
    rest = {p: score for p, score in reshaping.scores_of(whole).items() if p not in covered}
    if parts and len(rest) < prepared.toolkit.profile.clusters.min_size:
        return [reshaping.holding(parts[0], reshaping.scores_of(parts[0]) | rest), *parts[1:]]
    left = _made(replace(whole, subclusters=[], is_theme=False), origin_of(whole).documents)
    return [*parts, reshaping.holding(left, rest)]

"""The methods with which a result is corrected."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from lingo.clustering.cluster import Cluster
from lingo.clustering.editing.edits import Create, Delete, Edit, Merge, Move, Rename, Split, applied
from lingo.clustering.editing.reference import Reference, lineage_of, reference_to
from lingo.clustering.origin import Origin
from lingo.errors import InputError


@dataclass(frozen=True, repr=False)
class Editable:
    """Clusters that can be corrected. A cluster or subcluster is given as itself or by label."""

    clusters: list[Cluster]
    origin: Origin = field(compare=False)
    edits: tuple[Edit, ...] = field(default=(), compare=False, kw_only=True)
    """The corrections that were made, in order."""

    def rename(self, cluster: Cluster | str, label: str) -> Self:
        return self.edit(Rename(self._reference(cluster), label))

    def merge(self, clusters: Sequence[Cluster | str]) -> Self:
        """The others join the first, which keeps its label."""
        if isinstance(clusters, str | Cluster) or len(clusters) < 2:
            raise InputError("Expected a list of two or more clusters.")
        return self.edit(Merge(tuple(map(self._reference, clusters))))

    def split(self, cluster: Cluster | str) -> Self:
        """Its subclusters take its place; without any, it is clustered again in two."""
        return self.edit(Split(self._reference(cluster)))

    def delete(self, cluster: Cluster | str) -> Self:
        """Its documents stay in their other clusters, or else go to `other`."""
        return self.edit(Delete(self._reference(cluster)))

    def move(self, documents: Iterable[int], to: Cluster | str | None) -> Self:
        """The documents at these positions leave every other cluster; None stands for `other`."""
        return self.edit(Move(_positions(documents), None if to is None else self._reference(to)))

    def create(self, label: str, documents: Iterable[int] | None = None) -> Self:
        """A new cluster takes `documents`, or those that hold `label` as a phrase."""
        return self.edit(Create(label, None if documents is None else _positions(documents)))

    def edit(self, edit: Edit) -> Self:
        """With one of another result's `edits` made here, if its cluster can be found."""
        clusters = applied(edit, self.clusters, self.origin)
        return replace(self, clusters=clusters, edits=(*self.edits, edit))

    def replay(self, edits: Iterable[Edit]) -> tuple[Self, dict[int, str]]:
        """With the `edits` of another result on the same documents; and why any were skipped."""
        edited, skipped = self, {}
        for number, edit in enumerate(edits):
            try:
                edited = edited.edit(edit)
            except InputError as error:
                skipped[number] = str(error)
        return edited, skipped

    def _reference(self, cluster: Cluster | str) -> Reference:
        return reference_to(lineage_of(cluster, self.clusters))


def _positions(documents: Iterable[int]) -> tuple[int, ...]:
    try:
        return tuple(map(operator.index, documents))
    except TypeError as error:
        raise InputError("Documents are given as a list of their positions.") from error

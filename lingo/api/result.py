"""A result and saved topics, each of which leads to the other."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from numpy.typing import ArrayLike

from lingo.api.frames import to_frame
from lingo.api.restoring import restored
from lingo.breakdown.split import split
from lingo.breakdown.table import Breakdown
from lingo.clusters.cluster import Cluster
from lingo.clusters.reference import Reference
from lingo.core.groups import Progress
from lingo.editing.edits import Correction, Create, Delete, Merge, Move, Rename, Split
from lingo.editing.finding import in_input, reference_to
from lingo.editing.history import History, Outcome
from lingo.editing.labels import namesakes, typed_label
from lingo.editing.reshaping import marked_new
from lingo.errors import InputError
from lingo.io.intake import Documents, Frame, Intake, take_in
from lingo.pipeline.findings import Findings
from lingo.pipeline.toolkit import Toolkit, silent
from lingo.profile import ProfileLike
from lingo.saved.building import topics_of
from lingo.saved.comparing import with_discovered
from lingo.saved.model import SavedTopics


@dataclass(frozen=True, repr=False)
class Result(Findings):
    """Clusters, with the documents that they were found in.

    A correction gives a new result, and takes a cluster or subcluster as itself or by its label.
    """

    edits: tuple[Correction, ...] = field(default=(), compare=False)
    """The corrections that were made, in order."""
    frame: Frame = field(default=Frame(), compare=False)
    compared: SavedTopics | None = field(default=None, compare=False)
    """The topics that the documents were sorted into, if any."""

    @classmethod
    def of(cls, found: Findings, intake: Intake, **more: Any) -> Self:
        notes = intake.notes + found.notes
        known = found.clusters, found.prepared, notes, found.splits, found.check, found.where
        return cls(*known, frame=intake.frame, **more)

    @classmethod
    def from_dict(
        cls,
        data: Mapping[str, Any],
        documents: Documents,
        *,
        profile: ProfileLike = "default",
        settings: Mapping[str, Any] | None = None,
        plugins: Iterable[object] = (),
        title: str | None = None,
        text: str | Sequence[str] | None = None,
        embeddings: ArrayLike | None = None,
    ) -> Self:
        """The result whose `to_dict` gave `data`, with the same documents in the same order.

        After `--where`, they are all that were read. The other arguments are those that it was made
        with; `split` and `topics` go by them.
        """
        toolkit = Toolkit.shared(profile, settings, plugins).with_fields(title, text)
        intake = take_in(documents, toolkit, None)
        return cls.of(
            restored(data, intake.documents, toolkit, embeddings), intake._replace(notes=())
        )

    def rename(self, cluster: Cluster | str, label: str) -> Self:
        return self._labelling(Rename(self._reference(cluster), label))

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
        target = None if to is None else self._reference(to)
        return self.edit(Move(self._positions(documents), target))

    def create(self, label: str, documents: Iterable[int] | None = None) -> Self:
        """A new cluster takes `documents`, or those that hold `label` as a phrase."""
        positions = None if documents is None else self._positions(documents)
        return self._labelling(Create(label, positions))

    def edit(self, edit: Correction) -> Self:
        """With one of another result's `edits` made here."""
        edited, skipped = self.replay([edit])
        if skipped:
            raise InputError(skipped[0])
        return edited

    def replay(self, edits: Iterable[Correction]) -> tuple[Self, dict[int, str]]:
        """With the `edits` of another result on the same documents; and why any were skipped."""
        return self.edited(History(self.clusters, self.prepared, self.edits).after(list(edits)))

    def edited(self, outcome: Outcome) -> tuple[Self, dict[int, str]]:
        """`replay`, for a caller that keeps a `History` of this result."""
        clusters = marked_new(outcome.clusters) if self._is_comparison else outcome.clusters
        check = self.check and self.check.among({c.label: set(c.documents) for c in clusters})
        edits = (*self.edits, *outcome.made)
        return replace(self, clusters=clusters, check=check, edits=edits), outcome.skipped

    def breakdown(
        self, field: str, *, period: str | None = None, date_order: str | None = None
    ) -> Breakdown:
        """Each cluster against the values of a field, or against the periods of a date.

        `period` is day, week, month, quarter or year; `date_order` is dmy, mdy or ymd.
        """
        return self.by(field, period=period, date_order=date_order).breakdowns[-1]

    def by(self, field: str, *, period: str | None = None, date_order: str | None = None) -> Self:
        """This result with a further `breakdown`, which `to_dict` and the writers include."""
        found = split(self.documents, field, period=period, date_order=date_order)
        return replace(self, splits=(*self.splits, found))

    def summary(self) -> str:
        """One page of Markdown: the main topics with examples, and what the breakdowns show."""
        # Imported here, so that other runs start no later for it.
        from lingo.summary.choosing import summarize
        from lingo.summary.markdown import as_markdown

        return as_markdown(summarize(self))

    def to_frame(self, library: str | None = None) -> Any:
        """A row for each document, with its best cluster, subcluster and score.

        `library` is 'pandas' or 'polars'; by default, that of the input. A pandas index is kept.
        """
        return to_frame(self, library, self.frame)

    def topics(self) -> "Topics":
        """The topics and themes, into which new documents can be sorted."""
        if self._is_comparison and not self.compared:
            raise InputError("A restored comparison has lost its topics; compare with them again.")
        saved = topics_of(self, self.compared)
        return Topics(saved.data, saved.clusterer)

    def _repr_html_(self) -> str:
        from lingo.report.report import notebook_html  # as in `summary`

        return notebook_html(self)

    @property
    def _is_comparison(self) -> bool:
        return bool(self.compared) or self.other_saved_share is not None

    def _reference(self, cluster: Cluster | str) -> Reference:
        return reference_to(cluster, self.clusters, self.documents)

    def _positions(self, documents: Iterable[int]) -> tuple[int, ...]:
        try:
            positions = list(map(operator.index, documents))
        except TypeError as error:
            raise InputError("Documents are given as a list of their positions.") from error
        if not positions:
            raise InputError("No documents were given.")
        for position in min(positions), max(positions):
            if not 0 <= position < len(self.documents):
                raise InputError(f"There is no document at position {position}.")
        return tuple(in_input(positions, self.documents))

    def _labelling(self, edit: Rename | Create) -> Self:
        """In a replay a namesake makes way; here the user can choose another label."""
        edited, label = self.edit(edit), typed_label(edit.label)
        before, after = (namesakes(label, result.clusters) for result in (self, edited))
        if after > before:
            raise InputError(
                f"There is a cluster '{label}' already; merge or move documents into it."
            )
        return edited


class Topics(SavedTopics):
    """Named groups into which new documents are sorted. Changes give a new object."""

    def compare(
        self,
        documents: Documents,
        *,
        discover: bool = False,
        embeddings: ArrayLike | None = None,
        progress: Progress | None = None,
    ) -> Result:
        """A result with a cluster for each topic, which knows the topic's saved share.

        With `discover`, the documents that fit no topic are clustered too.
        """
        progress = progress or silent
        progress("assigning", 0.0)
        intake = take_in(documents, self.clusterer, None, self._fields_of(documents), cut=False)
        found = self._compared(intake.documents, intake.query, embeddings)
        found = with_discovered(found, progress) if discover else found
        progress("done", 1.0)
        return Result.of(found, intake, compared=self)

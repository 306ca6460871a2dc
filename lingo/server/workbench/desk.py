"""From a piece of work to its result. Each step is remembered, so a change redoes little."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from lingo.api.analysis import Analysis
from lingo.api.result import Result, Topics
from lingo.breakdown.cells import field_names
from lingo.breakdown.split import Partition, offered_fields, sample_of, split
from lingo.breakdown.where import Condition, filtered
from lingo.clusters.cluster import Cluster
from lingo.editing.history import History
from lingo.errors import InputError
from lingo.io.records import Dataset
from lingo.pipeline.naming import UNNAMED
from lingo.pipeline.toolkit import Toolkit
from lingo.report.view import Viewer
from lingo.server.messages import Call
from lingo.server.offer import Offer, split_settings
from lingo.server.recent import fingerprint
from lingo.server.topics import opened_topics, under
from lingo.server.workbench.reading import read_uploads
from lingo.server.workbench.request import received
from lingo.server.workbench.settings import Changes, changes_in, combined
from lingo.summary.ratings import rating_in

SHOWN_FIELDS = 50
ALL_BANNED = "Where every true label is banned, a topic is dissolved. Undo the ban, and rename it."


class Unedited(NamedTuple):
    result: Result
    history: History


class Desk:
    """One request's work."""

    def __init__(self, offer: Offer, call: Call) -> None:
        self._offer, self._tell, self._kept = offer, call.tell, offer.recent.get
        self.work, self.files = work, files = received(offer, call.body)
        opened, self._parts = self._opened_profile()
        settings = combined(opened, work.settings)
        self._clusterer = offer.clusterer(work.template, settings, self._parts)  # checks them all
        self._topics = self._opened_topics(settings)
        self.toolkit: Toolkit = self._topics.clusterer if self._topics else self._clusterer
        self._late, self._early = split_settings(settings)
        self._reading = files.digest, self.toolkit.profile.fields, self.toolkit.profile.input
        self.texts_key = fingerprint([self._reading, work.within, work.where, work.date_order])
        self._words = self.texts_key, work.template, self._early, work.query

    @cached_property
    def dataset(self) -> Dataset:
        return self._kept("dataset", self._reading, self._read)

    @cached_property
    def documents(self) -> Dataset:
        return self._kept("documents", self.texts_key, self._chosen)

    @cached_property
    def unedited(self) -> Unedited:
        asked = self._words, self._late, self.work.categories, self.work.labels
        return self._kept("result", asked, self._started)

    @property
    def viewer(self) -> Viewer:
        return self._kept("viewer", self._words, self._viewer)

    @property
    def breakdown_columns(self) -> list[str]:
        return self._kept("columns", self.texts_key, lambda: offered_fields(self.documents))

    def result(self) -> tuple[Result, dict[int, str]]:
        """With the edits made and the breakdowns added; and why any edits were skipped."""
        unedited, history = self.unedited
        result, skipped = unedited.edited(history.after(self.work.edits))
        splits = self._kept("splits", [self.texts_key, self.work.by], self._splits)
        return replace(result, splits=splits, where=self.documents.where), skipped

    def _opened_profile(self) -> Changes:
        if not (file := self.files.profile):
            return Changes({}, {})
        return self._kept("profile", self.files.digest, lambda: changes_in(file, self._offer))

    def _opened_topics(self, settings: dict[str, Any]) -> Topics | None:
        if not (file := self.files.topics):
            return None
        asked, server = (self.files.digest, self.work.template), self._offer.clusterers
        saved = self._kept("topics", asked, lambda: opened_topics(*file, server[asked[1]]))
        return self._kept("topics in use", [asked, settings], lambda: under(saved, settings))

    def _read(self) -> Dataset:
        self._tell("Reading")
        return read_uploads(self.files.data, self.toolkit, self._offer)

    def _chosen(self) -> Dataset:
        chosen, work = self.dataset, self.work
        if work.within is not None:
            if max(within := set(work.within), default=-1) >= len(chosen):
                raise InputError("The chosen documents are not in these files.")
            chosen = chosen.only((at in within for at in range(len(chosen))), "")
        return filtered(chosen, [Condition(*each) for each in work.where], work.date_order)

    def _splits(self) -> tuple[Partition, ...]:
        """Unless the user has chosen, by a rating and by a date, where they can be read."""
        documents, order = self.documents, self.work.date_order
        if self.work.by is not None:
            return tuple(split(documents, field, date_order=order) for field in self.work.by)
        tried, splits = list[Partition](), list[Partition]()
        for field in self.breakdown_columns:
            with suppress(InputError):
                tried.append(split(sample_of(documents), field, date_order=order))
        for found in filter(None, [rating_in(tried), next((s for s in tried if s.period), None)]):
            with suppress(InputError):
                splits.append(split(documents, found.field, date_order=order))
        return tuple(splits)

    def _started(self) -> Unedited:
        result = self._cluster()
        if (named := _named(result.clusters)) != result.clusters:
            result = replace(result, clusters=named, notes=(*result.notes, ALL_BANNED))
        return Unedited(result, History(result.clusters, result.prepared))

    def _cluster(self) -> Result:
        work, documents, progress = self.work, self.documents, self._progress
        if self._topics:
            return self._topics.compare(documents, discover=True, progress=progress)
        if work.categories or work.labels:
            return self._clusterer.categorize(
                documents, work.categories, labels=work.labels, query=work.query, progress=progress
            )
        analysis = self._kept("analysis", self._words, self._analyze)
        return analysis.cluster(settings=self._late, progress=progress)

    def _analyze(self) -> Analysis:
        reader = self._offer.clusterer(self.work.template, self._early, self._parts)
        return reader.analyze(self.documents, query=self.work.query, progress=self._progress)

    def _viewer(self) -> Viewer:
        self._tell("Drawing")
        picked = self.dataset.picked
        shown = {picked.title, picked.url, *picked.texts}
        fields = [name for name in field_names(self.documents) if name not in shown]
        return Viewer(self.unedited.result, fields[:SHOWN_FIELDS])

    def _progress(self, stage: str, done: float) -> None:
        if stage != "done":
            self._tell(stage.capitalize())


def _named(clusters: list[Cluster]) -> list[Cluster]:
    kept = (c for c in clusters if c.typed or not re.fullmatch(rf"{UNNAMED}\d+", c.label))
    return [replace(cluster, subclusters=_named(cluster.subclusters)) for cluster in kept]

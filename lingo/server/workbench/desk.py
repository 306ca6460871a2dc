"""From a piece of work to its result. Each step is remembered, so a change redoes little."""

import dataclasses
from functools import cached_property
from typing import Any

from lingo.api.analysis import Analysis
from lingo.api.result import Result, Topics
from lingo.breakdown.split import offered_fields
from lingo.documents import Collection
from lingo.errors import InputError
from lingo.io.records import Dataset
from lingo.pipeline.toolkit import Toolkit
from lingo.report.view import Viewer
from lingo.server.messages import Call
from lingo.server.offer import DEFAULT, Offer, split_settings
from lingo.server.recent import fingerprint
from lingo.server.topics import opened_topics, under
from lingo.server.workbench.history import History
from lingo.server.workbench.reading import read_uploads
from lingo.server.workbench.request import received
from lingo.server.workbench.settings import Changes, changes_in, combined


class Desk:
    """One request's work."""

    def __init__(self, offer: Offer, call: Call) -> None:
        self._offer, self._tell, self._kept = offer, call.tell, offer.recent.get
        self.work, self.files = received(offer, call.body)
        opened, self._parts = self._opened_profile()
        settings = combined(opened, self.work.settings)
        self.toolkit: Toolkit = offer.clusterer(DEFAULT, settings, self._parts)  # checks them all
        self._topics = self._opened_topics(settings)
        if self._topics:
            self.toolkit = self._topics.clusterer
        self._late, self._early = split_settings(settings)
        profile = self.toolkit.profile
        self._reading = self.files.digest, profile.fields, profile.input
        self.texts_key = fingerprint([self._reading, self.work.within])
        self._words = self.texts_key, self._early, self.work.query

    @cached_property
    def dataset(self) -> Dataset:
        return self._kept("dataset", self._reading, self._read)

    @cached_property
    def documents(self) -> Collection:
        every, within = self.dataset, self.work.within
        if within is None:
            return every
        self._offer.admit(len(within))
        if max(within, default=-1) >= len(every):
            raise InputError("The chosen documents are not in these files.")
        return Collection([every[p] for p in within], every.query).picked_with(every.picked_by)

    @property
    def viewer(self) -> Viewer:
        return self._kept("viewer", self._words, self._viewer)

    @property
    def breakdown_columns(self) -> list[str]:
        return self._kept("columns", self._reading, lambda: offered_fields(self.dataset))

    def result(self) -> tuple[Result, dict[int, str]]:
        """With the edits made and the breakdown added; and why any edits were skipped."""
        history = self._kept("result", [self._words, self._late], lambda: History(self._cluster()))
        result, skipped = history.after(self.work.edits)
        if by := self.work.by:
            order = self.work.date_order
            asked = self.texts_key, by, order
            splits = self._kept("split", asked, lambda: result.by(by, date_order=order).splits)
            result = dataclasses.replace(result, splits=splits)
        return result, skipped

    def _opened_profile(self) -> Changes:
        if not (file := self.files.profile):
            return Changes({}, {})
        return self._kept("profile", self.files.digest, lambda: changes_in(file, self._offer))

    def _opened_topics(self, settings: dict[str, Any]) -> Topics | None:
        if not (file := self.files.topics):
            return None
        digest, server = self.files.digest, self._offer.default
        saved = self._kept("topics", digest, lambda: opened_topics(*file, server))
        return self._kept("topics in use", [digest, settings], lambda: under(saved, settings))

    def _read(self) -> Dataset:
        self._tell("Reading")
        return read_uploads(self.files.data, self.toolkit, self._offer)

    def _cluster(self) -> Result:
        if self._topics:
            return self._topics.compare(self.documents, discover=True, progress=self._progress)
        analysis = self._kept("analysis", self._words, self._analyze)
        return analysis.cluster(settings=self._late, progress=self._progress)

    def _analyze(self) -> Analysis:
        reader = self._offer.clusterer(DEFAULT, self._early, self._parts)
        return reader.analyze(self.documents, query=self.work.query, progress=self._progress)

    def _viewer(self) -> Viewer:
        self._tell("Drawing")
        return Viewer(self.documents)

    def _progress(self, stage: str, done: float) -> None:
        if stage != "done":
            self._tell(stage.capitalize())

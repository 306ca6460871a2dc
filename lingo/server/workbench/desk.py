"""From a piece of work to its result. Each step is remembered, so a change redoes little."""

import dataclasses
import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from msgspec.structs import replace

from lingo.clustering.analysis import Analysis
from lingo.clustering.clusterer import Clusterer
from lingo.clustering.editing.edits import Edit
from lingo.clustering.result import Result
from lingo.documents import Collection
from lingo.errors import InputError, LimitError
from lingo.io.reading import joined, read_bytes
from lingo.io.records import Dataset
from lingo.report.view import Viewer
from lingo.server.messages import Call
from lingo.server.offer import DEFAULT, Offer, split_settings
from lingo.server.recent import fingerprint
from lingo.server.workbench.request import received
from lingo.server.workbench.settings import changes_in, combined

T = TypeVar("T")


class History:
    """The result after each edit, so that one more, or one less, does not repeat the others."""

    def __init__(self, unedited: Result) -> None:
        self._unedited = unedited
        self._steps: list[tuple[Edit, Result, str | None]] = []

    def after(self, edits: Sequence[Edit]) -> tuple[Result, dict[int, str]]:
        """As `Result.replay`."""
        result, skipped = self._unedited, {}
        for number, edit in enumerate(edits):
            if number == len(self._steps) or self._steps[number][0] != edit:
                try:
                    clusters = edit.apply(result.clusters, result.origin)
                    self._steps[number:] = [
                        (edit, dataclasses.replace(result, clusters=clusters), None)
                    ]
                except InputError as error:
                    self._steps[number:] = [(edit, result, str(error))]
            _, result, reason = self._steps[number]
            if reason:
                skipped[number] = reason
        return result, skipped


class Desk:
    """One request's work."""

    def __init__(self, offer: Offer, call: Call) -> None:
        self._offer, self._tell = offer, call.tell
        self.work, self.files = received(offer, call.body)
        opened, digest = self.files.profile, self.files.digest
        changes: dict[str, Any] = {}
        if opened:
            changes = self._kept(
                "profile", digest, lambda: changes_in(opened, offer.default.profile)
            )
        settings = combined(changes, self.work.settings)
        self.clusterer: Clusterer = offer.clusterer(DEFAULT, settings)
        self._late, self._early = split_settings(settings)
        self._reading = digest, self.clusterer.profile.fields, self.clusterer.profile.input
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

    def result(self) -> tuple[Result, dict[int, str]]:
        """With the edits made; and why any were skipped."""
        history = self._kept("result", [self._words, self._late], lambda: History(self._cluster()))
        return history.after(self.work.edits)

    def _read(self) -> Dataset:
        self._tell("Reading")
        # A compressed upload must meet the service's limit once it is unpacked, too.
        profile, most = self.clusterer.profile, math.ceil(self._offer.limits.max_body_mb)
        profile = replace(profile, input=replace(profile.input, max_megabytes=most))
        parts: list[Dataset] = []
        for name, content in self.files.data:
            try:
                parts.append(read_bytes(content, name, self.clusterer.host, profile))
            except LimitError as error:
                limit = str(error).replace("input.max_megabytes", "service.max_body_mb")
                raise LimitError(limit) from error
            self._offer.admit(sum(map(len, parts)))
        return joined(parts, profile.fields)

    def _cluster(self) -> Result:
        analysis = self._kept("analysis", self._words, self._analyze)
        return analysis.cluster(settings=self._late, progress=self._progress)

    def _analyze(self) -> Analysis:
        reader = self._offer.clusterer(DEFAULT, self._early)
        return reader.analyze(self.documents, query=self.work.query, progress=self._progress)

    def _viewer(self) -> Viewer:
        self._tell("Drawing")
        return Viewer(self.documents)

    def _progress(self, stage: str, done: float) -> None:
        if stage != "done":
            self._tell(stage.capitalize())

    def _kept(self, shelf: str, key: object, make: Callable[[], T]) -> T:
        return self._offer.recent.get(shelf, key, make)

"""Saved topics: changing them, and sorting documents into them."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from lingo.clusters.assignment import Assignment
from lingo.clusters.placement import refuse_reserved
from lingo.core.corpus import Floats, Ints
from lingo.documents import Collection, Document
from lingo.errors import InputError, suggest
from lingo.files import output_file, protect
from lingo.io.batches import Texts, batches
from lingo.io.intake import Documents, Reception
from lingo.pipeline.findings import Findings
from lingo.pipeline.prepared import prepare
from lingo.pipeline.toolkit import Toolkit
from lingo.profile.io import Fields
from lingo.profile.loading import stored_profile
from lingo.saved.comparing import as_findings
from lingo.saved.discretion import with_lists_cut
from lingo.saved.file import Topic, TopicsFile, read_topics_file
from lingo.saved.migration import migrated
from lingo.saved.pruning import pruned, settled
from lingo.saved.sorter import Sorter, language_among
from lingo.util.collector import collector_paused
from lingo.util.parallel import Portable, ordered_map
from lingo.util.paths import user_path

OPEN_SETTINGS = ("input", "fields", "clusters", "labels", "dictionary.banned_labels")
"""They have no bearing on which topic a text gets."""
BATCH = 10_000
BATCH_CHARACTERS = 5_000_000


class Load(NamedTuple):
    texts: Texts
    vectors: Floats | None


class SavedTopics(Portable):
    """All of `lingo.Topics` that needs no `Result`."""

    def __init__(self, data: TopicsFile, clusterer: Toolkit) -> None:
        self.data = data
        self.clusterer = clusterer

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, plugins: Iterable[object] = ()) -> Self:
        file = user_path(path)
        data = read_topics_file(file)
        protect(file, "topics")
        return cls.of(data, str(file), file.absolute().parent, plugins)

    @classmethod
    def of(
        cls, data: TopicsFile, name: str, folder: Path | None, plugins: Iterable[object] = ()
    ) -> Self:
        """From a decoded file. With no `folder`, its settings may name no path."""
        data = migrated(data)
        profile = stored_profile(data.profile, name, folder)
        languages = {code: c for layer in data.layers for code, c in layer.languages.items()}
        parts = {f"languages.{code}": dict(chosen) for code, chosen in languages.items()}
        clusterer = Toolkit(profile, plugins=plugins).with_settings(parts, trusted=False)
        for code in languages:
            clusterer.dictionary(code)  # a missing part is named now, not at some later document
        return cls(data, clusterer)

    def save(self, path: str | os.PathLike[str]) -> None:
        with output_file(path, "topics") as file:
            file.write(self.to_bytes())

    def to_bytes(self) -> bytes:
        return self._encoded

    @property
    def labels(self) -> list[str]:
        return [topic.label for topic in self.data.topics]

    @property
    def themes(self) -> dict[str, list[str]]:
        """Those of `labels` that are themes, each with the labels of its topics."""
        themes = (topic for topic in self.data.topics if topic.is_theme)
        return {theme.label: [topic.label for topic in theme.topics] for theme in themes}

    @property
    def sizes(self) -> dict[str, int]:
        """How many documents each topic had when it was found."""
        return {topic.label: topic.size for topic in self.data.topics}

    @property
    def shares(self) -> dict[str, float]:
        """Each topic's share of the documents from which these topics were last saved."""
        return {topic.label: topic.share for topic in self.data.topics}

    def with_settings(self, settings: Mapping[str, Any], *, trusted: bool = True) -> Self:
        """The same topics, with other settings for reading input and discovering. None is saved."""
        for key in settings:
            if not f"{key}.".startswith(tuple(f"{name}." for name in OPEN_SETTINGS)):
                raise InputError(
                    f"Saved topics keep their own settings, so {key} cannot change; only "
                    f"{', '.join(OPEN_SETTINGS)} can."
                )
        return type(self)(self.data, self.clusterer.with_settings(settings, trusted=trusted))

    def rename(self, label: str, new_label: str) -> Self:
        return self.merge([label], new_label)

    def merge(self, labels: Sequence[str], new_label: str | None = None) -> Self:
        """One topic that gets the documents of all `labels`, under the first unless told."""
        numbers, (every, parents) = self._numbers(labels), self.data.levels
        if len({parents[number] for number in numbers}) > 1:
            raise InputError("Only topics of one theme, or of the top level, can be merged.")
        merged, taken = [every[number] for number in numbers], {topic.label for topic in every}
        label = labels[0] if new_label is None else new_label
        if not label.strip() or (label in taken and label not in labels):
            raise InputError(f"'{label}' is empty or taken; to join topics, merge them.")
        refuse_reserved(label)
        joined = Topic(
            label,
            sum(topic.size for topic in merged),
            [prototype for topic in merged for prototype in topic.prototypes],
            min(sum(topic.share for topic in merged), 1),
            is_theme=any(topic.is_theme for topic in merged),
            topics=[inner for topic in merged for inner in topic.topics],
            typed=not any(topic.label == label and not topic.typed for topic in merged),
        )

        def rebuilt(level: list[Topic]) -> list[Topic]:
            kept = (t for t in level if t is merged[0] or t.label not in labels)
            return [
                joined if t is merged[0] else replace(t, topics=rebuilt(t.topics)) for t in kept
            ]

        data = replace(self.data, topics=rebuilt(self.data.topics))
        return self.with_data(settled(data, self.data))

    def prune(self, labels: Sequence[str] = (), *, min_size: int = 0) -> Self:
        """Without the topics in `labels` or below `min_size`, and the words that only they had.

        A theme keeps the words, and so the documents, of those of its topics that are only small.
        """
        if labels:
            self._numbers(labels)  # which refuses unknown ones
        return self.with_data(pruned(self.data, set(labels), min_size))

    def with_data(self, data: TopicsFile) -> Self:
        """Other topics under these settings. A word that has gone leaves the word lists too."""
        if self.data.stems <= data.stems:  # format 1 has whole lists, and would assign otherwise
            return type(self)(data, self.clusterer)
        return type(self)(*with_lists_cut(data, self.clusterer))

    def assign(
        self, documents: Documents, *, embeddings: ArrayLike | None = None
    ) -> list[Assignment]:
        """The topic of each document."""
        return list(self.stream(documents, embeddings=embeddings))

    def stream(
        self,
        documents: Documents,
        *,
        embeddings: ArrayLike | None = None,
        executor: Executor | None = None,
        in_flight: int | None = None,
    ) -> Iterator[Assignment]:
        """As `assign`, but lazily and in constant memory; on `executor` if there is one."""
        every, work = self.data.levels.every, self._batches(documents, embeddings)
        labels, themes = [*(topic.label for topic in every), None], self.themes
        for homes, scores in ordered_map(self._assign_batch, work, executor, in_flight):
            tops, inner = (map(labels.__getitem__, level) for level in homes.tolist())
            for label, score, topic in zip(tops, scores.tolist(), inner, strict=True):
                if label in themes:
                    yield Assignment.in_theme(label, score, topic)
                else:
                    yield Assignment(label, score)

    def _compared(
        self, documents: Sequence[Document], query: str | None, embeddings: ArrayLike | None
    ) -> Findings:
        self._check_embeddings(embeddings)
        known = list(self.data.languages)
        prepared = prepare(
            self.clusterer, documents, query, language_among(known), embeddings, embedded_as=known
        )
        assigned = prepared.works.as_read(self.assign(documents, embeddings=prepared.vectors))
        return as_findings(self.data, assigned, prepared)

    def scores(self, documents: Documents, *, embeddings: ArrayLike | None = None) -> Floats:
        """Documents by topics: how well each fits each, from 0 to 1."""
        scores = [np.zeros((0, len(self.data.topics)))]
        for batch in self._batches(documents, embeddings):
            read, vectors = self._read(batch)
            scores.append(np.zeros((len(read), len(self.data.topics))))
            for sorter in self._sorters:
                sorter.raise_scores(read, vectors, scores[-1])
        return np.vstack(scores).clip(0, 1)

    def __repr__(self) -> str:
        return f"<Topics: {', '.join(self.labels)}>"

    def _recipe(self) -> tuple[Any, ...]:
        return _decode, type(self), self._encoded, self.clusterer

    def _numbers(self, labels: Sequence[str]) -> list[int]:
        """In the levels of the file."""
        if isinstance(labels, str) or not labels:
            raise InputError("Expected a list of one or more labels.")
        known = {topic.label: number for number, topic in enumerate(self.data.levels.every)}
        for label in set(labels) - known.keys():
            raise InputError(f"There is no topic '{label}'. {suggest(label, known)}")
        return sorted({known[label] for label in labels})

    def _fields_of(self, documents: Documents) -> Fields:
        """New documents may keep their text elsewhere, and then their reader was told."""
        told = isinstance(documents, Collection) and documents.picked_by not in (None, Fields())
        return Fields() if told else self.clusterer.profile.fields

    def _batches(self, documents: Documents, embeddings: ArrayLike | None) -> Iterator[Load]:
        self._check_embeddings(embeddings)
        reception = Reception(self.clusterer, self._fields_of(documents))
        weighted = self.clusterer.profile.text.field_weights
        vectors, done = None if embeddings is None else np.asarray(embeddings), 0
        for texts in batches(documents, reception, weighted, BATCH, BATCH_CHARACTERS):
            start, done = done, done + len(texts.texts)
            yield Load(texts, None if vectors is None else vectors[start:done])
        if vectors is not None and len(vectors) != done:
            raise InputError(f"There are {done} documents but {len(vectors)} embeddings.")

    def _check_embeddings(self, embeddings: ArrayLike | None) -> None:
        if embeddings is not None and not self.data.dimensions:
            raise InputError("These topics were made without embeddings; leave them out.")

    @collector_paused()
    def _assign_batch(self, batch: Load) -> tuple[Ints, Floats]:
        documents, vectors = self._read(batch)
        homes, scores = np.full((2, len(documents)), -1), np.zeros(len(documents))
        for sorter in self._sorters:
            sorter.sort(documents, vectors, homes, scores)
        return homes, scores.round(4)

    def _read(self, batch: Load) -> tuple[list[Document], Floats | None]:
        documents = batch.texts.documents()
        return documents, self._vectors(documents, batch.vectors) if self.data.dimensions else None

    def _vectors(self, documents: Sequence[Document], embeddings: ArrayLike | None) -> Floats:
        vectors = self.clusterer.vectors(documents, list(self.data.languages), embeddings)
        if vectors is None or vectors.shape[1] != self.data.dimensions:
            raise InputError(
                f"These topics need embeddings= with {self.data.dimensions} numbers for each "
                "document, from the model that they were made with."
            )
        return vectors

    @cached_property
    def _encoded(self) -> bytes:
        return msgspec.json.encode(self.data)

    @cached_property
    def _sorters(self) -> list[Sorter]:
        used = {
            prototype.layer for topic in self.data.levels.every for prototype in topic.prototypes
        }
        return [Sorter(self.data, number, self.clusterer) for number in sorted(used)]


def _decode(kind: type[SavedTopics], data: bytes, clusterer: Toolkit) -> SavedTopics:
    return kind(msgspec.json.decode(data, type=TopicsFile), clusterer)

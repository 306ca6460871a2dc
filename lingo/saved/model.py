"""The topics object."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import cached_property, partial
from itertools import chain
from typing import Any, NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike
from scipy import sparse

from lingo.clustering.clusterer import Clusterer
from lingo.clustering.intake import Documents
from lingo.clustering.parallel import Portable, Texts, batches, ordered_map
from lingo.clustering.toolkit import Toolkit
from lingo.core.corpus import Floats, Ints
from lingo.errors import InputError, suggest
from lingo.io.outfile import output_file
from lingo.profile.loading import stored_profile
from lingo.saved.features import Vectorizer
from lingo.saved.file import Topic, TopicsFile, read_topics_file
from lingo.saved.learning import best_columns
from lingo.saved.migration import migrated
from lingo.text.analysis import analyze
from lingo.text.cleaning import Cleaning
from lingo.text.weights import weigh_fields
from lingo.util.guard import protect, user_path

BATCH = 10_000
BATCH_CHARACTERS = 5_000_000


class Assignment(NamedTuple):
    label: str | None
    """The topic, or None if the document fits none."""
    score: float
    """How well it fits, from 0 to 1; 0 with no topic."""


class Batch(NamedTuple):
    texts: Texts
    vectors: Floats | None


class Topics(Portable):
    """Named groups into which new documents are sorted. Changes give a new object."""

    def __init__(self, data: TopicsFile, clusterer: Toolkit) -> None:
        self._data = data
        self.clusterer = clusterer
        self._cleaning = Cleaning(clusterer.host, data.cleaners, data.features.stems)

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, plugins: Iterable[object] = ()) -> Topics:
        file = user_path(path)
        data = migrated(read_topics_file(file))
        protect(file, "topics")
        profile = stored_profile(data.profile, file)
        parts = {f"languages.{code}": dict(chosen) for code, chosen in data.languages.items()}
        clusterer = Clusterer(profile, plugins=plugins).with_settings(parts, trusted=False)
        for code in data.languages:
            clusterer.dictionary(code)  # a missing part is named now, not at some later document
        return cls(data, clusterer)

    def save(self, path: str | os.PathLike[str]) -> None:
        with output_file(path, "topics") as file:
            file.write(self._encoded)

    @property
    def labels(self) -> list[str]:
        return [topic.label for topic in self._data.topics]

    @property
    def sizes(self) -> dict[str, int]:
        """How many documents each topic had when it was found."""
        return {topic.label: topic.size for topic in self._data.topics}

    def rename(self, label: str, new_label: str) -> Topics:
        return self.merge([label], new_label)

    def merge(self, labels: Sequence[str], new_label: str | None = None) -> Topics:
        """One topic that gets the documents of all `labels`, under the first unless told."""
        merged = self._named(labels)
        new_label = labels[0] if new_label is None else new_label
        if not new_label.strip() or (new_label in self.labels and new_label not in labels):
            raise InputError(f"'{new_label}' is empty or taken; to join topics, merge them.")
        prototypes = [prototype for topic in merged for prototype in topic.prototypes]
        joined = Topic(new_label, sum(topic.size for topic in merged), prototypes)
        kept = [t for t in self._data.topics if t is merged[0] or t.label not in labels]
        return self._with([joined if topic is merged[0] else topic for topic in kept])

    def prune(self, labels: Sequence[str] = (), *, min_size: int = 0) -> Topics:
        """The topics less those in `labels` and those that had fewer documents than `min_size`."""
        gone = {topic.label for topic in self._named(labels)} if labels else ()
        return self._with(
            [t for t in self._data.topics if t.label not in gone and t.size >= min_size]
        )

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
        labels = [*self.labels, None]
        work = self._batches(documents, embeddings)
        for topics, scores in ordered_map(self._assign_batch, work, executor, in_flight):
            pairs = zip(map(labels.__getitem__, topics.tolist()), scores.tolist(), strict=True)
            yield from map(partial(tuple.__new__, Assignment), pairs)

    def scores(self, documents: Documents, *, embeddings: ArrayLike | None = None) -> Floats:
        """Documents by topics: how well each fits each, from 0 to 1."""
        scores = [np.zeros((0, len(self._data.topics)))]
        firsts = np.unique(self._owners, return_index=True)[1]
        for batch in self._batches(documents, embeddings):
            if not self._data.topics:
                scores.append(np.zeros((len(batch.texts.texts), 0)))
                continue
            matrix, rows = self._matrix(batch)
            scores.append(np.maximum.reduceat((matrix @ self._weights).toarray(), firsts, 1)[rows])
        return np.vstack(scores).clip(0, 1)

    def __repr__(self) -> str:
        return f"<Topics: {', '.join(self.labels)}>"

    def _recipe(self) -> tuple[Any, ...]:
        return _decode, self._encoded, self.clusterer

    def _named(self, labels: Sequence[str]) -> list[Topic]:
        if isinstance(labels, str) or not labels:
            raise InputError("Expected a list of one or more labels.")
        for label in set(labels) - set(self.labels):
            raise InputError(f"There is no topic '{label}'. {suggest(label, self.labels)}")
        return [topic for topic in self._data.topics if topic.label in labels]

    def _with(self, topics: list[Topic]) -> Topics:
        return Topics(replace(self._data, topics=topics), self.clusterer)

    def _batches(self, documents: Documents, embeddings: ArrayLike | None) -> Iterator[Batch]:
        fields = self.clusterer.profile.fields
        if embeddings is not None and not self._data.dimensions:
            raise InputError("These topics were made without embeddings; leave them out.")
        weighted = self.clusterer.profile.text.field_weights
        vectors, done = None if embeddings is None else np.asarray(embeddings), 0
        for texts in batches(documents, fields, BATCH, BATCH_CHARACTERS, weighted):
            start, done = done, done + len(texts.texts)
            yield Batch(texts, None if vectors is None else vectors[start:done])
        if vectors is not None and len(vectors) != done:
            raise InputError(f"There are {done} documents but {len(vectors)} embeddings.")

    def _assign_batch(self, batch: Batch) -> tuple[Ints, Floats]:
        if not self._data.topics:
            return np.full(len(batch.texts.titles), -1), np.zeros(len(batch.texts.titles))
        matrix, rows = self._matrix(batch)
        columns, scores = best_columns(matrix, self._weights)
        fits = scores >= self._data.threshold
        return np.where(fits, self._owners[columns], -1)[rows], (scores.clip(0, 1) * fits).round(4)[
            rows
        ]

    def _matrix(self, batch: Batch) -> tuple[sparse.csr_array, Ints]:
        clusterer, known = self.clusterer, list(self._data.languages)
        documents = batch.texts.documents()
        languages = clusterer.catalog.identify(documents, known[0] if len(known) == 1 else "auto")
        cleaning, roots = self._cleaning, self._data.features.roots
        analysis = analyze(
            documents, languages, clusterer.dictionary, cleaning=cleaning, roots=roots
        )
        analysis = weigh_fields(analysis, documents, languages, clusterer.profile.text, cleaning)
        vectors = None
        if self._data.dimensions:
            vectors = clusterer.vectors(documents, known, batch.vectors)
            if vectors is None or vectors.shape[1] != self._data.dimensions:
                raise InputError(
                    f"These topics need embeddings= with {self._data.dimensions} numbers for each "
                    "document, from the model that they were made with."
                )
        return self._vectorizer(analysis, vectors), analysis.rows

    @cached_property
    def _encoded(self) -> bytes:
        return msgspec.json.encode(self._data)

    @cached_property
    def _vectorizer(self) -> Vectorizer:
        return Vectorizer(self._data.features, self.clusterer.profile.text.title_weight)

    @cached_property
    def _owners(self) -> Ints:
        counts = [len(topic.prototypes) for topic in self._data.topics]
        return np.arange(len(counts)).repeat(counts)

    @cached_property
    def _weights(self) -> sparse.csr_array:
        """Features and then embedding dimensions, by prototypes."""
        count = len(self._data.features.weights)
        dense = range(count, count + self._data.dimensions)
        prototypes = list(chain.from_iterable(topic.prototypes for topic in self._data.topics))
        rows = [row for p in prototypes for row in chain(p.features, dense)]
        values = [value for p in prototypes for value in chain(p.weights, p.vector)]
        columns = np.arange(len(prototypes)).repeat(
            [len(p.weights) + len(dense) for p in prototypes]
        )
        return sparse.csr_array(
            (values, (rows, columns)), (dense.stop, len(prototypes)), np.float32
        )


def _decode(data: bytes, clusterer: Toolkit) -> Topics:
    return Topics(msgspec.json.decode(data, type=TopicsFile), clusterer)

"""The way into the library."""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

from numpy.typing import ArrayLike

from lingo.api.analysis import Analysis
from lingo.api.many import spread, take_in_each
from lingo.api.result import Result
from lingo.categories.given import Categories, read_categories, with_labels, without_labels
from lingo.categories.sorting import categorized
from lingo.clusters.cluster import Cluster
from lingo.core.corpus import Floats
from lingo.core.groups import Progress
from lingo.documents import Document
from lingo.duplicates.matching import works_in
from lingo.duplicates.works import Works
from lingo.errors import InputError
from lingo.io.intake import Documents, Intake, take_in
from lingo.pipeline.findings import Findings
from lingo.pipeline.prepared import Prepared, prepare
from lingo.pipeline.stages import run
from lingo.pipeline.toolkit import Toolkit, silent
from lingo.profile import ProfileLike
from lingo.saved.comparing import with_discovered


class Clusterer(Toolkit):
    """A profile with its plugins and languages loaded. Reusable, thread-safe and picklable."""

    def cluster(
        self,
        documents: Documents,
        *,
        query: str | None = None,
        language: str | None = None,
        title: str | None = None,
        text: str | Sequence[str] | None = None,
        embeddings: ArrayLike | None = None,
        progress: Progress | None = None,
    ) -> Result:
        """Sort `documents` into labelled clusters. See `lingo.cluster`."""
        progress = progress or silent
        intake, prepared = self._prepare(
            documents, query, language, title, text, embeddings, progress
        )
        return Result.of(run(prepared, progress), intake)

    def categorize(
        self,
        documents: Documents,
        categories: Categories | None = None,
        *,
        labels: str | None = None,
        other: bool = True,
        discover: bool = False,
        query: str | None = None,
        language: str | None = None,
        title: str | None = None,
        text: str | Sequence[str] | None = None,
        embeddings: ArrayLike | None = None,
        progress: Progress | None = None,
    ) -> Result:
        """Sort `documents` into your own categories. See `lingo.categorize`."""
        if discover and not other:
            raise InputError("With every document in a category, there is nothing to discover.")
        progress, named = progress or silent, read_categories(categories)
        intake, prepared = self._prepare(
            documents, query, language, title, text, embeddings, progress, labels
        )
        found = categorized(prepared, with_labels(named, intake.documents, labels), other, progress)
        found = with_discovered(found, progress) if discover else found
        progress("done", 1.0)
        return Result.of(found, intake)

    def analyze(
        self,
        documents: Documents,
        *,
        query: str | None = None,
        language: str | None = None,
        title: str | None = None,
        text: str | Sequence[str] | None = None,
        embeddings: ArrayLike | None = None,
        progress: Progress | None = None,
    ) -> Analysis:
        """Read `documents` once, for many questions. See `lingo.analyze`."""
        progress = progress or silent
        intake, prepared = self._prepare(
            documents, query, language, title, text, embeddings, progress
        )
        return Analysis(intake, prepared, language, progress)

    def cluster_many(
        self,
        collections: Iterable[Documents],
        *,
        queries: Iterable[str | None] | None = None,
        language: str | None = None,
        executor: Executor | None = None,
        in_flight: int | None = None,
    ) -> Iterator[Result]:
        """A result for each collection, lazily and in order; on `executor` if there is one.

        At most `in_flight` tasks are out at once; by default, four for each local processor.
        """
        intakes = take_in_each(collections, self, queries)
        # Works are told by fields, which are not sent to a worker.
        items = ((intake, works_in(intake.documents, self.profile)) for intake in intakes)
        work = functools.partial(self._findings, language)
        weighted = self.profile.text.field_weights
        for (intake, works), found in spread(work, items, executor, in_flight, weighted):
            clusters, notes, languages, vectors, embedded_as = found
            documents, query = intake.documents, intake.query
            prepared = Prepared(self, documents, query, languages, works, vectors, embedded_as)
            yield Result.of(Findings(clusters, prepared, notes), intake)

    def _findings(
        self, language: str | None, documents: list[Document], query: str | None, works: Works
    ) -> tuple[list[Cluster], tuple[str, ...], Sequence[str], Floats | None, Sequence[str]]:
        """A result less its documents and words, which a worker need not send back."""
        found = run(prepared := prepare(self, documents, query, language, works=works))
        return (
            found.clusters,
            found.notes,
            prepared.languages,
            prepared.vectors,
            prepared.embedded_as,
        )

    def _prepare(
        self,
        documents: Documents,
        query: str | None,
        language: str | None,
        title: str | None,
        text: str | Sequence[str] | None,
        embeddings: ArrayLike | None,
        progress: Progress,
        labels: str | None = None,
    ) -> tuple[Intake, Prepared]:
        progress("reading", 0.0)
        toolkit = self.with_fields(title, text)
        intake = take_in(documents, toolkit, query)
        if labels:
            intake = without_labels(intake, labels)
        return intake, prepare(
            toolkit, intake.documents, intake.query, language, embeddings, progress
        )


def cluster(
    documents: Documents,
    *,
    query: str | None = None,
    language: str | None = None,
    profile: ProfileLike = "default",
    settings: Mapping[str, Any] | None = None,
    plugins: Iterable[object] = (),
    title: str | None = None,
    text: str | Sequence[str] | None = None,
    embeddings: ArrayLike | None = None,
    progress: Progress | None = None,
) -> Result:
    """Sort `documents` into labelled clusters.

    `documents` holds strings, mappings or `Document`s, or is a pandas or Polars frame; `title` and
    `text` name the fields to cluster. `query` is what was searched for, which is never a label.
    `settings` change the profile, `embeddings` has a vector for each document, and `progress` is
    called with a stage's name and the share of the work done.
    """
    return Clusterer.shared(profile, settings, plugins).cluster(
        documents,
        query=query,
        language=language,
        title=title,
        text=text,
        embeddings=embeddings,
        progress=progress,
    )


def categorize(
    documents: Documents,
    categories: Categories | None = None,
    *,
    labels: str | None = None,
    other: bool = True,
    discover: bool = False,
    query: str | None = None,
    language: str | None = None,
    profile: ProfileLike = "default",
    settings: Mapping[str, Any] | None = None,
    plugins: Iterable[object] = (),
    title: str | None = None,
    text: str | Sequence[str] | None = None,
    embeddings: ArrayLike | None = None,
    progress: Progress | None = None,
) -> Result:
    """Sort `documents` into your own categories.

    `categories` is a list of names, or a mapping or YAML file that gives each a description and
    examples. `labels` names a field whose filled cells are examples, and are kept. With `other`,
    what fits no category stays in Other topics, where `discover` finds topics. The remaining
    arguments are those of `lingo.cluster`.
    """
    return Clusterer.shared(profile, settings, plugins).categorize(
        documents,
        categories,
        labels=labels,
        other=other,
        discover=discover,
        query=query,
        language=language,
        title=title,
        text=text,
        embeddings=embeddings,
        progress=progress,
    )


def analyze(
    documents: Documents,
    *,
    query: str | None = None,
    language: str | None = None,
    profile: ProfileLike = "default",
    settings: Mapping[str, Any] | None = None,
    plugins: Iterable[object] = (),
    title: str | None = None,
    text: str | Sequence[str] | None = None,
    embeddings: ArrayLike | None = None,
    progress: Progress | None = None,
) -> Analysis:
    """Read `documents` once, for their key phrases, terms, concepts, likeness and clusters.

    The arguments are those of `lingo.cluster`.
    """
    return Clusterer.shared(profile, settings, plugins).analyze(
        documents,
        query=query,
        language=language,
        title=title,
        text=text,
        embeddings=embeddings,
        progress=progress,
    )

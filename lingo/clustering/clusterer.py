"""The way into the library."""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

from numpy.typing import ArrayLike

from lingo.clustering.analysis import Analysis
from lingo.clustering.intake import Documents, Intake, take_in
from lingo.clustering.many import spread, take_in_each
from lingo.clustering.origin import Origin
from lingo.clustering.pipeline import prepare, run
from lingo.clustering.result import Cluster, Result
from lingo.clustering.toolkit import Toolkit, silent
from lingo.clustering.works.matching import works_in
from lingo.clustering.works.works import Works
from lingo.core.corpus import Floats
from lingo.core.groups import Progress
from lingo.documents import Document
from lingo.profile import ProfileLike, shipped_profiles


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
        origin = self._origin(documents, query, language, title, text, embeddings, progress)
        return run(origin, progress)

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
        origin = self._origin(documents, query, language, title, text, embeddings, progress)
        return Analysis(origin, language, progress)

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
        intakes = take_in_each(collections, self.profile.fields, queries)
        # Works are told by fields, which are not sent to a worker.
        items = ((intake, works_in(intake.documents, self.profile)) for intake in intakes)
        work = functools.partial(self._findings, language)
        weighted = self.profile.text.field_weights
        for (intake, works), found in spread(work, items, executor, in_flight, weighted):
            clusters, notes, languages, vectors = found
            yield Result(clusters, Origin(self, *intake, languages, vectors, works=works), notes)

    def _findings(
        self, language: str | None, documents: list[Document], query: str | None, works: Works
    ) -> tuple[list[Cluster], tuple[str, ...], Sequence[str], Floats | None]:
        """A result less its documents, which a worker need not send back."""
        intake = Intake(documents, query, None, None)
        result = run(prepare(self, intake, language, None, silent, works), silent)
        return result.clusters, result.notes, result.origin.languages, result.origin.vectors

    def _origin(
        self,
        documents: Documents,
        query: str | None,
        language: str | None,
        title: str | None,
        text: str | Sequence[str] | None,
        embeddings: ArrayLike | None,
        progress: Progress,
    ) -> Origin:
        progress("reading", 0.0)
        named = {k: v for k, v in {"title": title, "text": text}.items() if v is not None}
        clusterer = self.with_settings({"fields": named} if named else {})
        intake = take_in(documents, clusterer.profile.fields, query)
        return prepare(clusterer, intake, language, embeddings, progress)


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
    return _clusterer(profile, settings, plugins).cluster(
        documents,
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
    return _clusterer(profile, settings, plugins).analyze(
        documents,
        query=query,
        language=language,
        title=title,
        text=text,
        embeddings=embeddings,
        progress=progress,
    )


def _clusterer(
    profile: ProfileLike, settings: Mapping[str, Any] | None, plugins: Iterable[object]
) -> Clusterer:
    if isinstance(profile, str) and profile in _shipped_names() and not plugins:
        clusterer = _shipped(profile)
    else:
        clusterer = Clusterer(profile, plugins=plugins)
    return clusterer.with_settings(settings or {})


# Shipped profiles never change, so calls can share the languages that they load.
_shipped = functools.cache(Clusterer)
_shipped_names = functools.cache(shipped_profiles)

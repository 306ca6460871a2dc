"""The way into the library."""

import functools
import importlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from types import ModuleType
from typing import Any

from numpy.typing import ArrayLike

from lingo.clustering.embedding import Embedding, unit_vectors
from lingo.clustering.intake import Documents, Intake, take_in
from lingo.clustering.many import spread, take_in_each
from lingo.clustering.origin import Origin
from lingo.clustering.parallel import Portable
from lingo.clustering.pipeline import find_clusters
from lingo.clustering.result import Cluster, Result
from lingo.core.corpus import Floats
from lingo.core.groups import Progress
from lingo.documents import Document
from lingo.host.manager import Host
from lingo.lang.catalog import Catalog
from lingo.profile import Profile, ProfileLike, load_profile, shipped_profiles
from lingo.text.dictionary import Dictionary


class Clusterer(Portable):
    """A profile with its plugins and languages loaded. Reusable, thread-safe and picklable."""

    def __init__(
        self,
        profile: ProfileLike = "default",
        *,
        settings: Mapping[str, Any] | None = None,
        plugins: Iterable[object] = (),
    ) -> None:
        self.profile = load_profile(profile, settings)
        self.plugins = tuple(plugins)
        self.host = Host(self.plugins)
        self.catalog = Catalog(self.host, self.profile.languages)
        self.embedding = Embedding(self.host, self.profile.semantic)
        self._dictionaries: dict[str, Dictionary] = {}

    def with_settings(self, settings: Mapping[str, Any], *, trusted: bool = True) -> "Clusterer":
        """A clusterer with some settings changed, which shares whatever they do not touch.

        Untrusted settings cannot name a file.
        """
        if not settings:
            return self
        old, new = self.profile, load_profile(self.profile, settings, trust_overrides=trusted)
        changed = object.__new__(Clusterer)
        changed.profile, changed.plugins, changed.host = new, self.plugins, self.host
        same_languages = new.languages == old.languages
        changed.catalog = self.catalog if same_languages else Catalog(self.host, new.languages)
        same_model = new.semantic == old.semantic
        changed.embedding = self.embedding if same_model else Embedding(self.host, new.semantic)
        same_words = same_languages and new.dictionary == old.dictionary
        changed._dictionaries = self._dictionaries if same_words else {}
        return changed

    def dictionary(self, language: str) -> Dictionary:
        if language not in self._dictionaries:
            dictionary = Dictionary(self.catalog.get(language), self.profile.dictionary)
            self._dictionaries[language] = dictionary
        return self._dictionaries[language]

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
        named = {k: v for k, v in {"title": title, "text": text}.items() if v is not None}
        clusterer = self.with_settings({"fields": named} if named else {})
        report = progress or _ignore
        report("reading", 0.0)
        intake = take_in(documents, clusterer.profile.fields, query)
        collected = intake.documents
        languages = self.catalog.identify(collected, language or self.profile.language)
        vectors = self.vectors(collected, languages, embeddings, report) if collected else None
        origin = clusterer._origin(intake, languages, vectors)
        # Vectors from the caller may come from any model, so only our own can embed labels.
        embed = self.embedding.embedder(languages) if collected and embeddings is None else None
        clusters = find_clusters(origin, embed, report) if collected else []
        report("done", 1.0)
        return Result(clusters, origin)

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
        work = functools.partial(self._findings, language)
        for intake, (clusters, languages, vectors) in spread(work, intakes, executor, in_flight):
            yield Result(clusters, self._origin(intake, languages, vectors))

    def vectors(
        self,
        documents: Sequence[Document],
        languages: Sequence[str],
        embeddings: ArrayLike | None,
        progress: Progress | None = None,
    ) -> Floats | None:
        """The caller's embeddings, else those of the profile's embedder, else none."""
        if embeddings is not None:
            return unit_vectors(embeddings, len(documents))
        return self.embedding.of_documents(documents, languages, progress or _ignore)

    def _findings(
        self, language: str | None, documents: list[Document], query: str | None
    ) -> tuple[list[Cluster], Sequence[str], Floats | None]:
        """A result less its documents, which a worker need not send back."""
        result = self.cluster(documents, query=query, language=language)
        return result.clusters, result.origin.languages, result.origin.vectors

    def _origin(self, intake: Intake, languages: Sequence[str], vectors: Floats | None) -> Origin:
        documents, query, library, index = intake
        return Origin(self, documents, languages, query, vectors, library, index)

    def _recipe(self) -> tuple[Any, ...]:
        plugins = [p.__name__ if isinstance(p, ModuleType) else p for p in self.plugins]
        return _rebuild, self.profile, plugins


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
    if isinstance(profile, str) and profile in _shipped_names() and not plugins:
        clusterer = _shipped(profile)
    else:
        clusterer = Clusterer(profile, plugins=plugins)
    return clusterer.with_settings(settings or {}).cluster(
        documents,
        query=query,
        language=language,
        title=title,
        text=text,
        embeddings=embeddings,
        progress=progress,
    )


# Shipped profiles never change, so calls can share the languages that they load.
_shipped = functools.cache(Clusterer)
_shipped_names = functools.cache(shipped_profiles)


def _rebuild(profile: Profile, plugins: list[object]) -> Clusterer:
    loaded = [importlib.import_module(p) if isinstance(p, str) else p for p in plugins]
    return Clusterer(profile, plugins=loaded)


def _ignore(stage: str, done: float) -> None:
    pass

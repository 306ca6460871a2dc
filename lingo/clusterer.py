"""The way into the library."""

import copy
import functools
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from lingo.core.groups import Progress
from lingo.documents import Collection
from lingo.host import Host
from lingo.intake import Documents, collect
from lingo.languages.catalog import Catalog
from lingo.pipeline import find_clusters
from lingo.profile import Profile, ProfileLike, load_profile, shipped_profiles
from lingo.result import Result
from lingo.text.dictionary import Dictionary


class Clusterer:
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
        self._dictionaries: dict[str, Dictionary] = {}

    def with_settings(self, settings: Mapping[str, Any], *, trusted: bool = True) -> "Clusterer":
        """A clusterer with some settings changed. Untrusted settings cannot name a file."""
        if not settings:
            return self
        changed = copy.copy(self)
        changed.profile = load_profile(self.profile, settings, trust_overrides=trusted)
        if changed.profile.languages != self.profile.languages:
            changed.catalog = Catalog(self.host, changed.profile.languages)
        if changed.catalog is not self.catalog or (
            changed.profile.dictionary != self.profile.dictionary
        ):
            changed._dictionaries = {}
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
        progress: Progress | None = None,
    ) -> Result:
        query = getattr(documents, "query", None) if query is None else query
        query = query if isinstance(query, str) else None
        collected = collect(documents, self.profile.fields)
        languages = self.catalog.identify(collected, language or self.profile.language)
        clusters = (
            find_clusters(
                collected, languages, self.dictionary, query, self.profile, progress or _ignore
            )
            if collected
            else []
        )
        clustered = set(chain.from_iterable(cluster.documents for cluster in clusters))
        return Result(
            clusters=clusters,
            other=[position for position in range(len(collected)) if position not in clustered],
            documents=documents if isinstance(documents, Collection) else collected,
            query=query,
            languages=dict(sorted(Counter(languages).items(), key=lambda c: (-c[1], c[0]))),
        )

    def __copy__(self) -> "Clusterer":
        twin = object.__new__(Clusterer)
        twin.__dict__.update(self.__dict__)
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(Clusterer, plugins=self.plugins), (self.profile,)


def cluster(
    documents: Documents,
    *,
    query: str | None = None,
    language: str | None = None,
    profile: ProfileLike = "default",
    settings: Mapping[str, Any] | None = None,
    plugins: Iterable[object] = (),
    progress: Progress | None = None,
) -> Result:
    """Sort `documents` into labelled clusters."""
    if isinstance(profile, str) and profile in _shipped_names() and not plugins:
        clusterer = _shipped(profile)
    else:
        clusterer = Clusterer(profile, plugins=plugins)
    return clusterer.with_settings(settings or {}).cluster(
        documents, query=query, language=language, progress=progress
    )


_shipped = functools.cache(Clusterer)
_shipped_names = functools.cache(shipped_profiles)


def _ignore(stage: str, done: float) -> None:
    pass

"""What the stages work with: a profile, and the plugins, languages and models that it names."""

import functools
import importlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import ModuleType
from typing import Any, Self

from numpy.typing import ArrayLike

from lingo.core.corpus import Floats
from lingo.core.groups import Progress
from lingo.documents import Document
from lingo.host.manager import Host
from lingo.lang.catalog import UNDETERMINED, Catalog, is_auto
from lingo.lang.foreign import stop_word_index
from lingo.meaning.embedding import Embedding, unit_vectors
from lingo.pipeline.installed import check_names
from lingo.profile import Profile, ProfileLike, shipped_profiles
from lingo.profile.loading import read_profile
from lingo.text.cleaning import Cleaning, chosen_steps
from lingo.text.dictionary import Dictionary
from lingo.util.parallel import Portable


class Toolkit(Portable):
    """Loads each part once, when it is first needed."""

    def __init__(
        self,
        profile: ProfileLike = "default",
        *,
        settings: Mapping[str, Any] | None = None,
        plugins: Iterable[object] = (),
    ) -> None:
        written = read_profile(profile, settings)
        self.profile = written.profile
        self.plugins = tuple(plugins)
        self.host = Host(self.plugins)
        check_names(written, self.host)
        self.catalog = Catalog(self.host, self.profile.languages)
        self.embedding = Embedding(self.host, self.profile.semantic)
        self.cleaning = Cleaning(self.host, chosen_steps(self.host, self.profile.text))
        self._dictionaries: dict[str, Dictionary] = {}

    @classmethod
    def shared(
        cls, profile: ProfileLike, settings: Mapping[str, Any] | None, plugins: Iterable[object]
    ) -> Self:
        """Shipped profiles never change, so calls can share the languages that they load."""
        is_shipped = isinstance(profile, str) and profile in _shipped_names() and not plugins
        toolkit: Self = _shipped(cls, profile) if is_shipped else cls(profile, plugins=plugins)
        return toolkit.with_settings(settings or {})

    def with_settings(self, settings: Mapping[str, Any], *, trusted: bool = True) -> Self:
        """A copy with some settings changed, which shares whatever they do not touch.

        Untrusted settings cannot name a file.
        """
        if not settings:
            return self
        written = read_profile(self.profile, settings, trust_overrides=trusted)
        check_names(written, self.host)
        old, new = self.profile, written.profile
        changed = object.__new__(type(self))
        changed.profile, changed.plugins, changed.host = new, self.plugins, self.host
        same_languages = new.languages == old.languages
        changed.catalog = self.catalog if same_languages else Catalog(self.host, new.languages)
        same_model = new.semantic == old.semantic
        changed.embedding = self.embedding if same_model else Embedding(self.host, new.semantic)
        steps = tuple(chosen_steps(self.host, new.text))
        same_steps = same_languages and steps == self.cleaning.steps
        changed.cleaning = self.cleaning if same_steps else Cleaning(self.host, steps)
        same_words = same_languages and new.dictionary == old.dictionary
        changed._dictionaries = self._dictionaries if same_words else {}
        return changed

    def with_fields(self, title: str | None, text: str | Sequence[str] | None) -> Self:
        named = {k: v for k, v in {"title": title, "text": text}.items() if v is not None}
        return self.with_settings({"fields": named} if named else {})

    def identify(self, documents: Sequence[Document], language: str) -> list[str]:
        """The code of each document's language; `language` may be 'auto'."""
        if is_auto(language):
            documents = self.cleaning.for_detection(documents, self.catalog.get(UNDETERMINED))
        return self.catalog.identify(documents, language)

    def dictionary(self, language: str) -> Dictionary:
        if language not in self._dictionaries:
            found = self.catalog.get(language)
            lists = self.profile.dictionary.for_language(found.spec.code, self.catalog.code)
            self._dictionaries[language] = Dictionary(
                found, lists, stop_word_index(self.catalog.folders())
            )
        return self._dictionaries[language]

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
        return self.embedding.of_documents(documents, languages, progress or silent)

    def _recipe(self) -> tuple[Any, ...]:
        plugins = [p.__name__ if isinstance(p, ModuleType) else p for p in self.plugins]
        return _rebuild, type(self), self.profile, plugins


def silent(stage: str, done: float) -> None:
    """The `Progress` that tells nobody."""


_shipped_names = functools.cache(shipped_profiles)
_shipped: Callable[..., Any] = functools.cache(lambda kind, name: kind(name))


def _rebuild(kind: type[Toolkit], profile: Profile, plugins: list[object]) -> Toolkit:
    loaded = [importlib.import_module(p) if isinstance(p, str) else p for p in plugins]
    return kind(profile, plugins=loaded)

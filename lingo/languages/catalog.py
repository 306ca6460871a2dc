"""Finding a language by code or name, and loading it when it is first needed."""

import threading
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from lingo.datafiles import load_yaml
from lingo.documents import Document
from lingo.errors import LanguageError
from lingo.host import Host, Kind
from lingo.languages.language import Language
from lingo.languages.spec import LanguageSpec
from lingo.profile.languages import LanguageSettings


class Catalog:
    """The languages of a host, as changed by a profile."""

    def __init__(self, host: Host, settings: Mapping[str, LanguageSettings]) -> None:
        self._host = host
        self._settings = settings
        self._loaded: dict[str, Language] = {}
        self._lock = threading.RLock()

    def codes(self) -> list[str]:
        return sorted(self._host.parts("languages"))

    def spec(self, code: str) -> LanguageSpec:
        folder = self._host.part("languages", code).value
        return replace(load_yaml(folder / "language.yaml", LanguageSpec), folder=folder)

    def get(self, name: str) -> Language:
        """The language with this code, tag or name."""
        with self._lock:
            if name not in self._loaded:
                if name not in self.codes():
                    raise LanguageError(f"Unknown language '{name}'.")
                self._loaded[name] = self._load(self.spec(name))
            return self._loaded[name]

    def identify(self, documents: Sequence[Document], language: str) -> list[str]:
        """The code of each document's language, whatever their order; `language` may be 'auto'."""
        return [self.get("en" if language == "auto" else language).spec.code] * len(documents)

    def _load(self, spec: LanguageSpec) -> Language:
        settings = self._settings.get(spec.code, LanguageSettings())

        def build(kind: Kind, chosen: str | None, own: str) -> Any:
            name = chosen or (spec.code if spec.code in self._host.parts(kind) else own)
            return self._host.part(kind, name).value(spec)

        return Language(
            spec=spec,
            segment=build("segmenters", settings.segmenter, spec.segmenter),
            tokenize=build("tokenizers", settings.tokenizer, spec.tokenizer),
            stemmer=build("stemmers", settings.stemmer, spec.stemmer),
            stop_words=frozenset(build("stop_words", settings.stop_words, spec.stop_words)),
            generic_words=frozenset(spec.words("generic_words")),
        )

"""Finding a language by code or name, and loading it when it is first needed."""

import functools
import re
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from lingo.errors import LanguageError, LingoError, PluginError, ProfileError
from lingo.host.manager import Host
from lingo.host.spec import LanguageSpec
from lingo.lang.assembly import ALL_KINDS, assemble, stop_words
from lingo.lang.language import Language
from lingo.profile.datafiles import load_yaml
from lingo.profile.languages import LanguageSettings

SPEC_FILE = "language.yaml"
SHIPPED = "lingo-clustering:languages"


def read_spec(folder: Path) -> LanguageSpec:
    """The language that a folder defines."""
    return replace(load_yaml(folder / SPEC_FILE, LanguageSpec), folder=folder)


class Registry:
    """The languages of a host, as changed by a profile."""

    def __init__(self, host: Host, settings: Mapping[str, LanguageSettings]) -> None:
        self._host = host
        self._folders = {code.lower(): s.folder for code, s in settings.items() if s.folder}
        self._defined = functools.cache(self._define)
        self._loaded: dict[str, Language] = {}
        self._lock = threading.Lock()
        self._settings: dict[str, LanguageSettings] = {}
        for name, changes in settings.items():
            try:
                self._settings[self.code(name)] = changes
            except LanguageError as error:
                raise ProfileError(f"languages.{name}: {error}") from error

    def codes(self) -> list[str]:
        return sorted({*self._host.parts("languages"), *self._folders})

    def __contains__(self, code: str) -> bool:
        return code in self._folders or code in self._host.parts("languages")

    def added(self) -> list[str]:
        """The codes of the languages that a profile or another plugin brings."""
        return [code for code in self.codes() if self.provider(code) != SHIPPED]

    def folders(self) -> tuple[Path, ...]:
        """Those that define the languages."""
        sources = map(self._source, self.codes())
        return tuple(Path(source) for source in sources if isinstance(source, Path | str))

    def provider(self, code: str) -> str:
        return "profile" if code in self._folders else self._host.part("languages", code).plugin

    def code(self, name: str) -> str:
        """The code of the language with this code, tag (pl-PL) or name, in any letter case."""
        if not isinstance(name, str):
            raise LanguageError(f"A language is a code or a name, not {name!r:.40}.")
        if name in self:
            return name
        whole = name.strip().lower().replace("_", "-")
        tags = (whole, re.split(r"[-. (]", whole)[0])
        codes = {code.lower(): code for code in self.codes()}
        for tag in tags:
            if tag in codes:
                return codes[tag]
        # Reading every spec is slow, and a name mostly starts as its code does.
        for code in sorted(codes.values(), key=lambda code: code[0] != whole[:1]):
            try:
                if any(known.lower() in tags for known in self._defined(code).names):
                    return code
            except LingoError:
                continue  # a broken language must not hide the others
        raise LanguageError(
            f"Unknown language {name[:40]!r}. Installed: {', '.join(codes.values())}. "
            "`lingo new-language` adds another."
        )

    def spec(self, code: str) -> LanguageSpec:
        """A language's definition, with the parts that plugins and the profile have replaced."""
        changes = {key: code for key, kind in ALL_KINDS.items() if code in self._host.parts(kind)}
        chosen = self._chosen(code)
        if "stemmer" in changes | chosen:  # then it is meant to get the words themselves
            changes["lemmatizer"] = "none"
        return replace(self._defined(code), **changes | chosen)

    def stop_words(self, code: str) -> frozenset[str]:
        """A language's stop words, without the wait for its other parts."""
        return stop_words(self._host, self.spec(code))

    def get(self, name: str) -> Language:
        """The language with this code, tag or name."""
        code = self.code(name)
        if code not in self._loaded:
            with self._lock:
                if code not in self._loaded:
                    self._loaded[code] = assemble(self._host, self.spec(code), self._chosen(code))
        return self._loaded[code]

    def _chosen(self, code: str) -> dict[str, Any]:
        """What the profile sets for a language."""
        settings = asdict(self._settings.get(code, LanguageSettings()))
        return {key: value for key, value in settings.items() if value}

    def _source(self, code: str) -> object:
        return self._folders.get(code) or self._host.part("languages", code).value

    def _define(self, code: str) -> LanguageSpec:
        source = self._source(code)
        origin = f"Language '{code}' (from {self.provider(code)})"
        if not isinstance(source, LanguageSpec | Path | str):
            raise PluginError(f"{origin} is neither a folder nor a LanguageSpec.")
        try:
            spec = source if isinstance(source, LanguageSpec) else read_spec(Path(source))
        except LingoError as error:
            raise LanguageError(f"{origin} is broken: {error}") from error
        if spec.code.lower() != code.lower():
            raise LanguageError(f"{origin} gives its own code as '{spec.code}'.")
        return replace(spec, code=code)

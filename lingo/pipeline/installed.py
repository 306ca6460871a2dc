"""Checking that the languages and parts which a profile names are installed."""

from collections.abc import Iterator

from lingo.errors import LanguageError, ProfileError
from lingo.host.manager import Host, Kind
from lingo.lang.assembly import ALL_KINDS
from lingo.lang.catalog import AUTO
from lingo.lang.registry import Registry
from lingo.profile.datafiles import Key
from lingo.profile.languages import LanguageSettings
from lingo.profile.layers import setter
from lingo.profile.loading import Written, as_layer
from lingo.text.cleaning import chosen_steps
from lingo.util.decoding import decode_blocks

PARTS: dict[Key, Kind] = {("semantic", "embedder"): "embedders", ("labeller", "name"): "labellers"}


def check_names(written: Written, host: Host) -> None:
    """Refuse an unknown name now, while its file and line are known."""
    profile, layers = written.profile, written.layers
    folders = {
        c: LanguageSettings(folder=s.folder) for c, s in profile.languages.items() if s.folder
    }
    registry = Registry(host, folders)
    for key, name in named_languages(written):
        if setter(layers, key):
            with written.blaming(key):
                _check_language(key, name, registry)
    parts = PARTS | {
        ("languages", code, field): kind
        for code in profile.languages
        for field, kind in ALL_KINDS.items()
    }
    if profile.text.cleaners and setter(layers, ("text", "cleaners")):
        with written.blaming(("text", "cleaners")):
            chosen_steps(host, profile.text)
    if profile.input.encoding and setter(layers, ("input", "encoding")):
        with written.blaming(("input", "encoding")):
            list(decode_blocks([], "", profile.input.encoding))
    settings = as_layer(profile)
    for key, kind in parts.items():
        names = settings.get(key)
        for name in [names] if isinstance(names, str) else names or ():
            if name and setter(layers, key) and (kind, name) != ("grammars", "none"):
                with written.blaming(key):
                    host.part(kind, name)


def _check_language(key: Key, name: str, registry: Registry) -> None:
    try:
        registry.code(name)
    except LanguageError as error:
        if key == ("language",):
            raise
        raise ProfileError(str(error)) from error  # here the name is a key of the profile


def named_languages(written: Written) -> Iterator[tuple[Key, str]]:
    """Each setting that names a language, and the name."""
    profile = written.profile
    if profile.language.strip().lower() != AUTO:
        yield ("language",), profile.language
    yield from ((("languages", name), name) for name in profile.languages)
    yield from ((("dictionary", "languages", name), name) for name in profile.dictionary.languages)

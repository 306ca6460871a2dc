"""From a name, a file or a mapping to a profile, and back."""

import functools
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np

from lingo.errors import LingoError, ProfileError
from lingo.profile import yaml12
from lingo.profile.datafiles import Key, Origin, convert
from lingo.profile.dictionary import inlined
from lingo.profile.layers import Data, ProfileLayer, data_layers, file_layers, merge, nest, setter
from lingo.profile.mistakes import check_lists, warn_of_idle_settings
from lingo.profile.schema import VERSION, Profile
from lingo.profile.semantic import keep_vectors
from lingo.profile.wordlists import Lists, migrated, read_lists

ProfileLike = str | os.PathLike[str] | Mapping[str, Any] | Profile


class Written(NamedTuple):
    """A profile, and where its settings were written."""

    profile: Profile
    layers: list[ProfileLayer]
    lists: Lists

    @contextmanager
    def blaming(self, key: Key) -> Iterator[None]:
        """Errors start with the file and line of this setting."""
        named = f"{'.'.join(map(str, key))}: "
        try:
            yield
        except LingoError as error:
            if layer := setter(self.layers, key):
                error.args = (layer.origin.say(key, str(error).removeprefix(named)),)
            raise


def load_profile(
    profile: ProfileLike = "default",
    overrides: Mapping[str, Any] | None = None,
    *,
    trust_overrides: bool = True,
) -> Profile:
    """The settings of a shipped name, a file or a mapping, changed by `overrides`.

    Overrides are nested mappings or dotted keys. Untrusted ones cannot name a file.
    """
    return read_profile(profile, overrides, trust_overrides=trust_overrides).profile


def read_profile(
    profile: ProfileLike, overrides: Mapping[str, Any] | None, *, trust_overrides: bool = True
) -> Written:
    """As `load_profile`, for those who must say where a setting stands."""
    base = as_layer(profile if isinstance(profile, Profile) else Profile())
    if isinstance(profile, Profile):
        layers = []
    elif isinstance(profile, Mapping):
        layers = data_layers(_nested(profile), Origin("profile", Path.cwd()))
    elif isinstance(profile, str | os.PathLike):
        layers = file_layers(os.fspath(profile))
    else:
        raise ProfileError(f"A profile is a name, a path or a mapping, not {profile!r}.")
    if "extends" in (changes := _nested(overrides or {})):
        raise ProfileError("settings: 'extends' belongs in a profile.")
    if "labeller" in changes and not trust_overrides:
        raise ProfileError("settings: 'labeller' cannot be set here.")
    layers += data_layers(changes, Origin("settings", Path.cwd() if trust_overrides else None))
    check_lists(lists := read_lists(layers), base)
    loaded = _profile(base, layers, migrated(lists, base))
    warn_of_idle_settings(loaded, layers)
    return Written(loaded, layers, lists)


def stored_profile(data: object, name: str, folder: Path | None) -> Profile:
    """The profile that saved topics hold: as it worked when they were learnt, mistakes and all."""
    if folder is None and isinstance(data, dict) and "extends" in data:
        raise ProfileError(f"{name}: its profile may not extend another here.")
    layers = data_layers(data, Origin(f"{name}: profile", folder))
    for layer in layers:
        layer.data.pop("labeller", None)  # a stranger's file must not send texts anywhere
        keep_vectors(layer.data)
        for parts in layer.data.get("languages", {}).values():
            parts.pop("grammar", None)  # it only makes labels, so its plugin may be absent
    base = as_layer(Profile())
    lists = read_lists(layers)
    data = migrated(lists, base, as_it_worked=True)
    # In format 1 a preferred label was one term, as a line of synonyms is.
    preferred = lists.get(("dictionary", "preferred_labels"), ())
    if terms := [entry.text.replace(",", " ") for entry in preferred if entry.is_old]:
        data["dictionary"]["synonyms"] = [*data["dictionary"].get("synonyms", ()), *terms]
    return _profile(base, layers, data)


def profile_data(profile: Profile) -> Data:
    """A profile as plain data."""
    data: Data = msgspec.to_builtins(profile, enc_hook=os.fspath)
    del data["extends"]
    return data


def dump_profile(profile: Profile) -> str:
    return yaml12.dump(profile_data(profile))


def as_layer(profile: Profile) -> ProfileLayer:
    return ProfileLayer(profile_data(profile), Origin("profile", None))


def _profile(base: ProfileLayer, layers: list[ProfileLayer], lists: Data) -> Profile:
    stack = [*(layer.data for layer in [base, *layers]), lists, {"version": VERSION}]
    profile = convert(functools.reduce(merge, stack), Profile, Origin("settings", None))
    return msgspec.structs.replace(profile, dictionary=inlined(profile.dictionary))


def _nested(settings: Mapping[str, Any]) -> Data:
    nested: Data = {}
    for dotted, value in settings.items():
        plain = value.item() if isinstance(value, np.generic) else value
        nested = merge(nested, nest(_steps(str(dotted)), plain))
    return nested


def _steps(dotted: str) -> list[str]:
    """The name of a weighted field may have dots of its own."""
    return dotted.split(".", 2 if dotted.startswith("text.field_weights.") else -1)

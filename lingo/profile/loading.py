"""From a name, a file or a mapping to a profile, and back."""

import functools
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from lingo.errors import ProfileError
from lingo.profile import yaml12
from lingo.profile.datafiles import Origin, convert
from lingo.profile.dictionary import inlined
from lingo.profile.layers import Data, Layer, data_layers, file_layers, merge, nest
from lingo.profile.mistakes import check_lists, warn_of_idle_settings
from lingo.profile.schema import VERSION, Profile
from lingo.profile.wordlists import migrated, read_lists

ProfileLike = str | os.PathLike[str] | Mapping[str, Any] | Profile


def load_profile(
    profile: ProfileLike = "default",
    overrides: Mapping[str, Any] | None = None,
    *,
    trust_overrides: bool = True,
) -> Profile:
    """The settings of a shipped name, a file or a mapping, changed by `overrides`.

    Overrides are nested mappings or dotted keys. Untrusted ones cannot name a file.
    """
    base: Data = {}
    if isinstance(profile, Profile):
        base, layers = profile_data(profile), []
    elif isinstance(profile, Mapping):
        layers = data_layers(_nested(profile), Origin("profile", Path.cwd()))
    elif isinstance(profile, str | os.PathLike):
        layers = file_layers(os.fspath(profile))
    else:
        raise ProfileError(f"A profile is a name, a path or a mapping, not {profile!r}.")
    if "extends" in (changes := _nested(overrides or {})):
        raise ProfileError("settings: 'extends' belongs in a profile.")
    layers += data_layers(changes, Origin("settings", Path.cwd() if trust_overrides else None))
    check_lists(lists := read_lists(layers), Layer(base, Origin("profile", None)))
    loaded = _profile(base, layers, migrated(lists))
    warn_of_idle_settings(loaded, layers)
    return loaded


def stored_profile(data: object, file: Path) -> Profile:
    """The profile that saved topics hold: as it worked when they were learnt, mistakes and all."""
    layers = data_layers(data, Origin(f"{file}: profile", file.absolute().parent))
    for layer in layers:
        for parts in layer.data.get("languages", {}).values():
            parts.pop("grammar", None)  # it only makes labels, so its plugin may be absent
    return _profile({}, layers, migrated(read_lists(layers), as_it_worked=True))


def profile_data(profile: Profile) -> Data:
    """A profile as plain data."""
    data: Data = msgspec.to_builtins(profile, enc_hook=os.fspath)
    del data["extends"]
    return data


def dump_profile(profile: Profile) -> str:
    return yaml12.dump(profile_data(profile))


def _profile(base: Data, layers: list[Layer], lists: Data) -> Profile:
    stack = [*(layer.data for layer in layers), lists, {"version": VERSION}]
    profile = convert(functools.reduce(merge, stack, base), Profile, Origin("settings", None))
    return msgspec.structs.replace(profile, dictionary=inlined(profile.dictionary))


def _nested(settings: Mapping[str, Any]) -> Data:
    nested: Data = {}
    for dotted, value in settings.items():
        plain = value.item() if isinstance(value, np.generic) else value
        nested = merge(nested, nest(str(dotted).split("."), plain))
    return nested

"""The settings of a piece of work: the page's, over an opened profile's, over the server's."""

import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

from lingo.errors import ProfileError
from lingo.profile import Profile, load_profile
from lingo.profile.datafiles import parse_yaml
from lingo.profile.layers import file_layers, merge, shipped_profiles
from lingo.profile.loading import profile_data
from lingo.server.offer import DEFAULT, MAX_SETTINGS_BYTES, Offer, flattened
from lingo.server.portable import OF_THE_MACHINE, portable
from lingo.server.workbench.request import File
from lingo.util.decoding import decode

MAX_PROFILE_BYTES = 10 * MAX_SETTINGS_BYTES


class Changes(NamedTuple):
    """What an opened profile changes, under dotted keys."""

    settings: dict[str, Any]
    parts: dict[str, str]
    """The parts of languages that it chooses, as `classic` does."""


def combined(opened: Mapping[str, Any], chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Under dotted keys. The page's word lists add to the profile's."""
    settings = dict(opened)
    for key, value in flattened(chosen):
        adds = key.startswith("dictionary.") and isinstance(value, list)
        settings[key] = [*settings.get(key, ()), *value] if adds else value
    if chosen.get("language", "auto") != "auto":
        settings["fields.language"] = ""  # the menu overrules a column
    return settings


def changes_in(file: File, offer: Offer) -> Changes:
    """It is checked like the settings of a request."""
    if len(file.content) > MAX_PROFILE_BYTES:
        raise ProfileError(f"{file.name}: a profile here has at most {MAX_PROFILE_BYTES:,} bytes.")
    written = parse_yaml(decode(file.content, file.name), file.name) or {}
    if not isinstance(written, dict):
        raise ProfileError(f"{file.name}: a profile is a mapping of keys to values.")
    layers = [*_extended(written.pop("extends", None), file.name), {"version": 1} | written]
    data = {k: v for k, v in functools.reduce(merge, layers).items() if k not in OF_THE_MACHINE}
    base = portable(offer.default.profile)
    try:
        settings = _differences(load_profile(base, data, trust_overrides=False), base)
        parts = {key: settings.pop(key) for key in list(settings) if key.startswith("languages.")}
        offer.clusterer(DEFAULT, settings, parts)
    except ProfileError as error:
        raise ProfileError(f"{file.name}: {str(error).removeprefix('settings: ')}") from error
    return Changes(settings, parts)


def _differences(profile: Profile, base: Profile) -> dict[str, Any]:
    """The settings that make `base` into `profile`; of a word list, the entries that it lacks."""
    old, changes = dict(flattened(profile_data(base))), {}
    for key, value in flattened(profile_data(profile)):
        if key.startswith("dictionary."):
            known = set(old.get(key, ()))
            if added := [entry for entry in value if entry not in known]:
                changes[key] = added
        elif value != old.get(key) and not key.startswith("input.max_"):
            changes[key] = value
    return changes


def _extended(extends: object, name: str) -> list[dict[str, Any]]:
    parents = extends if isinstance(extends, list) else [extends] if extends else []
    for parent in parents:
        if not isinstance(parent, str) or parent not in shipped_profiles():
            raise ProfileError(f"{name}: extends: only a shipped profile can be named here.")
    return [layer.data for parent in dict.fromkeys(parents) for layer in file_layers(str(parent))]

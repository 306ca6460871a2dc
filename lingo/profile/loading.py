"""Merging a profile with those it extends and with overrides."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

import lingo_config
from lingo.errors import ProfileError, suggest
from lingo.profile.datafiles import checked, convert, dump_yaml, parse_yaml, read_text
from lingo.profile.dictionary import inlined
from lingo.profile.schema import Profile

ProfileLike = str | os.PathLike[str] | Mapping[str, Any] | Profile
Layer = dict[str, Any]


def shipped_profiles() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(lingo_config.__file__).parent.glob("*.yaml"))}


def load_profile(
    profile: ProfileLike = "default",
    overrides: Mapping[str, Any] | None = None,
    *,
    trust_overrides: bool = True,
) -> Profile:
    """The settings of a shipped name, a file or a mapping, changed by `overrides`.

    Overrides are nested mappings or dotted keys. Untrusted ones cannot name a file.
    """
    if isinstance(profile, Profile):
        settings = profile_data(profile)
    elif isinstance(profile, Mapping):
        settings = _resolve(_nested(profile), "profile", Path.cwd(), ())
    elif isinstance(profile, str | os.PathLike):
        settings = _load_file(os.fspath(profile), Path.cwd(), ())
    else:
        raise ProfileError(f"A profile is a name, a path or a mapping, not {profile!r}.")
    folder = Path.cwd() if trust_overrides else None
    changes = checked(_nested(overrides or {}), Profile, "settings", folder)
    if "extends" in changes:
        raise ProfileError("settings: 'extends' belongs in a profile.")
    merged = convert(_merge(settings, changes), Profile, "settings")
    return msgspec.structs.replace(merged, dictionary=inlined(merged.dictionary))


def stored_profile(data: object, file: Path) -> Profile:
    """The profile that another kind of file holds."""
    return load_profile(_resolve(data, f"{file}: profile", file.absolute().parent, ()))


def profile_data(profile: Profile) -> Layer:
    """A profile as plain data."""
    data: Layer = msgspec.to_builtins(profile, enc_hook=os.fspath)
    del data["extends"]
    return data


def dump_profile(profile: Profile) -> str:
    return dump_yaml(profile_data(profile))


def _load_file(name: str, folder: Path, children: tuple[Path, ...]) -> Layer:
    shipped = shipped_profiles()
    path = shipped.get(name) or (folder / Path(name).expanduser()).resolve()
    if not path.is_file():
        asker = f"{children[-1]}: extends: " if children else ""
        raise ProfileError(f"{asker}'{name}' is no file or profile. {suggest(name, shipped)}")
    if path in children:
        raise ProfileError(f"{children[-1]}: extends: '{name}' leads back to this file.")
    data = parse_yaml(read_text(path), str(path))
    return _resolve({} if data is None else data, str(path), path.parent, (*children, path))


def _resolve(data: object, origin: str, folder: Path, children: tuple[Path, ...]) -> Layer:
    if not isinstance(data, Mapping):
        raise ProfileError(f"{origin}: a profile is a mapping of keys to values.")
    if isinstance(version := data.get("version"), int) and version > 1:
        raise ProfileError(f"{origin}: version {version} needs a newer Lingo; this one reads 1.")
    layer = checked(data, Profile, origin, folder)
    parent = layer.pop("extends", None)
    if not isinstance(parent, str | None):
        raise ProfileError(f"{origin}: extends: expected the name or path of one profile.")
    merged = _merge(_load_file(parent, folder, children) if parent else {}, layer)
    convert(merged, Profile, origin)  # now, so that a bad value names its own file
    return merged


def _merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Layer:
    merged = dict(base)
    for key, value in changes.items():
        both = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merge(base[key], value) if both else value
    return merged


def _nested(settings: Mapping[str, Any]) -> Layer:
    nested: Layer = {}
    for dotted, value in settings.items():
        *sections, key = str(dotted).split(".")
        change = {key: value.item() if isinstance(value, np.generic) else value}
        for section in reversed(sections):
            change = {section: change}
        nested = _merge(nested, change)
    return nested

"""Topics files that come with a request, and go back with a reply."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from lingo.api.clusterer import Clusterer
from lingo.api.result import Topics
from lingo.errors import InputError, warn
from lingo.profile import Profile
from lingo.profile.datafiles import Origin, checked
from lingo.profile.layers import Data, merge
from lingo.profile.loading import profile_data
from lingo.saved.file import decode_topics
from lingo.saved.model import OPEN_SETTINGS
from lingo.server.offer import extended
from lingo.server.portable import OF_THE_MACHINE

FREE = tuple(f"{name}." for name in OPEN_SETTINGS)
PATHS = ("folder", "lemmas")
MODEL = ("embedder", "model", "unit")
OF_VECTORS = ("prefix", "dimensions")


def opened_topics(name: str, content: bytes, server: Clusterer) -> Topics:
    """The file may name no path and no model; it gets those that the server has."""
    data, own = decode_topics(content, name), profile_data(server.profile)
    origin = Origin(f"{name}: profile", None)
    stored = checked(data.profile, Profile, origin)
    if stored.get("extends"):
        raise origin.error(("extends",), "a file cannot be named here.")
    model = [stored.get("semantic", {}).get(key, own["semantic"][key]) for key in MODEL]
    if data.dimensions and (not model[0] or model != [own["semantic"][key] for key in MODEL]):
        raise InputError(f"{name}: these topics need a model that this server does not use.")
    stored = {key: value for key, value in stored.items() if key not in OF_THE_MACHINE}
    kept = {key: value for key, value in stored.get("semantic", {}).items() if key in OF_VECTORS}
    ours = {key: value for key, value in own["semantic"].items() if key not in OF_VECTORS}
    stored["semantic"] = ours | kept if data.dimensions else {}
    paths = {
        code: {key: parts[key] for key in PATHS if parts[key]}
        for code, parts in own["languages"].items()
    }
    stored = merge(stored, {"languages": paths})
    _replace_patterns(stored.setdefault("dictionary", {}), own["dictionary"], name)
    return Topics.of(replace(data, profile=stored), name, Path.cwd(), server.plugins)


def under(topics: Topics, settings: dict[str, Any]) -> Topics:
    """With those of a request's settings that have no bearing on which topic a text gets."""
    free = {key: value for key, value in settings.items() if key.startswith(FREE)}
    lists = {
        key.removesuffix(".add"): free.pop(key)
        for key in list(free)
        if key.startswith("dictionary.")
    }
    clusterer = extended(topics.clusterer.with_settings(free, trusted=False), lists)
    return Topics(topics.data, clusterer)


def portable_topics(topics: Topics) -> bytes:
    """The file, with no path of this machine."""
    profile = topics.data.profile
    languages = {code: _pathless(parts) for code, parts in profile.get("languages", {}).items()}
    profile = profile | {"languages": languages, "semantic": _pathless(profile.get("semantic", {}))}
    return Topics(replace(topics.data, profile=profile), topics.clusterer).to_bytes()


def _pathless(section: Data) -> Data:
    return {key: value for key, value in section.items() if key not in PATHS}


def _replace_patterns(lists: Data, own: Data, name: str) -> None:
    """A stranger's patterns could cost any time. They only word the labels of new clusters."""
    banned = lists.setdefault("banned_labels", {})
    for kind in "glob", "regex":
        allowed = own.get("banned_labels", {}).get(kind, ())
        if any(pattern not in allowed for pattern in banned.get(kind, ())):
            warn(f"{name}: its patterns for banned labels are not used here.")
        banned[kind] = list(allowed)
    for code, inner in lists.get("languages", {}).items():
        _replace_patterns(inner, own.get("languages", {}).get(code, {}), name)

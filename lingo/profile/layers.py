"""A profile as it was written: a stack of files and overrides, each changing those below."""

import functools
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import lingo_config
from lingo.errors import ProfileError, suggest
from lingo.profile.datafiles import Key, Origin, checked, read_yaml
from lingo.profile.schema import VERSION, Profile
from lingo.util.guard import user_path

Data = dict[str, Any]


class Layer(NamedTuple):
    data: Data
    origin: Origin

    @property
    def version(self) -> int | None:
        return self.data.get("version")

    def get(self, key: Key) -> Any:
        value: Any = self.data
        for name in key:
            value = (value or {}).get(name)
        return value


def shipped_profiles() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(lingo_config.__file__).parent.glob("*.yaml"))}


def file_layers(name: str, asker: Origin | None = None, seen: Sequence[Path] = ()) -> list[Layer]:
    """The layers of a shipped profile or a file, from the bottom up."""

    def refusal(problem: str) -> ProfileError:
        return asker.error(("extends",), problem) if asker else ProfileError(problem)

    shipped = shipped_profiles()
    path = shipped.get(name) or ((asker and asker.folder) or Path.cwd()) / user_path(name)
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on some odd names)
        raise refusal(f"'{name}' is no file or profile. {suggest(name, shipped)}")
    if (path := path.resolve()) in seen:
        raise refusal(f"'{name}' leads back to this file.")
    data, origin = read_yaml(path)
    return data_layers({} if data is None else data, origin, (*seen, path))


def data_layers(data: object, origin: Origin, seen: Sequence[Path] = ()) -> list[Layer]:
    """The layers that `data` extends, and then its own."""
    if not isinstance(data, Mapping):
        raise origin.error((), "a profile is a mapping of keys to values.")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise origin.error(("version",), f"{version} needs a newer Lingo than this one.")
    own = checked(data, Profile, origin)
    parent = own.pop("extends", None)
    return [*(file_layers(parent, origin, seen) if parent else ()), Layer(own, origin)]


def setter(layers: Sequence[Layer], key: Key) -> Layer | None:
    """The layer whose value for `key` holds."""
    return next((layer for layer in reversed(layers) if layer.get(key) is not None), None)


def merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Data:
    merged = dict(base)
    for key, value in changes.items():
        both = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = merge(base[key], value) if both else value
    return merged


def nest(key: Sequence[Any], value: object) -> Any:
    return functools.reduce(lambda inner, name: {name: inner}, reversed(key), value)

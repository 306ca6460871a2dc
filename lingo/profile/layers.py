"""A profile as it was written: a stack of files and overrides, each changing those below."""

import functools
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import lingo_config
from lingo.errors import ProfileError, suggest
from lingo.profile.datafiles import Added, Key, Origin, checked, read_yaml
from lingo.profile.schema import VERSION, Profile
from lingo.util.paths import user_path

Data = dict[str, Any]

MAX_FILES = 100


class ProfileLayer(NamedTuple):
    data: Data
    origin: Origin

    @property
    def version(self) -> int | None:
        """Files were written before there was a second version, so there the default is 1."""
        return self.data.get("version", 1 if self.origin.tree else None)

    def get(self, key: Key) -> Any:
        value: Any = self.data
        for name in key:
            value = (value or {}).get(name)
        return value


def shipped_profiles() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(lingo_config.__file__).parent.glob("*.yaml"))}


def file_layers(name: str) -> list[ProfileLayer]:
    """The layers of a shipped profile or a file, from the bottom up."""
    return list(_Stack().of_file(name, ProfileError, Path.cwd()))


def data_layers(data: object, origin: Origin) -> list[ProfileLayer]:
    """The layers that `data` extends, and then its own."""
    return list(_Stack().of_data(data, origin))


class _Stack:
    """Reads each file once, so that a shared base stays below all that extend it."""

    def __init__(self) -> None:
        self._finished: dict[Path, bool] = {}

    def of_file(
        self, name: str, refusal: Callable[[str], ProfileError], folder: Path
    ) -> Iterator[ProfileLayer]:
        shipped = shipped_profiles()
        path = shipped.get(name) or folder / user_path(name)
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on some odd names)
            raise refusal(f"'{name}' is no file or profile. {suggest(name, shipped)}")
        if (path := path.resolve()) in self._finished:
            if not self._finished[path]:
                raise refusal(f"'{name}' leads back to this file.")
            return
        if len(self._finished) == MAX_FILES:
            raise refusal(f"a profile is made of at most {MAX_FILES} files.")
        self._finished[path] = False
        data, origin = read_yaml(path)
        yield from self.of_data({} if data is None else data, origin)
        self._finished[path] = True

    def of_data(self, data: object, origin: Origin) -> Iterator[ProfileLayer]:
        if not isinstance(data, Mapping):
            raise origin.error((), "a profile is a mapping of keys to values.")
        if isinstance(version := data.get("version"), int) and version > VERSION:
            raise origin.error(("version",), f"{version} needs a newer Lingo than this one.")
        own = checked(data, Profile, origin)
        for position, parent in enumerate(_listed(own.pop("extends", None))):
            refusal = functools.partial(origin.error, ("extends", position))
            yield from self.of_file(parent, refusal, origin.folder or Path.cwd())
        yield ProfileLayer(own, origin)


def setter(layers: Sequence[ProfileLayer], key: Key) -> ProfileLayer | None:
    """The layer whose value for `key` holds."""
    return next((layer for layer in reversed(layers) if layer.get(key) is not None), None)


def merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Data:
    merged = dict(base)
    for key, value in changes.items():
        if isinstance(value, Mapping) and isinstance(base.get(key), Mapping):
            value = merge(base[key], value)
        elif isinstance(value, Added):
            value = [*_listed(base.get(key)), *value]
        merged[key] = value
    return merged


def _listed(value: str | Sequence[Any] | None) -> Sequence[Any]:
    return [value] if value and isinstance(value, str) else value or []


def nest(key: Sequence[Any], value: object) -> Any:
    return functools.reduce(lambda inner, name: {name: inner}, reversed(key), value)

"""The small files that configure Lingo: YAML checked against a type, and word lists."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
import yaml
from msgspec import inspect

from lingo.errors import ProfileError, suggest
from lingo.files import protect
from lingo.profile import yaml12
from lingo.util.decoding import decode
from lingo.util.paths import user_path

T = TypeVar("T")
Key = tuple[str | int, ...]
"""The names and list positions that lead to a value."""

MAX_VALUES = 1_000_000
SWITCHES = {"yes": True, "on": True, "no": False, "off": False}
ADD = "add"


class Added(list[Any]):
    """A list that was written as `{add: [...]}`, to go after the inherited one."""


class Origin(NamedTuple):
    """Where some settings were written."""

    name: str
    folder: Path | None
    """What their paths are relative to. With none, they may not name a file."""
    tree: yaml.Node | None = None

    def place(self, key: Key) -> str:
        return f"{self.name}, line {yaml12.line_of(self.tree, key)}" if self.tree else self.name

    def say(self, key: Key, problem: str) -> str:
        return ": ".join(filter(None, [self.place(key), _dotted(key), problem]))

    def error(self, key: Key, problem: str) -> ProfileError:
        return ProfileError(self.say(key, problem))


def read_text(path: Path) -> str:
    protect(path)
    try:
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise ProfileError(f"{path}: {error.strerror}.") from error


def read_list(path: Path) -> list[str]:
    """The lines of a file, less blank ones and '#' comments."""
    lines = map(str.strip, read_text(path).splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def parse_yaml(text: str, name: str) -> Any:
    return yaml12.parse(text, name)[0]


def read_yaml(path: Path) -> tuple[Any, Origin]:
    data, tree = yaml12.parse(read_text(path), str(path))
    return data, Origin(str(path), path.absolute().parent, tree)


def load_yaml(path: Path, kind: type[T]) -> T:
    data, origin = read_yaml(path)
    return convert(checked(data, kind, origin), kind, origin)


def convert(data: Any, kind: type[T], origin: Origin, key: Key = ()) -> T:
    try:
        return msgspec.convert(data, kind, dec_hook=lambda path_type, value: path_type(value))
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$.")
        steps = path.partition("[...]")[0].rstrip("`").replace("]", "").replace("[", ".").split(".")
        key += tuple(int(step) if step.isdigit() else step for step in steps if step)
        if "`str" in problem and problem.endswith(("`int`", "`float`", "`bool`")):
            problem += "; put it in quotes"
        raise origin.error(key, f"{problem}.") from error


def checked(data: Any, kind: type, origin: Origin, key: Key = ()) -> Any:
    """A copy of `data`, checked against `kind`, with its paths anchored in the origin's folder."""
    budget = MAX_VALUES

    def walk(value: Any, expected: inspect.Type, key: Key) -> Any:
        nonlocal budget
        if (budget := budget - 1) < 0:
            raise origin.error(key, f"holds more than {MAX_VALUES:,} values.")
        match expected, value:
            case inspect.Metadata(type=inner), _:
                return walk(value, inner, key)
            case inspect.UnionType(types=options), _:
                if not (isinstance(value, str) and inspect.StrType() in options):
                    for option in options:
                        value = walk(value, option, key)
            case inspect.StructType(cls=section, fields=fields), Mapping():
                types = {field.name: field.type for field in fields}
                for name in (str(name) for name in value if name not in types):
                    unknown = f"unknown key '{_dotted((*key, name))}'. {suggest(name, types)}"
                    raise ProfileError(f"{origin.place((*key, name))}: {unknown}")
                value = {k: walk(v, types[k], (*key, k)) for k, v in value.items()}
                convert(value, section, origin, key)  # here, where its whole key is known
            case inspect.DictType(value_type=inner), Mapping():
                return {k: walk(v, inner, (*key, str(k))) for k, v in value.items()}
            case inspect.VarTupleType(item_type=inner), list() | tuple():
                return [walk(item, inner, (*key, n)) for n, item in enumerate(value)]
            case inspect.VarTupleType(), Mapping():
                if list(value) != [ADD] or not isinstance(value[ADD], list | tuple):
                    raise origin.error(key, f"expected a list, or {{{ADD}: [...]}} to add to one.")
                return Added(walk(value[ADD], expected, key))
            case inspect.BoolType(), str():
                return SWITCHES.get(value.lower(), value)
            case inspect.LiteralType(values=choices), _ if value not in choices:
                nearest = suggest(str(value), map(str, choices))
                raise origin.error(key, f"{value!r:.40} is not valid. {nearest}")
            case inspect.CustomType(), _ if value is not None:
                if origin.folder is None:
                    raise origin.error(key, "a file cannot be named here.")
                if not isinstance(value, str | Path) or "\0" in str(value):
                    raise origin.error(key, "expected a path.")
                protect(path := origin.folder / user_path(value))  # even if it is never needed
                return str(path)
        return value

    return walk(data, _type_info(kind), key)


_type_info = functools.cache(inspect.type_info)


def _dotted(key: Key) -> str:
    return ".".join(step for step in key if isinstance(step, str))

"""The small files that configure Lingo: YAML checked against a type, and word lists."""

import io
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from lingo.errors import ProfileError, suggest
from lingo.util.decoding import decode

with warnings.catch_warnings():  # it would add filters for the whole process
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

T = TypeVar("T")

MAX_YAML_BYTES = 4_000_000
MAX_VALUES = 1_000_000


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise ProfileError(f"{path}: {error.strerror}.") from error


def read_list(path: Path) -> list[str]:
    """The lines of a file, less blank ones and '#' comments."""
    lines = map(str.strip, read_text(path).splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def parse_yaml(text: str, origin: str) -> Any:
    """Plain data from YAML 1.2, in which `no` is text."""
    if len(text) > MAX_YAML_BYTES:
        raise ProfileError(f"{origin}: larger than {MAX_YAML_BYTES:,} characters.")
    try:
        return YAML(typ="safe", pure=True).load(text)
    except RecursionError:
        raise ProfileError(f"{origin}: nested too deeply.") from None
    except (YAMLError, ValueError, TypeError) as error:
        mark = getattr(error, "problem_mark", None)
        line = f", line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", None) or error
        raise ProfileError(f"{origin}{line}: invalid YAML: {problem}.") from error


def dump_yaml(data: Any) -> str:
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.default_flow_style = False
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.representer.ignore_aliases = lambda data: True
    yaml.dump(data, text)
    return text.getvalue()


def convert(data: Any, kind: type[T], origin: str) -> T:
    try:
        return msgspec.convert(data, kind, dec_hook=lambda path_type, value: path_type(value))
    except msgspec.ValidationError as error:
        problem, _, key = str(error).partition(" - at `$.")
        raise ProfileError(f"{origin}: {key[:-1] + ': ' if key else ''}{problem}.") from error


def checked(data: Any, kind: type, origin: str, folder: Path | None) -> Any:
    """A copy of `data` with its keys checked against `kind` and its paths anchored in `folder`.

    With no folder, the data may not name a file at all.
    """
    budget = MAX_VALUES  # aliases can make a short file enormous

    def walk(value: Any, expected: inspect.Type, key: str) -> Any:
        nonlocal budget
        if (budget := budget - 1) < 0:
            raise ProfileError(f"{origin}: holds more than {MAX_VALUES:,} values.")
        dot = f"{key}." if key else ""
        match expected, value:
            case inspect.Metadata(type=inner), _:
                return walk(value, inner, key)
            case inspect.UnionType(types=options), _:
                for option in options:
                    value = walk(value, option, key)
            case inspect.StructType(fields=fields), Mapping():
                types = {field.name: field.type for field in fields}
                for name in value.keys() - types.keys():
                    nearest = suggest(str(name), types)
                    raise ProfileError(f"{origin}: unknown key '{dot}{name}'. {nearest}")
                return {k: walk(v, types[k], dot + k) for k, v in value.items()}
            case inspect.DictType(value_type=inner), Mapping():
                return {k: walk(v, inner, f"{dot}{k}") for k, v in value.items()}
            case inspect.VarTupleType(item_type=inner), list() | tuple():
                return [walk(item, inner, key) for item in value]
            case inspect.LiteralType(values=choices), _ if value not in choices:
                nearest = suggest(str(value), map(str, choices))
                raise ProfileError(f"{origin}: {key}: {value!r:.40} is not valid. {nearest}")
            case inspect.CustomType(), _ if value is not None:
                if folder is None:
                    raise ProfileError(f"{origin}: {key}: a file cannot be named here.")
                if not isinstance(value, str | Path):
                    raise ProfileError(f"{origin}: {key}: expected a path.")
                return str(folder / Path(value).expanduser())
        return value

    return walk(data, inspect.type_info(kind), "")


def load_yaml(path: Path, kind: type[T]) -> T:
    data = parse_yaml(read_text(path), str(path))
    return convert(checked(data, kind, str(path), path.absolute().parent), kind, str(path))

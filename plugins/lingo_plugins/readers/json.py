"""JSON and JSON Lines, among them the saved replies of search services."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from lingo.errors import InputError
from lingo.io.input import MAX_NESTING, Input
from lingo.io.parts import Record
from lingo_plugins.readers import replies

SPACE = re.compile(r"\s*")
CONTAINER_KEYS = ("documents", "results", "items", "records", "docs", "rows", "data", "hits")

_DECODER = json.JSONDecoder(strict=False)  # exports often leave tabs raw in strings


def read(file: Input) -> Iterator[Record]:
    values = _values(file)
    first: Any = next(values, [])
    second = next(values, values)
    if second is values:
        yield from map(_record, _unwrap(first, file))
        return
    for value in chain([first, second], values):
        if type(value) is dict:
            yield from _reply(value, file) or [value]
        else:
            yield from map(_record, value if isinstance(value, list) else [value])


def _values(file: Input) -> Iterator[Any]:
    """The top-level values: line by line if the first line is one, else from the whole text."""
    lines = enumerate(file.lines(), 1)
    number, first = next(((n, line) for n, line in lines if line.strip()), (1, ""))
    try:
        values = _parse(first, file, number)
    except InputError:
        yield from _parse(
            "".join(file.limited(chain([first], (t for _, t in lines)))), file, number
        )
        return
    yield from values
    for number, line in lines:
        yield from _parse(line, file, number)


def _parse(text: str, file: Input, line: int) -> list[Any]:
    values, position, end = [], 0, len(text.rstrip())
    try:
        while position < end:
            if text[position].isspace():
                position = SPACE.match(text, position).end()  # type: ignore[union-attr]
            value, position = _DECODER.raw_decode(text, position)
            values.append(value)
    except json.JSONDecodeError as error:
        problem = f"invalid JSON at column {error.colno}: {error.msg.removesuffix(' at')}."
        raise file.error(problem, line + text.count("\n", 0, min(error.pos, end))) from error
    except ValueError as error:
        raise file.error("invalid JSON: a number has too many digits.", line) from error
    except RecursionError:
        raise file.too_deep(line) from None
    if text.count("{") + text.count("[") > MAX_NESTING and _is_too_deep(values):
        raise file.too_deep(line)
    return values


def _is_too_deep(level: list[Any]) -> bool:
    for _ in range(MAX_NESTING + 1):
        inner = (v.values() if type(v) is dict else v for v in level if type(v) in (dict, list))
        if not (level := list(chain.from_iterable(inner))):
            return False
    return True


def _record(value: Any) -> Record:
    if isinstance(value, list):
        return {f"column {n}": cell for n, cell in enumerate(value, 1)}
    return value if isinstance(value, dict) else {"text": value}


def _reply(value: dict[str, Any], file: Input) -> list[Record] | None:
    """The records of a search service's reply, if that is what `value` is."""
    if found := replies.recognize(value):
        page, file.fields = found
        file.notes += (f"the results are partial: {problem}" for problem in page.problems)
        return list(page.records)
    return None


def _unwrap(value: Any, file: Input) -> list[Any]:
    """The records in a file's only value."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if isinstance(value.get("query"), str):
        file.query = value["query"]
    if (records := _reply(value, file)) is not None:
        return records
    if any(isinstance(value.get(key), str) for key in ("text", "body", "abstract", "content")):
        return [value]
    if lists := dict(_lists(value, "")):
        path = max(lists, key=lambda p: (p.rpartition(".")[2] in CONTAINER_KEYS, len(lists[p])))
        others = ", ".join(name for name in list(lists)[:10] if name != path and lists[name])
        file.notes.append(f"read the list '{path}'{f', and not {others}' if others else ''}.")
        return lists[path]
    if len(value) > 1 and all(isinstance(inner, dict) for inner in value.values()):
        return _from_mapping(value)
    return [value] if value else []


def _lists(value: dict[str, Any], prefix: str) -> Iterator[tuple[str, list[Any]]]:
    for key, inner in value.items():
        if isinstance(inner, list):
            named = key in CONTAINER_KEYS or len(value) == 1
            if named or any(isinstance(item, dict) and _has_phrase(item) for item in inner[:20]):
                yield prefix + key, inner
        elif isinstance(inner, dict) and (len(value) < 10 or key in CONTAINER_KEYS):
            yield from _lists(inner, f"{prefix}{key}.")


def _has_phrase(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_phrase, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and (" " in value or not value.isascii())


def _from_mapping(value: dict[str, dict[str, Any]]) -> list[Record]:
    """Records kept by id, or by column and then row number, as pandas writes them."""
    rows = dict.fromkeys(chain.from_iterable(value.values()))
    if all(row.isdigit() for row in rows):
        return [{name: cells.get(row) for name, cells in value.items()} for row in rows]
    return [{"id": key, **record} for key, record in value.items()]

"""Finding the records in a JSON value, whichever way they are laid out."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from lingo.io.names import is_known
from lingo.io.parts import Input, Record
from lingo_plugins.readers import replies

LIST_KEYS = ("documents", "results", "items", "records", "docs", "rows", "data", "hits", "texts")


def reply(value: Record, file: Input) -> list[Record] | None:
    """The records of a search service's reply, if that is what `value` is."""
    if found := replies.recognize(value):
        page, file.fields = found
        file.notes += (f"the results are partial: {problem}" for problem in page.problems)
        return list(page.records)
    return None


def unwrap(value: Any, file: Input) -> list[Any]:
    """The records, texts or rows in a file's only value."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    if isinstance(value.get("query"), str):
        file.query = value["query"]
    if (records := reply(value, file)) is not None:
        return records
    if any(isinstance(value.get(key), str) for key in ("text", "body", "abstract", "content")):
        return [value]
    match value:
        case {"columns": list(columns), "data": [list(), *_] as rows}:  # pandas' "split" form
            return [columns, *rows]
    if records := _by_column(value):
        return records
    if lists := dict(_lists(value, "")):
        path = max(lists, key=lambda p: (p.rpartition(".")[2] in LIST_KEYS, len(lists[p])))
        others = ", ".join(name for name in list(lists)[:10] if name != path and lists[name])
        file.notes.append(f"read the list '{path}'{f', and not {others}' if others else ''}.")
        return lists[path]
    return _by_id(value) or ([value] if value else [])


def _lists(value: dict[str, Any], prefix: str) -> Iterator[tuple[str, list[Any]]]:
    for key, inner in value.items():
        if isinstance(inner, list):
            named = key in LIST_KEYS or len(value) == 1
            if named or any(isinstance(item, dict) and _has_phrase(item) for item in inner[:20]):
                yield prefix + key, inner
        elif isinstance(inner, dict) and (len(value) < 10 or key in LIST_KEYS):
            yield from _lists(inner, f"{prefix}{key}.")


def _has_phrase(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(_has_phrase, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and (" " in value or not value.isascii())


def _by_column(value: dict[str, Any]) -> list[Record]:
    """Columns that are lists of one length, or mappings by row number as pandas writes them."""
    columns = value.values()
    if all(isinstance(c, dict) and all(map(str.isdigit, c)) for c in columns):
        rows = dict.fromkeys(chain.from_iterable(columns))
        return [{name: cells.get(row) for name, cells in value.items()} for row in rows]
    flat = all(isinstance(c, list) and not any(isinstance(v, dict) for v in c) for c in columns)
    if flat and len(value) > 1 and len(set(map(len, columns))) == 1:
        return [dict(zip(value, row, strict=True)) for row in zip(*columns, strict=True)]
    return []


def _by_id(value: dict[str, Any]) -> list[Record]:
    if len(value) > 1 and all(isinstance(inner, dict) for inner in value.values()):
        return [{"id": key, **record} for key, record in value.items()]
    if all(isinstance(text, str) and not is_known(key) for key, text in value.items()):
        return [{"id": key, "text": text} for key, text in value.items()]
    return []

"""JSON and JSON Lines, among them the saved replies of search services."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

from lingo.errors import InputError
from lingo.io.parts import Fields, Input, Record
from lingo_plugins.readers import grid, replies, shapes, signs

# Around values: space, the mark of a joined file, a Markdown fence, a comment, an assignment.
GAP = re.compile(rf"(?:[\s\ufeff;]|```\w*|//.*|{signs.ASSIGNMENT})*+")
LINES = (".jsonl", ".ndjson")
TWEET = Fields(title="", text="full_text", url="", id="id_str", language="")

_DECODER = json.JSONDecoder(strict=False)  # exports often leave tabs raw in strings


def read(file: Input) -> Iterator[Record]:
    top = values(file)
    first: Any = next(top, [])
    second = next(top, top)
    if second is top and not (file.suffix in LINES and isinstance(first, dict)):
        found = shapes.unwrap(first, file)
        if found and all(type(row) is list for row in found):
            yield from grid.records(enumerate(map(_cells, found), 1), file)
        else:
            yield from _records(found, file)
        return
    for value in chain([first], [] if second is top else [second], top):
        if type(value) is dict:
            found_in_reply = shapes.reply(value, file)
            yield from [value] if found_in_reply is None else found_in_reply
        else:
            yield from _records(value if isinstance(value, list) else [value], file)


def read_twitter(file: Input) -> Iterator[Record]:
    """A script that assigns a list, with each item wrapped as in {"tweet": {...}}."""
    for part in _parse(file.text(), file, 1):
        for item in part if isinstance(part, list) else [part]:
            inner, *others = (record := _record(item)).values() or [None]
            record = inner if isinstance(inner, dict) and not others else record
            if "full_text" in record:
                file.fields = TWEET
            yield record


@contextmanager
def expecting(layout: str, file: Input) -> Iterator[None]:
    """Turns a missing key or a value of another type into the file's error."""
    try:
        yield
    except InputError:
        raise
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError, OSError) as error:
        advice = "--input-format json reads it as it is."
        raise file.error(f"not laid out as {layout} ({error!r:.60}); {advice}") from error


def _records(items: list[Any], file: Input) -> Iterator[Record]:
    """The items of a list may be a service's pages or objects."""
    records = map(_record, items)
    if not (items and isinstance(items[0], dict) and replies.recognize(items[0])):
        return records
    found = ((record, shapes.reply(record, file)) for record in records)
    return chain.from_iterable([record] if inner is None else inner for record, inner in found)


def values(file: Input) -> Iterator[Any]:
    """The top-level values: line by line if the first line is one, else from the whole text."""
    lines = enumerate(file.lines(), 1)
    number, first = next(((n, line) for n, line in lines if not GAP.fullmatch(line)), (1, ""))
    try:
        found = _parse(first, file, number)
    except InputError:
        yield from _parse(
            "".join(file.limited(chain([first], (t for _, t in lines)))), file, number
        )
        return
    yield from found
    for number, line in lines:
        yield from _parse(line, file, number)


def _parse(text: str, file: Input, line: int) -> list[Any]:
    values, position, end = [], 0, len(text.rstrip())
    try:
        while position < end:
            if text[position] != "{":
                position = GAP.match(text, position).end()  # type: ignore[union-attr]
                if position >= end:
                    break
            value, position = _DECODER.raw_decode(text, position)
            values.append(value)
    except json.JSONDecodeError as error:
        found = text[error.pos : error.pos + 20].partition("\n")[0]
        place = f"at “{found}”" if found else "at its end"
        problem = f"invalid JSON {place}: {error.msg.removesuffix(' at').lower()}."
        raise file.error(problem, line + text.count("\n", 0, min(error.pos, end))) from error
    except ValueError as error:
        raise file.error("invalid JSON: a number has too many digits.", line) from error
    except RecursionError:
        raise file.too_deep(line) from None
    if text.count("{") + text.count("[") > Input.MAX_NESTING and _is_too_deep(values):
        raise file.too_deep(line)
    return values


def _is_too_deep(level: list[Any]) -> bool:
    for _ in range(Input.MAX_NESTING + 1):
        inner = (v.values() if type(v) is dict else v for v in level if type(v) in (dict, list))
        if not (level := list(chain.from_iterable(inner))):
            return False
    return True


def _cells(row: list[Any]) -> list[Any]:
    return ["" if cell is None else cell for cell in row]


def _record(value: Any) -> Record:
    return value if isinstance(value, dict) else {"text": value}

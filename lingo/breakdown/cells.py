"""What a field holds in each document, as text."""

import math
import re
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from lingo.documents import Document, Shown, as_text, lookup
from lingo.errors import InputError, suggest
from lingo.util.headings import keys_for

Values = tuple[str, ...]
"""A document's values: none, one, or the items of a list."""

PRINTED_LIST = re.compile(r"""\[((["']).*\2)?\]""")
QUOTED = re.compile(r"""(["'])(.*?)\1(?:,|\])""")
DATE_OR_TIME = re.compile(r"\d{4}-\d\d-\d\d$|.*\d:\d")
NAMES = ("name", "display_name", "label", "title", "value")


def field_names(documents: Sequence[Document]) -> tuple[str, ...]:
    keys = dict.fromkeys(chain.from_iterable(document.fields for document in documents))
    return tuple(key for key in keys if isinstance(key, str))


def cells_of(documents: Sequence[Document], field: str, names: Sequence[str] = ()) -> list[Values]:
    """Each document's values. Columns that share the heading `field` count as one list.

    `names` are their `field_names`, if the caller has them.
    """
    names = names or field_names(documents)
    keys = keys_for(field, names)
    columns = [[_items(lookup(d.fields, key)) for d in documents] for key in keys]
    if documents and not any(map(any, columns)) and not set(keys) & set(names):
        advice = suggest(field, names[:60]) if names else "These documents are texts alone."
        raise InputError(f"No field is named '{field}'. {advice}")
    return [sum(cells, ()) for cells in zip(*columns, strict=True)]


def as_stored(text: str) -> str:
    """A workbook's number in full, whatever its format hides or adds."""
    if type(text) is not Shown or text.number is None:
        return text
    if DATE_OR_TIME.match(text):
        return str(text)
    return Shown(str(text.number).removesuffix(".0"), text.number)


def as_lists(cells: Sequence[Values]) -> Sequence[Values]:
    """Takes apart the lists that a table keeps in one cell, such as "billing; refund"."""
    if any(len(cell) > 1 for cell in cells):
        return cells
    texts = set(chain.from_iterable(cells))
    if all(map(PRINTED_LIST.fullmatch, texts)):
        parts = {text: _items([item for _, item in QUOTED.findall(text)]) for text in texts}
    elif separator := _separator(texts):
        parts = {text: _items(text.split(separator)) for text in texts}
    else:
        return cells
    return [cell and parts[cell[0]] for cell in cells]


def _separator(texts: set[str]) -> str | None:
    for separator in ";|,":
        parts = [
            part.strip() for text in texts if separator in text for part in text.split(separator)
        ]
        # "Austin, TX" is one value. A comma parts a list only if its items also come alone.
        if parts and (separator != "," or sum(part in texts for part in parts) > len(parts) / 2):
            return separator
    return None


def _items(value: Any) -> Values:
    if isinstance(value, Shown) and value.number is not None:
        return (value,)
    if isinstance(value, str):
        return (text,) if (text := value.strip()) else ()
    if getattr(getattr(value, "dtype", None), "kind", "") == "M":  # as a list, numpy's are numbers
        value = value.astype("datetime64[s]")
    if hasattr(value, "tolist"):
        return _items(value.tolist())
    if isinstance(value, Mapping):
        value = next((value[name] for name in NAMES if name in value), as_text(value))
        return _items(value)
    if isinstance(value, list | tuple | set | frozenset):
        return tuple(chain.from_iterable(map(_items, value)))
    if isinstance(value, float) and math.isfinite(value):  # pandas has 3.0 for 3 beside a gap
        return (Shown(str(int(value) if value.is_integer() else value), value),)
    return _items(as_text(value))

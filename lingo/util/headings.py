"""Column names as keys of a record: made distinct, and traced back to what the header said."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from lingo.util.identifiers import plain

STACKED = " - "
"""Joins the parts of a name that a header gives in two rows."""


def distinct(headings: Iterable[str]) -> list[str]:
    """The headings as keys. A repeat gets its position, as in "Comment (7)"."""
    keys: dict[str, None] = {}
    for position, key in enumerate(headings, 1):
        while key in keys:
            key = f"{key} ({position})"
        keys[key] = None
    return list(keys)


def as_written(keys: Sequence[str]) -> list[str]:
    """The headings that `distinct` made these keys of."""
    known = set(keys)
    bare = (key.removesuffix(f" ({position})") for position, key in enumerate(keys, 1))
    return [heading if heading in known else key for key, heading in zip(keys, bare, strict=True)]


def keys_named(name: str, keys: Sequence[str]) -> list[str]:
    """Every column with that heading or, failing that, with it in one of two header rows."""
    pairs = list(zip(keys, as_written(keys), strict=True))
    return [key for key, heading in pairs if name in (key, heading)] or [
        key
        for key, heading in pairs
        if heading.startswith(name + STACKED) or heading.endswith(STACKED + name)
    ]


@lru_cache(256)
def keys_for(name: str, keys: tuple[str, ...]) -> list[str]:
    """The keys that `name` means, in whatever letter case; or else itself, as a dotted path."""
    if not name:
        return []
    headings = [key for key in keys if isinstance(key, str)]
    if name not in headings and name.partition(".")[0] not in headings:
        name = next((key for key in headings if plain(key) == plain(name)), name)
    return keys_named(name, headings) or [name]

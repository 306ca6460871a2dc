"""One value of a program's as a document: a string, a mapping, or an object with attributes."""

import inspect
from collections.abc import Mapping
from functools import cached_property, lru_cache
from numbers import Number
from typing import Any

from msgspec.structs import replace

from lingo.documents import Document, as_text, is_missing
from lingo.errors import InputError
from lingo.io.names import ABOUT, TEXTS, TITLES
from lingo.io.roles import from_record
from lingo.util.identifiers import words

PLAIN = (Number, list, tuple, set, frozenset)
"""Values that are text by themselves, though their types do not define `__str__`."""


def as_document(value: object) -> Document:
    if isinstance(value, str):
        return Document("", value)
    if type(value) is dict or isinstance(value, Mapping):
        return from_record(value)
    if isinstance(value, Document):
        if type(value.title) is type(value.text) is str:
            return value
        return replace(value, title=as_text(value.title), text=as_text(value.text))
    if record := _attributes(value):
        return from_record(record)
    if not (_prints(value) or isinstance(value, PLAIN) or is_missing(value)):
        raise InputError(
            "A document is a string, a mapping, a lingo.Document or an object with text in its "
            f"attributes, not {type(value).__name__}."
        )
    return Document(text=as_text(value))


def _attributes(value: Any) -> dict[str, Any]:
    """The public fields of a named tuple, a database row or any other object."""
    if hasattr(value, "_asdict"):
        return dict(value._asdict())
    if hasattr(value, "keys"):
        return dict(value)
    slots, properties = _declared(value.__class__)
    names = [*(n for n in slots if hasattr(value, n)), *getattr(value, "__dict__", ())]
    names = [name for name in names if name[0] != "_"]
    names += [name for name in properties if name == "title" or "text" not in names]
    if _prints(value) and not any(map(_names_words, names)):
        return {}
    return {name: getattr(value, name, None) for name in names}


@lru_cache
def _declared(kind: type) -> tuple[list[str], list[str]]:
    """Its slots, and those properties that may be its text; any other could do costly work."""
    members = [pair for pair in inspect.getmembers_static(kind) if pair[0][0] != "_"]
    slots = [name for name, member in members if inspect.ismemberdescriptor(member)]
    computed = (name for name, member in members if isinstance(member, property | cached_property))
    return slots, list(filter(_names_words, computed))


def _names_words(name: str) -> bool:
    parts = words(name)
    return ABOUT.isdisjoint(parts) and any(word in TITLES or word in TEXTS for word in parts)


def _prints(value: Any) -> bool:
    """It has a form as text, and not only the one for debugging."""
    return any("__str__" in vars(kind) for kind in type(value).__mro__[:-1])

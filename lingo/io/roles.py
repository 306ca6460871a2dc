"""Giving the fields of a program's own records their roles: title, text, link and so on."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from msgspec.structs import replace

from lingo.documents import PARAGRAPH, Document, as_text, lookup
from lingo.errors import InputError, suggest
from lingo.profile.io import Fields
from lingo.util.filler import without_filler
from lingo.util.headings import keys_for


def check_fields(documents: Sequence[Document], fields: Fields) -> None:
    """Refuse records that lack a named field, or whose text is under other keys."""
    wanted = [name for name in (fields.title, *fields.texts) if name]
    if not wanted and any(d.title or d.text for d in documents):
        return
    records = [d.fields for d in documents if d.fields]
    missing = [name for name in wanted if not any(_has(record, name) for record in records)]
    if not wanted and not any("title" in record or "text" in record for record in records):
        missing = ["title", "text"]
    if records and missing:
        keys = {str(key) for record in records[:1000] for key in record}
        raise InputError(
            f"No document has {' or '.join(map(repr, missing))}; name the fields to cluster "
            f"with title= and text=. {suggest(missing[-1], keys)}"
        )


def from_record(record: Mapping[str, Any]) -> Document:
    get = record.get
    title, text, url = get("title", ""), get("text", ""), get("url")
    return Document(
        title if type(title) is str else as_text(title),
        text if type(text) is str else as_text(text),
        url if url is None or type(url) is str else _first(url),
        _first(record["id"]) if "id" in record else None,
        _first(record["language"]) if "language" in record else None,
        record,
    )


def with_named(document: Document, fields: Fields) -> Document:
    keys = tuple(document.fields)

    def values(name: str) -> list[str]:
        found = (lookup(document.fields, key) for key in keys_for(name, keys))
        return [without_filler(as_text(value)) for value in found]

    singles = {"url": fields.url, "id": fields.id, "language": fields.language}
    changes = {role: _first(values(name)) for role, name in singles.items() if name is not None}
    title = document.title if fields.title is None else as_text(values(fields.title)[:1])
    texts = [document.text] if fields.text is None else [*chain(*map(values, fields.texts))]
    # A field that is named for one of these roles gives up the other, as it does in a file.
    if fields.title is None and fields.texts and _is_one_field(title, texts, document.fields):
        title = ""
    elif fields.text is None and fields.title and _is_one_field(title, texts, document.fields):
        texts = []
    return replace(document, title=title, text=as_text(texts), **changes)


def _is_one_field(title: str, texts: list[str], record: Mapping[str, Any]) -> bool:
    """Whether the title is among the texts, and not because two fields say the same."""
    if not (title := title.strip()) or title not in map(str.strip, texts):
        return False
    return sum(isinstance(value, str) and value.strip() == title for value in record.values()) < 2


def _has(record: Mapping[str, Any], name: str) -> bool:
    return any(key in record or lookup(record, key) for key in keys_for(name, tuple(record)))


def _first(value: object) -> str | None:
    return as_text(value).partition(PARAGRAPH)[0] or None

"""From whatever the caller passed to a list of documents, within the limits."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any

from lingo.documents import Document, as_text, lookup
from lingo.errors import InputError, LimitError, suggest
from lingo.profile.io import Fields

MAX_DOCUMENTS = 5_000_000
MAX_CHARACTERS = 500_000_000

Documents = Iterable[str | Mapping[str, Any] | Document | None]


def collect(values: Documents, fields: Fields) -> list[Document]:
    too_many = f"More than {MAX_DOCUMENTS:,} documents. Cluster a sample, then assign the rest."
    if hasattr(values, "__len__") and len(values) > MAX_DOCUMENTS:  # type: ignore[arg-type]
        raise LimitError(too_many)
    documents = list(islice(as_documents(values, fields), MAX_DOCUMENTS + 1))
    if len(documents) > MAX_DOCUMENTS:
        raise LimitError(too_many)
    characters = sum([len(d.title) + len(d.text) for d in documents])
    if characters > MAX_CHARACTERS:
        raise LimitError(
            f"More than {MAX_CHARACTERS:,} characters. Cluster a sample, then assign the rest."
        )
    check_fields(documents, fields)
    return documents


def as_documents(values: Documents, fields: Fields) -> Iterator[Document]:
    if hasattr(values, "iter_rows"):  # a Polars frame
        values = values.iter_rows(named=True)
    elif hasattr(values, "itertuples"):  # a pandas frame
        columns = list(map(str, values.columns))  # type: ignore[attr-defined]
        rows = values.itertuples(index=False, name=None)
        values = (dict(zip(columns, row, strict=True)) for row in rows)
    elif isinstance(values, str | bytes | Mapping | Document) or not isinstance(values, Iterable):
        raise InputError(
            f"Expected a list of documents, not one {type(values).__name__}. "
            "To cluster a file, pass lingo.read(path)."
        )
    named = _named(fields)
    for value in values:
        if isinstance(value, str):
            yield Document(text=value)
        elif isinstance(value, dict | Mapping):
            yield _from_named(value, fields) if named else _from_record(value)
        elif not isinstance(value, Document):
            yield Document(text=_plain_value(value))
        elif type(value.title) is type(value.text) is str:
            yield value
        else:
            title, text = as_text(value.title), as_text(value.text)
            yield Document(title, text, value.url, value.id, value.language, value.fields)


def check_fields(documents: list[Document], fields: Fields) -> None:
    """Refuse records whose text is under other keys than those in use."""
    named = _named(fields)
    if not documents or (not named and (documents[0].title or documents[0].text)):
        return
    records = [d.fields for d in documents if d.fields]
    keys = {str(key) for record in records[:1000] for key in record}
    has_text = any(d.title or d.text for d in documents)
    if records and not has_text and not keys & {"title", "text", *named}:
        raise InputError(
            f"No document has {' or '.join(map(repr, named or ['title', 'text']))}. Name the "
            f"fields to cluster, as in text='body'. {suggest((named or ['text'])[0], keys)}"
        )


def _named(fields: Fields) -> list[str]:
    names = (fields.title, *fields.texts, fields.url, fields.id, fields.language)
    return [name for name in names if name is not None]


def _from_record(record: Mapping[str, Any]) -> Document:
    get = record.get
    title, text, url = get("title", ""), get("text", ""), get("url")
    return Document(
        title if type(title) is str else as_text(title),
        text if type(text) is str else as_text(text),
        url if url is None or type(url) is str else as_text(url) or None,
        as_text(record["id"]) or None if "id" in record else None,
        as_text(record["language"]) or None if "language" in record else None,
        record,
    )


def _from_named(record: Mapping[str, Any], fields: Fields) -> Document:
    def value(name: str | None, usual: str) -> str:
        return as_text(lookup(record, usual if name is None else name))

    if isinstance(fields.text, tuple):
        text = as_text([lookup(record, name) for name in fields.text])
    else:
        text = value(fields.text, "text")
    url, identifier = value(fields.url, "url"), value(fields.id, "id")
    language = value(fields.language, "language")
    return Document(
        value(fields.title, "title"), text, url or None, identifier or None, language or None, record
    )


def _plain_value(value: object) -> str:
    if type(value).__repr__ is object.__repr__ and type(value).__str__ is object.__str__:
        raise InputError(
            f"A document is a string, a mapping or a lingo.Document, not {type(value).__name__}."
        )
    return as_text(value)

"""From whatever the caller passed to a list of documents, within the limits."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from itertools import islice
from typing import Any

from msgspec.structs import replace

from lingo.documents import Collection, Document, as_text, lookup
from lingo.errors import InputError, LimitError, suggest
from lingo.profile.io import Fields

MAX_DOCUMENTS = 5_000_000
MAX_CHARACTERS = 500_000_000

NO_FIELDS: Mapping[str, Any] = {}  # shared, since a dict for each text keeps the collector busy

Documents = Iterable[str | Mapping[str, Any] | Document | None]


def collect(values: Documents, fields: Fields, *, repick: bool = False) -> Sequence[Document]:
    """With `repick`, documents that were read from records take `fields` from those anew."""
    advice = "Cluster a sample, save its topics, and assign the rest."
    too_many = LimitError(f"More than {MAX_DOCUMENTS:,} documents. {advice}")
    if isinstance(values, Sized) and len(values) > MAX_DOCUMENTS:
        raise too_many
    documents = list(islice(as_documents(values, fields, repick), MAX_DOCUMENTS + 1))
    if len(documents) > MAX_DOCUMENTS:
        raise too_many
    if sum([len(d.title) + len(d.text) for d in documents]) > MAX_CHARACTERS:
        raise LimitError(f"More than {MAX_CHARACTERS:,} characters. {advice}")
    if isinstance(values, Collection) and not repick:
        return values
    check_fields(documents, fields)
    return documents


def query_of(values: Documents, query: str | None) -> str | None:
    if not isinstance(query, str | None):
        raise InputError(f"A query is text, not {type(query).__name__}.")
    return values.query if query is None and isinstance(values, Collection) else query


def frame_of(values: Documents) -> tuple[str | None, Any]:
    """The data frame library of `values`, and their index if it is pandas."""
    if hasattr(values, "iloc"):
        return "pandas", getattr(values, "index", None)
    return "polars" if type(values).__module__.startswith("polars") else None, None


def records_of(values: Documents) -> Iterable[Any]:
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
    return values


def as_documents(values: Documents, fields: Fields, repick: bool = False) -> Iterator[Document]:
    named = fields != Fields()
    for value in records_of(values):
        if isinstance(value, str):
            yield Document("", value, None, None, None, NO_FIELDS)
        elif type(value) is dict or isinstance(value, Mapping):
            yield _from_named(value, fields, _from_record(value)) if named else _from_record(value)
        elif not isinstance(value, Document):
            yield Document(text=_plain_value(value))
        elif repick and value.fields:
            yield _from_named(value.fields, fields, value)
        elif type(value.title) is type(value.text) is str:
            yield value
        else:
            title, text = as_text(value.title), as_text(value.text)
            yield Document(title, text, value.url, value.id, value.language, value.fields)


def check_fields(documents: Sequence[Document], fields: Fields) -> None:
    """Refuse records that lack a named field, or whose text is under other keys."""
    wanted = [name for name in (fields.title, *fields.texts) if name]
    if not wanted and any(d.title or d.text for d in documents):
        return
    records = [d.fields for d in documents if d.fields]
    for names in [[name] for name in wanted] or [["title", "text"]]:
        if records and not any(n in r or lookup(r, n) for r in records for n in names):
            keys = {str(key) for record in records[:1000] for key in record}
            raise InputError(
                f"No document has {' or '.join(map(repr, names))}; name the fields to cluster "
                f"with title= and text=. {suggest(names[-1], keys)}"
            )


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


def _from_named(record: Mapping[str, Any], fields: Fields, usual: Document) -> Document:
    """`usual` with the fields that are named taken from `record`."""
    names = {"title": fields.title, "url": fields.url, "id": fields.id, "language": fields.language}
    values = {
        role: as_text(lookup(record, name)) for role, name in names.items() if name is not None
    }
    if fields.text is not None:
        values["text"] = as_text([lookup(record, name) for name in fields.texts])
    return replace(usual, **values)


def _plain_value(value: object) -> str:
    if type(value).__repr__ is object.__repr__ and type(value).__str__ is object.__str__:
        raise InputError(
            f"A document is a string, a mapping or a lingo.Document, not {type(value).__name__}."
        )
    return as_text(value)

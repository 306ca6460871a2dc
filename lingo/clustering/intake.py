"""The one way in: from whatever the caller passed to documents, within the limits."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from itertools import chain, islice
from typing import Any, NamedTuple

from msgspec.structs import replace

from lingo.documents import PARAGRAPH, Collection, Document, as_text, lookup
from lingo.errors import InputError, LimitError, suggest
from lingo.profile.io import Fields
from lingo.util.filler import without_filler
from lingo.util.headings import distinct, keys_for

MAX_DOCUMENTS = 5_000_000
MAX_CHARACTERS = 500_000_000

Documents = Iterable[str | Mapping[str, Any] | Document | None]


class Intake(NamedTuple):
    """What one clustering is asked about."""

    documents: Sequence[Document]
    query: str | None
    library: str | None
    """The data frame library that the documents came from."""
    frame_index: Any


def take_in(values: Documents, fields: Fields, query: str | None) -> Intake:
    if not isinstance(query, str | None):
        raise InputError(f"A query is text, not {type(query).__name__}.")
    if query is None and isinstance(values, Collection):
        query = values.query
    return Intake(_collect(values, fields), query, *_frame_of(values))


def records_of(values: Documents) -> Iterable[Any]:
    if hasattr(values, "iter_rows"):  # a Polars frame
        values = values.iter_rows(named=True)
    elif hasattr(values, "itertuples"):
        values = _pandas_records(values)
    elif isinstance(values, str | bytes | Mapping | Document) or not isinstance(values, Iterable):
        raise InputError(
            f"Expected a list of documents, not one {type(values).__name__}. "
            "To cluster a file, pass lingo.read(path)."
        )
    return values


def as_documents(values: Documents, fields: Fields) -> Iterator[Document]:
    """Whatever has a record, be it a mapping or a document, takes the named `fields` from it."""
    named = fields != Fields()
    for value in records_of(values):
        if isinstance(value, str):
            yield Document("", value)
            continue
        if type(value) is dict or isinstance(value, Mapping):
            document = _from_record(value)
        elif not isinstance(value, Document):
            document = Document(text=_plain_value(value))
        elif type(value.title) is type(value.text) is str:
            document = value
        else:
            document = replace(value, title=as_text(value.title), text=as_text(value.text))
        yield _with_named(document, fields) if named and document.fields else document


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


def _collect(values: Documents, fields: Fields) -> Sequence[Document]:
    advice = "Cluster a sample, save its topics, and assign the rest."
    too_many = LimitError(f"More than {MAX_DOCUMENTS:,} documents. {advice}")
    if isinstance(values, Sized) and len(values) > MAX_DOCUMENTS:
        raise too_many
    if isinstance(values, Collection) and values.picked_by == fields:
        fields = Fields()
    documents = list(islice(as_documents(values, fields), MAX_DOCUMENTS + 1))
    if len(documents) > MAX_DOCUMENTS:
        raise too_many
    if sum([len(d.title) + len(d.text) for d in documents]) > MAX_CHARACTERS:
        raise LimitError(f"More than {MAX_CHARACTERS:,} characters. {advice}")
    if isinstance(values, Collection) and fields == Fields():
        return values
    check_fields(documents, fields)
    return documents


def _frame_of(values: Documents) -> tuple[str | None, Any]:
    if hasattr(values, "iloc"):
        return "pandas", getattr(values, "index", None)
    return "polars" if type(values).__module__.startswith("polars") else None, None


def _pandas_records(frame: Any) -> Iterable[dict[str, Any] | Document]:
    columns = distinct(map(str, frame.columns))
    rows = frame.itertuples(index=False, name=None)
    records = (dict(zip(columns, row, strict=True)) for row in rows)
    if list(frame.columns).count("text") > 1:
        return (_with_named(_from_record(record), Fields(text="text")) for record in records)
    return records


def _from_record(record: Mapping[str, Any]) -> Document:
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


def _with_named(document: Document, fields: Fields) -> Document:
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


def _plain_value(value: object) -> str:
    if type(value).__repr__ is object.__repr__ and type(value).__str__ is object.__str__:
        raise InputError(
            f"A document is a string, a mapping or a lingo.Document, not {type(value).__name__}."
        )
    return as_text(value)

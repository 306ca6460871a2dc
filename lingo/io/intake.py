"""The one way in: from whatever the caller passed to documents, within the limits."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from itertools import islice
from numbers import Number
from typing import Any, NamedTuple

from msgspec.structs import replace

from lingo.documents import Collection, Document, as_text, is_missing
from lingo.errors import InputError, LimitError
from lingo.io.roles import check_fields, from_record, guessed_fields, with_named
from lingo.lang.catalog import Catalog
from lingo.profile.io import Fields
from lingo.util.headings import distinct

MAX_DOCUMENTS = 5_000_000
MAX_CHARACTERS = 500_000_000
PLAIN = (Number, list, tuple, set, frozenset)
"""Values that are text by themselves, though their types do not define `__str__`."""

Documents = Iterable[object]
"""Strings, `Document`s, mappings or objects with attributes; or a data frame."""


class Frame(NamedTuple):
    """The data frame that documents came from."""

    library: str | None = None
    labels: Any = None
    """Its pandas index."""


class Intake(NamedTuple):
    """What one clustering is asked about."""

    documents: Sequence[Document]
    query: str | None
    frame: Frame
    notes: tuple[str, ...]


def take_in(values: Documents, fields: Fields, catalog: Catalog, query: str | None) -> Intake:
    if not isinstance(query, str | None):
        raise InputError(f"A query is text, not {type(query).__name__}.")
    if isinstance(values, Collection):
        query = values.query if query is None else query
        fields = Fields() if values.picked_by == fields else fields
    advice = "Cluster a sample, save its topics, and assign the rest."
    too_many = isinstance(values, Sized) and len(values) > MAX_DOCUMENTS
    if too_many or len(some := [*islice(records_of(values), MAX_DOCUMENTS + 1)]) > MAX_DOCUMENTS:
        raise LimitError(f"More than {MAX_DOCUMENTS:,} documents. {advice}")
    reception = Reception(fields, catalog)
    as_read = values if isinstance(values, Collection) and fields == Fields() else None
    documents = reception.documents(some) if as_read is None else as_read
    if sum([len(d.title) + len(d.text) for d in documents]) > MAX_CHARACTERS:
        raise LimitError(f"More than {MAX_CHARACTERS:,} characters. {advice}")
    return Intake(documents, query, _frame_of(values), reception.notes)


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


class Reception:
    """Makes documents, a batch at a time. The first batch settles which field is what."""

    def __init__(self, named: Fields, catalog: Catalog) -> None:
        self._named, self._catalog = named, catalog
        self._fields: Fields | None = None
        self.notes: tuple[str, ...] = ()

    def documents(self, values: Sequence[object]) -> list[Document]:
        """Whatever has a record, be it a mapping or a document, takes the named fields from it."""
        documents = list(map(_document, values))
        is_first = self._fields is None
        if self._fields is None:
            pairs = zip(documents, values, strict=True)
            records = [d.fields for d, v in pairs if d.fields and not isinstance(v, Document)]
            self._fields, self.notes = guessed_fields(records, self._named, self._catalog)
        if self._fields != Fields():
            documents = [
                with_named(d, self._named if isinstance(v, Document) else self._fields)
                if d.fields
                else d
                for d, v in zip(documents, values, strict=True)
            ]
        if is_first:
            check_fields(documents, self._fields)
        return documents


def _document(value: object) -> Document:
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
    """The public fields of a named tuple, a database row, or an object that holds some text."""
    if hasattr(value, "_asdict"):
        return dict(value._asdict())
    if hasattr(value, "keys"):
        return dict(value)
    slots = (name for kind in type(value).__mro__ for name in getattr(kind, "__slots__", ()))
    names = (name for name in [*slots, *getattr(value, "__dict__", ())] if name[0] != "_")
    record = {name: getattr(value, name) for name in names if hasattr(value, name)}
    return {} if _prints(value) and str not in map(type, record.values()) else record


def _prints(value: Any) -> bool:
    """It has a form as text, and not only the one for debugging."""
    return any("__str__" in vars(kind) for kind in type(value).__mro__[:-1])


def _frame_of(values: Documents) -> Frame:
    if hasattr(values, "iloc"):
        return Frame("pandas", getattr(values, "index", None))
    return Frame("polars" if type(values).__module__.startswith("polars") else None)


def _pandas_records(frame: Any) -> Iterable[dict[str, Any] | Document]:
    columns = distinct(map(str, frame.columns))
    rows = frame.itertuples(index=False, name=None)
    records = (dict(zip(columns, row, strict=True)) for row in rows)
    if list(frame.columns).count("text") > 1:
        return (with_named(from_record(record), Fields(text="text")) for record in records)
    return records

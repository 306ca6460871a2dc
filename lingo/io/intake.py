"""The one way in: from whatever the caller passed to documents, within the limits."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from itertools import islice
from typing import Any, NamedTuple

from lingo.documents import Collection, Document, as_text
from lingo.errors import InputError, LimitError
from lingo.io.parts import Record
from lingo.io.picking import SAMPLE
from lingo.io.records import Dataset, Layout
from lingo.io.roles import check_fields, from_record, with_named
from lingo.io.values import as_document
from lingo.pipeline.toolkit import Toolkit
from lingo.profile.io import Fields
from lingo.util.collector import collector_paused
from lingo.util.headings import distinct

MAX_DOCUMENTS = 5_000_000
MAX_CHARACTERS = 500_000_000
ROLES = frozenset(Fields.__struct_fields__)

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


def take_in(
    values: Documents,
    toolkit: Toolkit,
    query: str | None,
    fields: Fields | None = None,
    *,
    cut: bool = True,
) -> Intake:
    """`fields` stands in for those of the profile. With `cut`, files may give passages."""
    fields = fields or toolkit.profile.fields
    if not isinstance(query, str | None):
        raise InputError(f"A query is text, not {type(query).__name__}.")
    if cut and isinstance(values, Dataset):
        values = values.for_clustering(toolkit.profile.input)
    if isinstance(values, Collection):
        query = values.query if query is None else query
        fields = Fields() if values.picked_by == fields else fields
    advice = "Cluster a sample, save its topics, and assign the rest."
    too_many = isinstance(values, Sized) and len(values) > MAX_DOCUMENTS
    if too_many or len(some := [*islice(records_of(values), MAX_DOCUMENTS + 1)]) > MAX_DOCUMENTS:
        raise LimitError(f"More than {MAX_DOCUMENTS:,} documents. {advice}")
    reception = Reception(toolkit, fields)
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
    """Makes documents, a batch at a time."""

    def __init__(self, toolkit: Toolkit, named: Fields) -> None:
        self._toolkit, self._named = toolkit, named
        self._keys: set[str] = set()
        self._layout: Layout | None = None
        self._shapes: list[Record] = []
        """A record of each shape so far, so that a later pick serves those too."""
        self._is_checked = False

    @property
    def notes(self) -> tuple[str, ...]:
        picked = self._layout and self._layout.describe()
        return (f"The fields were picked as in a file ({picked}).",) if picked else ()

    @collector_paused()
    def documents(self, values: Sequence[object]) -> list[Document]:
        """Whatever has a record, be it a mapping or a document, takes the named fields from it."""
        documents, named = list(map(as_document, values)), self._named
        if named != Fields():
            documents = [with_named(d, named) if d.fields else d for d in documents]
        if named.title is None and named.text is None:
            self._pick(documents, values)
        if not self._is_checked:
            check_fields(documents, named)
            self._is_checked = True
        return documents

    def _pick(self, documents: list[Document], values: Sequence[object]) -> None:
        """Records that do not say where their text is are read as a file of them would be."""
        own = [
            at
            for at, v in enumerate(values)
            if documents[at].fields and not isinstance(v, Document)
        ]
        keys = self._keys.union(*(documents[at].fields for at in own))
        is_new, self._keys = keys != self._keys, keys
        own = [at for at in own if "text" not in documents[at].fields]
        records, toolkit = [documents[at].fields for at in own], self._toolkit
        if is_new and "text" not in keys and not keys <= ROLES:
            sample = [*self._shapes, *records]
            self._shapes = list({tuple(record): record for record in sample}.values())[:SAMPLE]
            filled = {role: role for role in ROLES if any(as_text(r.get(role)) for r in sample)}
            self._layout = Layout(
                sample, Fields(**filled), "documents", toolkit.host, toolkit.profile
            )
        if self._layout:
            for at, document in zip(own, self._layout.documents(records), strict=True):
                documents[at] = document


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

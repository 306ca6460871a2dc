"""The document type, and how other values become documents."""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress
from typing import Any, NamedTuple, Self, overload

import msgspec

from lingo.errors import InputError

PARAGRAPH, PAGE_BREAK = "\n\n", "\f"


class Document(msgspec.Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True):
    """One text to cluster. `fields` is the user's own record, carried along untouched."""

    title: str = ""
    text: str = ""
    url: str | None = None
    id: str | None = None
    language: str | None = None
    fields: Mapping[str, Any] = {}
    position: int | None = None
    """In the input, from 0, if a filter chose it."""


class Span(NamedTuple):
    """A match in a document: `getattr(document, field)[start:end]`."""

    field: str
    start: int
    end: int


class Shown(str):
    """A workbook's cell as the sheet shows it, with what it takes to write the same cell again."""

    number: float | None
    code: str
    """The number's format, such as "0%"; empty if it is unknown, and only the text tells it."""
    link: str | None
    __slots__ = ("code", "link", "number")

    def __new__(
        cls, text: str, number: float | None = None, code: str = "General", link: str | None = None
    ) -> Self:
        self = super().__new__(cls, text)
        self.number, self.code, self.link = number, code, link
        return self


class Collection(Sequence[Document]):
    """Documents from a file or a search, with their query and remarks on how they were read."""

    def __init__(
        self, documents: Iterable[Document], query: str | None = None, notes: Iterable[str] = ()
    ) -> None:
        self._documents = tuple(documents)
        self.query = query
        self.notes = tuple(notes)
        self.picked_by: object = None
        """The `fields` setting under which these were read, and which need not be applied again."""
        self.where = ""
        """The conditions that these were chosen by, if any."""

    def picked_with(self, fields: object) -> Self:
        self.picked_by = fields
        return self

    def only(self, kept: Iterable[bool], where: str, notes: Iterable[str] = ()) -> Self:
        """Those that are `kept`, each of which remembers its position."""
        pairs = compress(zip(self, input_positions(self), strict=True), kept)
        placed = (msgspec.structs.replace(d, position=at) for d, at in pairs)
        some = self.with_documents(placed, notes)
        some.where = " and ".join(filter(None, [self.where, where]))
        return some

    def with_documents(self, documents: Iterable[Document], notes: Iterable[str]) -> Self:
        other = copy.copy(self)
        other._documents, other.notes = tuple(documents), (*self.notes, *notes)
        return other

    @overload
    def __getitem__(self, index: int) -> Document: ...
    @overload
    def __getitem__(self, index: slice) -> "Collection": ...
    def __getitem__(self, index: int | slice) -> "Document | Collection":
        if isinstance(index, slice):
            return Collection(self._documents[index], self.query, self.notes).picked_with(
                self.picked_by
            )
        return self._documents[index]

    def __iter__(self) -> Iterator[Document]:
        return iter(self._documents)

    def __len__(self) -> int:
        return len(self._documents)

    def __repr__(self) -> str:
        return f"<Collection of {len(self)} documents, query={self.query!r}>"


def is_filtered(documents: Sequence[Document]) -> bool:
    return bool(documents) and documents[0].position is not None


def input_positions(documents: Iterable[Document]) -> list[int]:
    """Where each stood before any filter. Output shows these, so that users find their rows."""
    return [at if d.position is None else d.position for at, d in enumerate(documents)]


def record_name(documents: Sequence[Document], at: int) -> str:
    """As in "record 12", counted from 1 in the input."""
    return f"record {(documents[at].position or at) + 1}"


def as_text(value: object) -> str:
    """A field's value as text: nothing for a missing value, a paragraph for each list item."""
    if isinstance(value, str):
        return value
    if hasattr(value, "tolist"):  # numpy's arrays and scalars
        return as_text(value.tolist())
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    if isinstance(value, list | tuple):
        return PARAGRAPH.join(filter(None, map(as_text, value)))
    if isinstance(value, bytes):
        raise InputError("A document holds bytes; decode them to text first.")
    return "" if is_missing(value) else str(value)


def is_missing(value: object) -> bool:
    """None, or a value unequal to itself: NaN and the missing markers of pandas."""
    return value is None or (value == value) is not True


def lookup(record: Mapping[str, Any], path: str) -> Any:
    """The value under a key or a dotted path; a list on the way gives a list of values."""
    if path in record:
        return record[path]
    head, _, rest = path.partition(".")
    inner = record.get(head) if rest else None
    if isinstance(inner, list):
        return [lookup(item, rest) for item in inner if isinstance(item, Mapping)]
    return lookup(inner, rest) if isinstance(inner, Mapping) else None

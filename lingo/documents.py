"""The document type, and how other values become documents."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Self, overload

import msgspec

from lingo.errors import InputError

PARAGRAPH = "\n\n"


class Document(msgspec.Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True):
    """One text to cluster. `fields` is the user's own record, carried along untouched."""

    title: str = ""
    text: str = ""
    url: str | None = None
    id: str | None = None
    language: str | None = None
    fields: Mapping[str, Any] = {}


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

    def picked_with(self, fields: object) -> Self:
        self.picked_by = fields
        return self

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

"""Records become documents."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, Self, TypeVar

from lingo.documents import PARAGRAPH, Collection, Document, as_text, lookup
from lingo.errors import FieldError, LimitError
from lingo.host.manager import Host
from lingo.io import passages, picking
from lingo.io.parts import Record
from lingo.lang.catalog import Catalog
from lingo.profile import Profile
from lingo.profile.io import Fields, InputSettings
from lingo.util.filler import without_filler

T = TypeVar("T")


class Dataset(Collection):
    """A collection that knows its fields and the files that it came from."""

    def __init__(
        self,
        documents: Iterable[Document],
        query: str | None = None,
        notes: Iterable[str] = (),
        *,
        picked: Fields,
        columns: Iterable[str] = (),
        paths: Iterable[Path] = (),
        sheets: Iterable[str] = (),
        sheet: str | None = None,
        whole_files: bool = False,
        split: str | None = None,
    ) -> None:
        super().__init__(documents, query, notes)
        self.picked = picked
        """The role of each field, in the first file. `text` is a tuple; "" stands for none."""
        self.columns = list(columns)
        """The fields that could be picked, nested ones by dotted path."""
        self.paths = tuple(paths)
        self.sheets, self.sheet = list(sheets), sheet
        """The sheets of a workbook, and the one that was read."""
        self.whole_files = whole_files
        """Whether each document is a file."""
        self.split = split
        """The `input.split` that these have been through, if they come from files."""

    def for_clustering(self, settings: InputSettings) -> Self:
        """Cut as `settings` ask. Left to `auto`, one file alone has no groups, but its paragraphs
        may. Not so a mail, whose quotes and signature the cleaners find only in the whole."""
        unit = settings.split
        if unit == self.split == "auto" and len(self) == 1 and self.whole_files:
            unit = "none" if "sender" in self[0].fields else "paragraphs"
        if unit not in passages.SEAMS or self.split in (unit, None) or self.where:
            return self
        origin = self[0].fields.get("file") if len(self) == 1 else None
        cut = passages.cut(self, unit, self.picked)
        found = within(cut, settings.max_records, str(origin or "The input"))
        if settings.split == "auto" and len(found) < 2:
            return self
        whole = "the one document" if len(self) == 1 else counted(len(self), "document")
        parts = counted(len(found), unit.removesuffix("s"))
        other = self.with_documents(
            found, [f"Cut {whole} into {parts}; input.split=none cuts none."]
        )
        other.split = unit
        return other


class Layout:
    """Which fields some records have, and which of them are what."""

    def __init__(
        self, records: Sequence[Record], fixed: Fields, origin: str, host: Host, profile: Profile
    ) -> None:
        columns = picking.sampled_columns(records)
        self.columns = [column.path for column in columns]
        wanted = picking.resolve(profile.fields, self.columns, origin) if records else Fields()
        catalog = Catalog(host, profile.languages)
        self.picked = picking.pick(columns, picking.overlay(wanted, fixed), records, catalog)
        self._placeholders: dict[str, Counter[str]] = {}
        if records and not (self.picked.title or self.picked.texts):
            raise FieldError(
                f"{origin}: no field seems to hold text. Name one with --text or fields.text: "
                f"{', '.join(self.columns[:40])}."
            ).among(self.columns)

    def documents(self, records: Iterable[Record]) -> Iterator[Document]:
        picked = self.picked
        url, identifier, language = (
            _getter(path, Counter()) if path else None
            for path in (picked.url, picked.id, picked.language)
        )
        title = self._words(picked.title or "")
        parts = [self._words(path) for path in picked.texts]

        def joined(record: Record) -> str:
            return PARAGRAPH.join(filter(None, [part(record) for part in parts]))

        text = parts[0] if len(parts) == 1 else joined
        for record in records:
            yield Document(
                title(record),
                text(record),
                (url and url(record).partition(PARAGRAPH)[0]) or None,
                (identifier and identifier(record).partition(PARAGRAPH)[0]) or None,
                (language and language(record)) or None,
                record,
            )

    def _words(self, path: str) -> Callable[[Record], str]:
        return _getter(path, self._placeholders.setdefault(path, Counter()))

    def describe(self) -> str:
        return picking.described(self.picked, self.columns)

    def summary(self, documents: Sequence[Document]) -> str:
        """How many documents there are and how they were made, for a note."""
        empty = sum(not (document.title or document.text) for document in documents)
        count = counted(len(documents), "record") + (f", {empty:,} with no text" if empty else "")
        gaps = "".join(
            f" {path} is missing in {found.total():,}, where “{found.most_common(1)[0][0]}” "
            "or the like stands for it."
            for path, found in self._placeholders.items()
            if found
        )
        return f"{count} ({self.describe()}).{gaps}" if documents else f"{count}."


def within(records: Iterable[T], most: int, origin: str) -> list[T]:
    if len(found := list(islice(records, most + 1))) > most:
        raise LimitError(
            f"{origin}: more than {most:,} records. The limit is the setting input.max_records."
        )
    return found


def counted(number: int, noun: str) -> str:
    """As in "1 row" and "2 rows"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _getter(path: str | None, placeholders: Counter[str]) -> Callable[[Record], str]:
    """A field as text. A placeholder is no text, and is counted."""
    if not path:
        return lambda record: ""

    def get(record: Record) -> str:
        value: Any = record.get(path)
        text = value if type(value) is str else as_text(lookup(record, path))
        if not (kept := without_filler(text)) and text.strip():
            placeholders[text.strip()] += 1
        return kept

    return get

"""Records become documents."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from lingo.documents import PARAGRAPH, Collection, Document, as_text, lookup
from lingo.errors import InputError, LanguageError
from lingo.host.manager import Host
from lingo.io import picking
from lingo.io.columns import survey
from lingo.io.parts import Record
from lingo.lang.catalog import Catalog
from lingo.profile import Profile
from lingo.profile.io import Fields

SAMPLE = 500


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
    ) -> None:
        super().__init__(documents, query, notes)
        self.picked = picked
        """The role of each field, in the first file. `text` is a tuple; "" stands for none."""
        self.columns = list(columns)
        """The fields that could be picked, nested ones by dotted path."""
        self.paths = tuple(paths)


class Layout:
    """Which fields some records have, and which of them are what."""

    def __init__(
        self, records: Sequence[Record], fixed: Fields, origin: str, host: Host, profile: Profile
    ) -> None:
        catalog = Catalog(host, profile.languages)

        def is_language(name: str) -> bool:
            try:
                return bool(catalog.code(name))
            except LanguageError:
                return False

        # One record of each shape joins the sample, so that a rare field is not missed.
        shapes = list({tuple(record): record for record in records}.values())
        sample = chain(records[:: len(records) // SAMPLE + 1], shapes[1:SAMPLE], shapes[:1])
        columns = survey({id(record): record for record in sample}.values())
        self.columns = [column.path for column in columns]
        wanted = picking.resolve(profile.fields, self.columns, origin) if records else Fields()
        self.picked = picking.pick(columns, picking.overlay(wanted, fixed), is_language)
        if records and not (self.picked.title or self.picked.texts):
            raise InputError(
                f"{origin}: no field seems to hold text. Name one with --text or fields.text: "
                f"{', '.join(self.columns[:40])}."
            )

    def documents(self, records: Iterable[Record]) -> Iterator[Document]:
        picked = self.picked
        title, url, identifier, language = (
            _getter([name] if name else [])
            for name in (picked.title, picked.url, picked.id, picked.language)
        )
        text = _getter(picked.texts)
        for record in records:
            yield Document(
                title(record),
                text(record),
                url(record).partition(PARAGRAPH)[0] or None,
                identifier(record).partition(PARAGRAPH)[0] or None,
                language(record) or None,
                record,
            )

    def describe(self) -> str:
        picked = self.picked
        roles = {
            "title": picked.title,
            "text": " + ".join(picked.texts),
            "url": picked.url,
            "id": picked.id,
            "language": picked.language,
        }
        return ", ".join(
            f"{role}: {name}"
            for role, name in roles.items()
            if name and (role == "text" or name in self.columns)
        )

    def summary(self, documents: Sequence[Document]) -> str:
        """How many documents there are and how they were made, for a note."""
        empty = sum(not (document.title or document.text) for document in documents)
        count = counted(len(documents), "record") + (f", {empty:,} with no text" if empty else "")
        return f"{count} ({self.describe()})." if documents else f"{count}."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _getter(paths: Sequence[str]) -> Callable[[Record], str]:
    if not paths:
        return lambda record: ""
    if len(paths) > 1:
        return lambda record: as_text([lookup(record, path) for path in paths]).strip()
    path = paths[0]

    def get(record: Record) -> str:
        value: Any = record.get(path)
        return (value if type(value) is str else as_text(lookup(record, path))).strip()

    return get

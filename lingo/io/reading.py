"""Files, folders, pipes and uploads become documents."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, NamedTuple

from lingo.documents import Document
from lingo.errors import InputError, LimitError
from lingo.files import note_records, protect
from lingo.host.manager import Host
from lingo.io.folders import read_folder
from lingo.io.formats import choose_format, records_of
from lingo.io.input import Input
from lingo.io.parts import Record
from lingo.io.picking import SAMPLE
from lingo.io.records import Dataset, Layout, counted
from lingo.profile import Profile, ProfileLike, load_profile
from lingo.profile.io import Fields
from lingo.util.paths import PathLike, user_path

STDIN = "-"


def read(
    *files: PathLike,
    profile: ProfileLike = "default",
    settings: Mapping[str, Any] | None = None,
    plugins: Iterable[object] = (),
    format: str | None = None,
) -> Dataset:
    """The documents in files or folders of any known format; "-" is standard input."""
    return read_files(files, Host(plugins), load_profile(profile, settings), format)


def read_files(
    files: Iterable[PathLike], host: Host, profile: Profile, format: str | None = None
) -> Dataset:
    parts = []
    for file in files:
        with _open(file, host, profile, format, streaming=False) as opened:
            parts.append(_collect(opened, host, profile))
    if not parts:
        raise InputError("Name at least one file to read.")
    return joined(parts, profile.fields)


def joined(parts: Sequence[Dataset], fields: Fields) -> Dataset:
    """The documents of several files, each read under `fields`, as one collection."""
    workbook = next((part for part in parts if part.sheets), parts[0])
    queries = {part.query for part in parts}
    return Dataset(
        chain.from_iterable(parts),
        queries.pop() if len(queries) == 1 else None,
        chain.from_iterable(part.notes for part in parts),
        picked=parts[0].picked,
        columns=dict.fromkeys(chain.from_iterable(part.columns for part in parts)),
        paths=chain.from_iterable(part.paths for part in parts),
        sheets=workbook.sheets,
        sheet=workbook.sheet,
    ).picked_with(fields)


def read_bytes(
    data: bytes, name: str, host: Host, profile: Profile, format: str | None = None
) -> Dataset:
    """The documents in an upload. `name` only hints at the format and appears in messages."""
    file = Input(io.BytesIO(data), name, profile.input)
    dataset = _collect(_start(file, host, format, []), host, profile)
    dataset.sheets, dataset.sheet = file.sheets, file.sheet
    return dataset


def stream(
    files: Iterable[PathLike],
    host: Host,
    profile: Profile,
    format: str | None = None,
    *,
    note: Callable[[str], None] = lambda message: None,
) -> Iterator[Document]:
    """Documents one by one, with each file's fields picked from its first records.

    Tables, JSON Lines, plain lines, mbox and tagged citations take constant memory at any size.
    """
    for file in files:
        with _open(file, host, profile, format, streaming=True) as opened:
            first = list(islice(opened.records, SAMPLE - 1))
            layout = Layout(first, opened.fields, opened.name, host, profile)
            for message in [*opened.notes, f"{layout.describe()}." if first else "0 records."]:
                note(f"{opened.name}: {message}")
            told = len(opened.notes)
            empty = 0
            for document in layout.documents(chain(first, opened.records)):
                empty += not (document.text or document.title)
                yield document
            if empty:
                opened.notes.append(f"{counted(empty, 'record')} with no text.")
            for message in opened.notes[told:]:
                note(f"{opened.name}: {message}")


class _Opened(NamedTuple):
    name: str
    records: Iterator[Record]
    fields: Fields
    query: str | None
    notes: list[str]
    paths: list[Path]


@contextmanager
def _open(
    file: PathLike, host: Host, profile: Profile, format: str | None, *, streaming: bool
) -> Iterator[_Opened]:
    def start(source: IO[bytes], name: str, paths: list[Path]) -> _Opened:
        return _start(Input(source, name, profile.input, streaming=streaming), host, format, paths)

    if not isinstance(file, str | os.PathLike):
        raise InputError(f"Expected the path of a file, not {type(file).__name__}.")
    path = user_path(file)
    protect(file)
    try:
        if file == STDIN:
            yield start(sys.stdin.buffer, "standard input", [])
        elif path.is_dir():
            notes: list[str] = []
            paths: list[Path] = []
            pages = read_folder(path, host, profile.input, notes, paths)
            yield _Opened(str(file), pages, Fields(id="file"), None, notes, paths)
        else:
            with path.open("rb") as source:
                yield start(source, str(file), [path.absolute()])
    except OSError as error:
        raise InputError(f"{error.filename or file}: {error.strerror or error}.") from error


def _start(file: Input, host: Host, format: str | None, paths: list[Path]) -> _Opened:
    format = format or choose_format(file, host)
    reader = host.part("readers", format).value
    records = records_of(file, format, reader)
    first = list(islice(records, 1))  # by now the reader has set the fields and the query
    fields = file.fields or reader.fields
    return _Opened(file.name, chain(first, records), fields, file.query, file.notes, paths)


def _collect(opened: _Opened, host: Host, profile: Profile) -> Dataset:
    most = profile.input.max_records
    records = list(islice(opened.records, most + 1))
    if len(records) > most:
        raise LimitError(
            f"{opened.name}: more than {most:,} records. "
            "The limit is the setting input.max_records."
        )
    layout = Layout(records, opened.fields, opened.name, host, profile)
    documents = list(layout.documents(records))
    note_records(opened.paths, (document.fields for document in documents))
    return Dataset(
        documents,
        opened.query,
        (f"{opened.name}: {note}" for note in [*opened.notes, layout.summary(documents)]),
        picked=layout.picked,
        columns=layout.columns,
        paths=opened.paths,
    )

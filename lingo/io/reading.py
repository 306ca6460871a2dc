"""Files, folders, pipes and uploads become documents."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeVar

from lingo.documents import Document
from lingo.errors import InputError, LingoError, UnreadableError
from lingo.files import note_records, protect
from lingo.host.manager import Host
from lingo.io import passages, zips
from lingo.io.folders import Folder
from lingo.io.formats import choose_format, records_of, sparing_others
from lingo.io.input import Input, suffix_of
from lingo.io.parts import Record
from lingo.io.picking import SAMPLE
from lingo.io.records import Dataset, Layout, counted, within
from lingo.profile import Profile, ProfileLike, load_profile
from lingo.profile.io import Fields
from lingo.util.collector import collector_paused
from lingo.util.paths import PathLike, user_path

STDIN = "-"

T = TypeVar("T")
R = TypeVar("R")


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
    def read_one(file: PathLike) -> Dataset:
        with _open(file, host, profile, format, streaming=False) as opened:
            return _collect(opened, host, profile)

    return joined(files, read_one, profile.fields)


def joined(files: Iterable[T], read: Callable[[T], Dataset], fields: Fields) -> Dataset:
    """The documents of several files as one collection."""
    unread: list[str] = []
    parts = list(_each(files, lambda file: [read(file)], unread.append))
    workbook = next((part for part in parts if part.sheets), parts[0])
    queries = {part.query for part in parts}
    return Dataset(
        chain.from_iterable(parts),
        queries.pop() if len(queries) == 1 else None,
        chain(unread, *(part.notes for part in parts)),
        picked=parts[0].picked,
        columns=dict.fromkeys(chain.from_iterable(part.columns for part in parts)),
        paths=chain.from_iterable(part.paths for part in parts),
        sheets=workbook.sheets,
        sheet=workbook.sheet,
        whole_files=all(part.whole_files for part in parts),
        split=parts[0].split,
    ).picked_with(fields)


def _each(
    files: Iterable[T], read: Callable[[T], Iterable[R]], note: Callable[[str], None]
) -> Iterator[R]:
    """What the named files give. As in a folder, a scan costs no others."""
    files = list(files)
    unread: list[LingoError] = []
    for file in files:
        with sparing_others(unread.append, UnreadableError):
            yield from read(file)
    if len(unread) == len(files):
        raise unread[0] if unread else InputError("Name at least one file to read.")
    for error in unread:
        note(f"Not read: {error}")


def read_bytes(
    data: bytes, name: str, host: Host, profile: Profile, format: str | None = None
) -> Dataset:
    """The documents in an upload. `name` only hints at the format and appears in messages."""
    file = Input(io.BytesIO(data), name, profile.input)
    return _collect(_start(file, host, format, []), host, profile)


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

    def read_one(file: PathLike) -> Iterator[Document]:
        with _open(file, host, profile, format, streaming=True) as opened:
            source = opened.source
            first = list(islice(opened.records, SAMPLE - 1))
            layout = Layout(first, source.fields or Fields(), source.name, host, profile)
            for message in [*source.notes, f"{layout.describe()}." if first else "0 records."]:
                note(f"{source.name}: {message}")
            told = len(source.notes)
            empty = 0
            for document in _documents(layout, chain(first, opened.records), profile):
                empty += not (document.text or document.title)
                yield document
            blank = [f"{counted(empty, 'record')} with no text."] if empty else []
            for message in [*opened.notes()[told:], *blank]:
                note(f"{source.name}: {message}")

    return _each(files, read_one, note)


class _Opened(NamedTuple):
    source: Input | Folder
    records: Iterator[Record]
    paths: list[Path]
    whole_file: bool = False

    def notes(self) -> list[str]:
        """Complete once the records are read."""
        counts = self.source.passed_over.items()
        passed = [f"passed over {counted(count, 'message')} {why}." for why, count in counts]
        return [*self.source.notes, *passed]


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
            folder = Folder(str(file), host, profile.input)
            yield _Opened(folder, folder.on_disk(path), folder.paths)
        else:
            with path.open("rb") as source:
                yield start(source, str(file), [path.absolute()])
    except OSError as error:
        raise InputError(f"{error.filename or file}: {error.strerror or error}.") from error


def _start(file: Input, host: Host, format: str | None, paths: list[Path]) -> _Opened:
    if not (format := format or choose_format(file, host)):
        if only := _only_file(file):
            return _start(only, host, choose_format(only, host) or "lines", paths)
        folder = Folder(file.name, host, file.settings)
        return _Opened(folder, folder.in_zip(file), paths)
    reader = host.part("readers", format).value
    records = records_of(file, format, reader)
    with collector_paused():
        first = list(islice(records, 1))  # by now the reader has set the fields and the query
    file.fields = file.fields or reader.fields
    return _Opened(file, chain(first, records), paths, reader.whole_file)


def _only_file(file: Input) -> Input | None:
    """A zip of one file is that file, packed."""
    with file.unzipping():
        archive = file.archive()
        match list(zips.shown_files(archive, file.name).items()):
            case [(name, member)] if suffix_of(name) != ".zip":
                return Input(archive.open(member), f"{file.name}/{name}", file.settings)
    return None


def _documents(layout: Layout, records: Iterable[Record], profile: Profile) -> Iterator[Document]:
    documents, unit = layout.documents(records), profile.input.split
    return passages.cut(documents, unit, layout.picked) if unit in passages.SEAMS else documents


def _collect(opened: _Opened, host: Host, profile: Profile) -> Dataset:
    source, most = opened.source, profile.input.max_records
    # Each file leaves some cycles behind, so not for a whole folder.
    with collector_paused() if isinstance(source, Input) else nullcontext():
        records = within(opened.records, most, source.name)
        layout = Layout(records, source.fields or Fields(), source.name, host, profile)
        documents = within(_documents(layout, records, profile), most, source.name)
    note_records(opened.paths, (document.fields for document in documents))
    dataset = Dataset(
        documents,
        source.query,
        (f"{source.name}: {note}" for note in [*opened.notes(), layout.summary(documents)]),
        picked=layout.picked,
        columns=layout.columns,
        paths=opened.paths,
        whole_files=source.whole_files if isinstance(source, Folder) else opened.whole_file,
        split=profile.input.split,
    )
    if isinstance(source, Input):
        dataset.sheets, dataset.sheet = source.sheets, source.sheet
    return dataset

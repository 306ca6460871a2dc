"""A folder or a zip of documents and conversations."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import IO, Any

from lingo.errors import InputError, LimitError, LingoError, MissingExtraError, UnreadableError
from lingo.files import protect
from lingo.host.manager import Host
from lingo.io import disk, zips
from lingo.io.formats import is_recognized, ranked_readers, records_of, sparing_others
from lingo.io.input import Input, check_size, suffix_of
from lingo.io.parts import Reader, Record
from lingo.io.records import counted, within
from lingo.profile.io import Fields, InputSettings

MOST_NOTES = 20
MOST_NAMED = 5
ABOUT_DATA = re.compile(r"(?i)(?:.*/)?(?:read_?me|licen[cs]e|copying)[^/]*")

Files = Mapping[str, Callable[[], IO[bytes]]]
"""How to open each file, by its path."""


class Folder:
    """Its records come with their `file`; what it says of itself is complete after the last."""

    query = None

    def __init__(self, name: str, host: Host, settings: InputSettings) -> None:
        self.name, self._settings = name, settings
        self.notes: list[str] = []
        self.passed_over: Counter[str] = Counter()
        self.paths: list[Path] = []
        self.whole_files = True
        """Whether each record is a file."""
        self._readers = ranked_readers(host)
        self._by_suffix: dict[str, list[str]] = {}
        for format, reader in self._readers.items():
            for suffix in reader.suffixes if reader.whole_file or reader.in_folders else ():
                self._by_suffix.setdefault(suffix, []).append(format)
        self._unread: dict[str, list[str]] = {}
        self._remarks: dict[str, list[str]] = {}
        self._skipped: list[str] = []
        self._read: list[str] = []
        self._size = self._count = 0

    @property
    def fields(self) -> Fields:
        return Fields(id="file" if self.whole_files else None)

    def on_disk(self, root: Path) -> Iterator[Record]:
        """Only the text counts towards the limit, as most of a real document is pictures."""

        def opened(path: Path) -> IO[bytes]:
            protect(path)
            self.paths.append(path.absolute())
            return path.open("rb")

        paths = {path.relative_to(root).as_posix(): path for path in disk.files_in(root)}
        files = {name: partial(opened, path) for name, path in paths.items() if path.is_file()}
        beside = self._sharing(files)
        for name, path in paths.items():
            suffix = suffix_of(name) if name in files else ""
            if suffix not in self._by_suffix and name in files and disk.is_message(path):
                if disk.is_trashed(path):
                    self.passed_over["marked as deleted"] += 1
                    continue
                suffix = ".eml"
            records = self._records(name, suffix, files, beside, is_packed=False)
            for record in self._whole(name, records):
                self._grow(sum(len(value) for value in record.values() if type(value) is str))
                yield record
        self._finish("name the files themselves")

    def in_zip(self, file: Input) -> Iterator[Record]:
        yield from self._unpacked(file, "", 1)
        self._finish("unpack them")

    def _unpacked(self, file: Input, prefix: str, depth: int) -> Iterator[Record]:
        if depth > zips.MAX_DEPTH:
            raise LimitError(f"{self.name}: zips nested more than {zips.MAX_DEPTH} deep.")
        with file.unzipping():
            archive = file.archive()
            self._grow(file.size)
            self._count += len(archive.infolist())
            zips.check_count(self._count, self.name)
            members = zips.shown_files(archive, file.name)
            files = {prefix + name: partial(archive.open, at) for name, at in members.items()}
            beside = self._sharing(files)
            for name in files:
                if (suffix := suffix_of(name)) == ".zip":
                    inner = self._input(name, files[name]())
                    records = self._unpacked(inner, f"{name}/", depth + 1)
                else:
                    records = self._records(name, suffix, files, beside, is_packed=True)
                yield from self._whole(name, records)

    def _whole(self, name: str, records: Iterator[Record]) -> list[Record]:
        """All the records of a file, or none and a note."""

        def tell(error: LingoError) -> None:
            problem = str(error).removeprefix(self._path(name)).lstrip(":, ")
            self._unread.setdefault(f"not read: {problem}", []).append(name)

        with sparing_others(tell, InputError, MissingExtraError):
            return within(records, self._settings.max_records, self.name)
        return []

    def _records(
        self, name: str, suffix: str, files: Files, beside: Callable[..., Any], *, is_packed: bool
    ) -> Iterator[Record]:
        if suffix not in self._by_suffix:
            self._skipped.append(name)
            return
        with files[name]() as source:
            file = self._input(name, source)
            file.beside = lambda path, read: beside(posixpath.normpath(f"{name}/../{path}"), read)
            if not (format := self._format(file, self._by_suffix[suffix])):
                self._skipped.append(name)
                return
            reader = self._readers[format]
            try:
                for record in records_of(file, format, reader):
                    yield {**record, "file": name}
            finally:
                self._grow(file.size if is_packed else 0)  # a document can be a zip itself
        self._read.append(name)
        self.whole_files &= reader.whole_file
        self.passed_over += file.passed_over
        for note in file.notes:
            self._remarks.setdefault(note, []).append(name)

    def _format(self, file: Input, formats: list[str]) -> str | None:
        whole = next((format for format in formats if self._readers[format].whole_file), None)
        others: dict[str, Reader] = {f: r for f in formats if (r := self._readers[f]).in_folders}
        try:
            return next((f for f in others if is_recognized(file, f, others[f], True)), whole)
        except InputError:
            if whole:
                raise
            return None  # it is not even text, and so of another kind

    def _input(self, name: str, source: IO[bytes]) -> Input:
        return Input(source, self._path(name), self._settings, streaming=True)

    def _path(self, name: str) -> str:
        return f"{self.name.rstrip('/')}/{name}"

    def _sharing(self, files: Files) -> Callable[..., Any]:
        """Reads a file that many others refer to, once."""

        @cache
        def beside(name: str, read: Callable[[Input], Any]) -> Any:
            if name not in files:
                return None
            with files[name]() as source:
                return read(self._input(name, source))

        return beside

    def _grow(self, size: int) -> None:
        self._size += size
        check_size(self._size, self.name, self._settings)

    def _finish(self, advice: str) -> None:
        notes = [f"{_some(names)}: {n}" for n, names in (self._unread | self._remarks).items()]
        self.notes += notes[:MOST_NOTES]
        known = {suffix for reader in self._readers.values() for suffix in reader.suffixes}
        tables = [name for name in self._skipped if suffix_of(name) in known]
        # A README beside a table is not what the user came to cluster.
        read = [name for name in self._read if not (tables and ABOUT_DATA.fullmatch(name))]
        if not (read or self.passed_over):
            if self._unread:
                raise UnreadableError(f"{self.name}: {' '.join(self.notes)}")
            named = f" ({_some(tables)})" if tables else ""
            raise InputError(
                f"{self.name}: holds no document or chat of a kind that Lingo reads. "
                f"To read files of records{named}, {advice}."
            )
        if rest := notes[MOST_NOTES:]:
            self.notes.append(f"{counted(len(rest), 'further note')} on single files not shown.")
        if self._skipped:
            suffixes = Counter(suffix_of(name) or "no suffix" for name in self._skipped)
            kinds = ", ".join(suffix for suffix, _ in suffixes.most_common(8))
            count = counted(len(self._skipped), "file")
            self.notes.append(f"passed over {count} of other kinds ({kinds}).")


def _some(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMED:,} more" if names[MOST_NAMED:] else ""
    return ", ".join(names[:MOST_NAMED]) + more

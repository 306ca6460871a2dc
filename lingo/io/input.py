"""One file as a reader sees it: unpacked, decoded and within limits."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import chain
from pathlib import PurePath
from typing import IO, Any, AnyStr, TypeVar
from zipfile import ZipFile

from lingo.breakdown.dates import read_dates
from lingo.errors import InputError, LimitError, UnreadableError
from lingo.io import zips
from lingo.profile.io import Fields, InputSettings
from lingo.util.decoding import decode_blocks, likeliest_text

MEGABYTE = 1 << 20
BLOCK = MEGABYTE
LOOKAHEAD = 16  # the blocks of a stream that are held back to tell its code page
GZIP = b"\x1f\x8b"
ZIP = (b"PK\x03\x04", b"PK\x05\x06")  # the second is empty
CONTAINERS = (*ZIP, b"\xd0\xcf\x11\xe0")  # zip and OLE, which workbooks are kept in
BINARY = (*CONTAINERS, b"%PDF-", b"PAR1\x15")
GUESSED = "guessed at text that declares no encoding or does not fit it; input.encoding sets it."

T = TypeVar("T")


def suffix_of(name: str) -> str:
    return PurePath(name.lower().removesuffix(".gz")).suffix


def check_size(size: int, name: str, settings: InputSettings) -> None:
    if size > settings.max_megabytes * MEGABYTE:
        raise LimitError(
            f"{name}: more than {settings.max_megabytes:,} MB once unpacked. "
            "The limit is the setting input.max_megabytes."
        )


class Input:
    """Call one of `lines`, `text`, `byte_lines` and `data`, once; the rest at will.

    A reader may set `query` and `fields` and add to `notes` until it yields its first record.
    """

    HEAD_SIZE = 1 << 16
    MAX_NESTING = 100
    ZIP_DAMAGE = zips.DAMAGE

    def __init__(
        self, stream: IO[bytes], name: str, settings: InputSettings, *, streaming: bool = False
    ) -> None:
        self.name = name
        self.suffix = suffix_of(name)
        self.settings = settings
        self.query: str | None = None
        self.fields: Fields | None = None
        self.notes: list[str] = []
        self.passed_over: Counter[str] = Counter()
        """The messages that gave no record, by the words that say why."""
        self.beside: Callable[[str, Callable[[Input], Any]], Any] = lambda path, read: None
        """What `read` makes of another file of the same folder or zip, if there is one."""
        self.sheets: list[str] = []
        """The names of a workbook's sheets, and `sheet` the one that was read."""
        self.sheet: str | None = None
        blocks = self._unpacked(stream)
        # A file that is read whole is measured before any work is spent on it.
        measured = [] if streaming else list(self.limited(blocks))
        self.size = sum(map(len, measured))
        self._blocks = chain(iter(measured), blocks)
        self._first = next(self._blocks, b"")
        self._ahead = LOOKAHEAD if streaming else None
        self._peeked: list[bytes] = []
        self._peeking = False
        self.is_readable = True
        self.magic = self._first[: self.HEAD_SIZE]
        self.is_container = self.magic.startswith(CONTAINERS)

    @cached_property
    def head(self) -> str:
        """The beginning of the text, without leading space; empty for a known binary format."""
        if self.magic.startswith(BINARY):
            return ""
        self._peeking = True
        first = next(self._decoded)
        self._peeking = False
        self._decoded = chain([first], self._decoded)
        return first.lstrip()[: self.HEAD_SIZE]

    @cached_property
    def members(self) -> list[str]:
        """The paths in a zip; none if the file is no zip, or a damaged one."""
        try:
            return self._zip.namelist() if self.magic.startswith(ZIP) else []
        except LimitError:
            raise
        except zips.DAMAGE:
            return []

    def archive(self) -> ZipFile:
        """The file as a zip, if it is within the limit once unpacked."""
        self.size = sum(member.file_size for member in self._zip.infolist())
        self.check_size(self.size)
        return self._zip

    @contextmanager
    def unzipping(self) -> Iterator[None]:
        """Names the zip whose data turns out to be broken."""
        try:
            yield
        except InputError:
            raise
        except zips.DAMAGE as error:
            raise self.error(f"a zip that is damaged or locked ({error}).") from error

    def data(self) -> bytes:
        return b"".join(self.limited(self._once(self._bytes())))

    def text(self) -> str:
        return "".join(self.limited(self._once(self._pieces())))

    def lines(self) -> Iterator[str]:
        """Each line with its "\\n", in constant memory."""
        return chain.from_iterable(self._once(self._batches_of_lines()))

    def byte_lines(self) -> Iterator[bytes]:
        """Each line as it is stored, for a format whose records declare their own encodings."""
        blocks = self._once(self._bytes())
        return chain.from_iterable(block.splitlines(keepends=True) for block in blocks)

    def decode(self, data: bytes, declared: str | None = None) -> str:
        """A piece of such a file as text. A missing or false `declared` gives way to a guess."""
        for encoding in filter(None, (declared, "utf-8", self.settings.encoding)):
            with suppress(LookupError, ValueError):
                return data.decode(encoding)
        if GUESSED not in self.notes:
            self.notes.append(GUESSED)
        return likeliest_text(data)

    def error(self, problem: str, line: int | None = None) -> InputError:
        """The error to raise for a broken file."""
        return InputError(f"{self.name}{f', line {line}' if line else ''}: {problem}")

    def unreadable(self, problem: str) -> InputError:
        """The error for a document that should not cost the rest of its folder."""
        return UnreadableError(f"{self.name}: {problem}")

    def iso_days(self, days: Iterable[str]) -> dict[str, str]:
        """Days such as "13/03/24" in ISO form, if together they show their order."""
        try:
            found = read_dates(Counter(days), order=None, expected=True)
        except InputError:  # a breakdown will ask for the order, should one need it
            return {}
        return {text: when.day.isoformat() for text, when in found.items()}

    def too_deep(self, line: int | None = None) -> LimitError:
        problem = f"nested more than {self.MAX_NESTING} levels deep."
        return LimitError(str(self.error(problem, line)))

    def check_size(self, size: int) -> None:
        check_size(size, self.name, self.settings)

    def limited(self, blocks: Iterable[AnyStr]) -> Iterator[AnyStr]:
        """The blocks, until they add up to more than a file may hold."""
        size = 0
        for block in blocks:
            self.check_size(size := size + len(block))
            yield block

    def _once(self, content: T) -> T:
        """A second reading would find the file used up, and so lose its records unseen."""
        if not self.is_readable:
            raise RuntimeError("only `read` may take a file's content, and only once")
        self.is_readable = False
        return content

    def _bytes(self) -> Iterator[bytes]:
        """Every block, also those that `head` took to tell the encoding."""
        yield from (self._first, *self._peeked)
        for block in self._blocks:
            if self._peeking:
                self._peeked.append(block)
            yield block

    @cached_property
    def _zip(self) -> ZipFile:
        """Its index is at its end, so all is taken now, and kept for `data`."""
        self._first, self._peeked = b"".join(self.limited(self._bytes())), []
        return zips.open_zip(self._first, self.name)

    def _pieces(self) -> Iterator[str]:
        _ = self.head  # now, since later it would take a piece from the middle, or find none
        return self._decoded

    @cached_property
    def _decoded(self) -> Iterator[str]:
        return decode_blocks(
            self._bytes(),
            self.name,
            self.settings.encoding,
            lambda reading: self.notes.append(f"read as {reading}; input.encoding sets another."),
            ahead=self._ahead,
            remedy="Name its encoding with --set input.encoding=NAME, or save it as UTF-8.",
        )

    def _batches_of_lines(self) -> Iterator[list[str]]:
        unfinished: list[str] = []
        for piece in self._pieces():
            whole, newline, rest = piece.rpartition("\n")
            if newline:
                yield io.StringIO("".join([*unfinished, whole, newline])).readlines()
                unfinished.clear()
            unfinished.append(rest)
            self.check_size(sum(map(len, unfinished)))
        if last := "".join(unfinished):
            yield [last]

    def _unpacked(self, stream: IO[bytes]) -> Iterator[bytes]:
        magic = stream.read(len(GZIP))
        if magic != GZIP:
            yield from _blocks(stream, magic)
            return
        import gzip
        import zlib

        try:
            yield from _blocks(gzip.GzipFile(fileobj=_Rejoined(magic, stream)), b"")
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise self.error("the gzip data is damaged or cut short.") from error


def _blocks(stream: IO[bytes] | io.BufferedIOBase, start: bytes) -> Iterator[bytes]:
    while block := start + stream.read(BLOCK):
        yield block + stream.readline(BLOCK)  # so that no character is cut in two
        start = b""


class _Rejoined(io.BytesIO):
    """A stream with the bytes already taken from it put back, as a pipe cannot seek."""

    def __init__(self, taken: bytes, rest: IO[bytes]) -> None:
        super().__init__(taken)
        self._rest = rest

    def read(self, size: int | None = -1) -> bytes:
        return super().read(size) or self._rest.read(-1 if size is None else size)

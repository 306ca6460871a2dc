"""What a plugin provides to add a file format, a search service or an output format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, BinaryIO, NamedTuple

from lingo.io.input import Input
from lingo.profile.io import Fields

if TYPE_CHECKING:  # only a search pays for importing the HTTP client
    from lingo.io.service import Service

__all__ = ["Fields", "Input", "Page", "Reader", "Record", "Source", "Writer"]

Record = Mapping[str, Any]


@dataclass(frozen=True)
class Reader:
    """A file format."""

    read: Callable[[Input], Iterable[Record]]
    """Yields the records. A reader that goes through `Input.lines` streams."""
    suffixes: tuple[str, ...] = ()
    recognizes: Callable[[Input], object] | None = None
    """Whether a file looks like this format, judging by its `head` or `magic`."""
    fields: Fields = field(default_factory=Fields)
    """The fields that the format fixes; the rest are picked from the records."""
    whole_file: bool = False
    """Whether a file is one document. In a folder or a zip, the suffix picks such a reader."""
    in_folders: bool = False
    """Whether it reads there too, though a file has many records, what it `recognizes`."""

    def __post_init__(self) -> None:
        _tidy_suffixes(self)


class Page(NamedTuple):
    """One reply of a search service."""

    records: Sequence[Record]
    total: int | None = None
    problems: Sequence[str] = ()
    """Why the reply may be incomplete."""
    key: str | tuple[str, ...] | None = None
    """The field or fields that tell records apart, if not the source's `fields.id`."""


@dataclass(frozen=True)
class Source:
    """A search service."""

    search: "Callable[[Service, str, int], Iterable[Page]]"
    """Yields pages for a query and a limit. It is not resumed once the limit is reached."""
    url: str | None = None
    fields: Fields = field(default_factory=Fields)
    """The fields that the service fixes. Records with an `id` already seen are dropped."""
    notice: str | None = None
    """What the service wants its users to be told."""


@dataclass(frozen=True)
class Writer:
    """An output format."""

    write: Callable[[Any, BinaryIO], object]
    """Gets a `lingo.Result`."""
    suffixes: tuple[str, ...] = ()
    media_type: str = "text/plain; charset=utf-8"
    binary: bool = False
    """Whether the output is unfit for a terminal. Any other output is UTF-8."""
    file_prefix: bytes = b""
    """Bytes that begin a file but not a pipe, such as a byte-order mark."""
    assigned: Callable[[Iterable[Any], bool, BinaryIO], object] | None = None
    """For `lingo assign`: writes pairs of a document and its assignment as they come. It is told
    whether there are themes."""
    phrases: Callable[[Any, int, bool, BinaryIO], object] | None = None
    """For `lingo phrases`: gets an analysis, a count, and whether to list each document's."""

    def __post_init__(self) -> None:
        _tidy_suffixes(self)


def _tidy_suffixes(format: Reader | Writer) -> None:
    """`(".srt")`, which lacks its comma, and "SRT" would otherwise match the wrong files."""
    given = [format.suffixes] if isinstance(format.suffixes, str) else format.suffixes
    tidy = tuple(suffix and f".{suffix.lower().lstrip('.')}" for suffix in given)
    object.__setattr__(format, "suffixes", tidy)

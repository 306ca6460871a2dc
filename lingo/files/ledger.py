"""Knows every file that this process has read, so that none of them is written over.

Documents can be sliced, copied or reduced to strings on their way to a result, so it is the
process that remembers, and not they.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import Literal

from lingo.util.paths import PathLike, user_path

Use = Literal["input", "topics", "result"]
Stamp = tuple[int, int, int, int]

STDIN = 0
FEWEST_SWEPT = 1000


@dataclass
class _Ledger:
    read: dict[str | Stamp, Use | None] = field(default_factory=dict)
    """By real path, which outlasts an edit, and by stamp, which finds links and new names.
    None marks a file that was only written."""
    results: dict[Stamp, set[int]] = field(default_factory=dict)
    """The results written here, each with the fingerprints of the records read back from it."""
    room: int = FEWEST_SWEPT
    lock: Lock = field(default_factory=Lock)

    def note(self, path: str | None, stamp: Stamp, kind: Use | None) -> None:
        with self.lock:
            if len(self.read) >= self.room:
                self._forget_what_is_gone()
            for key in filter(None, [path, stamp]):
                self.read[key] = kind or self.read.get(key)

    def _forget_what_is_gone(self) -> None:
        """Only once the ledger has doubled, so that the time stays linear."""
        there: set[str | int | Stamp] = set()
        files: list[str | int] = [key for key in self.read if isinstance(key, str)]
        for file in [STDIN, *files]:
            with suppress(OSError):
                there |= {file, _stamp(os.stat(file))}  # noqa: PTH116
        self.read = {key: kind for key, kind in self.read.items() if key in there}
        self.results = {key: back for key, back in self.results.copy().items() if key in there}
        self.room = max(2 * len(self.read), FEWEST_SWEPT)


_ledger = _Ledger()


def protect(file: PathLike, kind: Use = "input") -> None:
    """Note that `file` is read. The string "-" is standard input."""
    with suppress(OSError, ValueError):  # whoever opens it will say what is wrong
        if file == "-":
            _ledger.note(None, _stamp(os.fstat(STDIN)), kind)
        else:
            path = user_path(file)
            _ledger.note(os.path.realpath(path), _stamp(path.stat()), kind)


def protect_sources(documents: object) -> None:
    """Protect the files that `documents` name, since another process may have read them."""
    for path in getattr(documents, "paths", ()):
        protect(path)


def note_records(paths: Iterable[Path], records: Iterable[object]) -> None:
    """Note what was read from `paths`, where one is a result that this process wrote."""
    for path in paths if _ledger.results else ():
        with suppress(OSError, KeyError):
            _ledger.results[_stamp(path.stat())].update(map(_fingerprint, records))


def note_result(path: Path) -> None:
    _ledger.note(str(path), stamp := _stamp(path.stat()), None)
    _ledger.results[stamp] = set()


def may_replace(target: Path, kind: Use, records: Iterable[object] = ()) -> bool:
    """Whether an existing file may give way to topics, or to a result made of `records`.

    Topics replace topics. A result replaces one that was written here, unless it was made from it.
    """
    stamp = _stamp(target.stat())
    read_as = _ledger.read.get(stamp) or _ledger.read.get(os.path.realpath(target))
    if read_as in (None, kind):
        return True
    read_back = _ledger.results.get(stamp) if kind == "result" else None
    return read_back is not None and read_back.isdisjoint(map(_fingerprint, records))


@contextmanager
def separate_run() -> Iterator[None]:
    """A block that knows only its own files, as a command does when a program calls it."""
    global _ledger
    outer, _ledger = _ledger, _Ledger()
    try:
        yield
    finally:
        _ledger = outer


def _stamp(found: os.stat_result) -> Stamp:
    """Size and time tell a file from a deleted one whose inode it was given."""
    return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns


def _fingerprint(record: object) -> int:
    return hash(repr(record))

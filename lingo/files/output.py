"""Files that are written whole or not at all, and never over an input."""

import os
import stat
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from lingo.errors import OutputError
from lingo.files.ledger import Use, may_replace, note_result
from lingo.util.paths import PathLike, user_path


def check_target(path: PathLike, kind: Use = "result", records: Collection[object] = ()) -> Path:
    """The file that `path` leads to, if topics, or a result made of `records`, may go there."""
    given = user_path(path)
    with _reporting(path):
        if given.exists() and not given.is_file():
            if given.is_dir():
                raise OutputError(f"{path} is a folder; name a file.")
            return given
        target = Path(os.path.realpath(given))
        if not target.parent.is_dir():
            raise OutputError(f"Cannot write {path}: its folder does not exist.")
        if target.exists():
            if not may_replace(target, kind, records):
                raise OutputError(f"{path} is an input; write to another file.")
            if not os.access(target, os.W_OK):
                raise OutputError(f"Cannot write {path}: it is read-only.")
    return target


@contextmanager
def output_file(
    path: PathLike, kind: Use = "result", records: Collection[object] = ()
) -> Iterator[BinaryIO]:
    """A stream whose content replaces `path` once the block ends without an error."""
    target = check_target(path, kind, records)
    with _reporting(path):
        if target.exists() and not target.is_file():  # a device or a pipe
            with target.open("wb") as stream:
                yield stream
            return
        draft = target.with_name(f".lingo-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as stream:
                if target.exists():
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            check_target(path, kind, records)  # a stream opens its inputs as it goes
            draft.replace(target)
            if kind == "result":
                note_result(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _reporting(path: PathLike) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror or error}.") from error

"""Files that are written whole or not at all, and never over an input."""

import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from lingo.errors import OutputError

PathLike = str | os.PathLike[str]
STDIN_DESCRIPTOR = 0


def check_target(path: PathLike, inputs: Iterable[PathLike] = ()) -> Path:
    """The file that `path` leads to, if it may be written. "-" in `inputs` is standard input."""
    given = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own fails on "~name")
    with _reporting(path):
        if given.exists() and not given.is_file():
            if given.is_dir():
                raise OutputError(f"{path} is a folder; name a file.")
            return given
        target = Path(os.path.realpath(given))
        if not target.parent.is_dir():
            raise OutputError(f"Cannot write {path}: its folder does not exist.")
        if target.exists():
            if any(_is_same(target.stat(), source) for source in inputs):
                raise OutputError(f"{path} is an input; write to another file.")
            if not os.access(target, os.W_OK):
                raise OutputError(f"Cannot write {path}: it is read-only.")
    return target


@contextmanager
def output_file(path: PathLike, inputs: Iterable[PathLike] = ()) -> Iterator[BinaryIO]:
    """A stream whose content replaces `path` once the block ends without an error."""
    target = check_target(path, inputs)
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
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _is_same(target: os.stat_result, source: PathLike) -> bool:
    with suppress(OSError):
        found = os.fstat(STDIN_DESCRIPTOR) if source == "-" else Path(source).stat()
        return os.path.samestat(target, found)
    return False


@contextmanager
def _reporting(path: PathLike) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror or error}.") from error

"""Opening a zip in memory, within limits. Nothing is ever written to disk."""

import io
import stat
import zlib
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from lingo.errors import InputError, LimitError
from lingo.io.disk import HIDDEN

MAX_FILES = 200_000
MAX_DEPTH = 3
DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
LOCKED, UTF8_NAME = 0x1, 0x800


def open_zip(data: bytes, name: str) -> ZipFile:
    check_count(data.count(b"PK\x01\x02"), name)  # the entries' marks, before they are parsed
    archive = ZipFile(io.BytesIO(data))
    for member in archive.infolist():
        if member.flag_bits & LOCKED:
            raise BadZipFile("it needs a password")
        # Python unpacks the others with no bound, whatever size they declare.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("it is packed by another method than Deflate")
    return archive


def check_count(count: int, name: str) -> None:
    if count > MAX_FILES:
        raise LimitError(f"{name}: more than {MAX_FILES:,} files in a zip. Unpack it first.")


def shown_files(archive: ZipFile, name: str) -> dict[str, ZipInfo]:
    """By path, in order, without folders, links, hidden files and what macOS adds."""
    found = {}
    for member in archive.infolist():
        path = PurePosixPath(_spelt(member).replace("\\", "/").lstrip("/"))
        if ".." in path.parts:
            raise InputError(f"{name}: the path {str(path)!r:.80} leads out of the zip.")
        is_hidden = any(part.startswith(HIDDEN) or part == "__MACOSX" for part in path.parts)
        is_folder = member.filename.endswith(("/", "\\"))
        if not (is_hidden or is_folder or stat.S_ISLNK(member.external_attr >> 16)):
            found[path] = member
    in_order = sorted(found, key=lambda path: (path.parent.parts, path.name))  # as on disk
    return {str(path): found[path] for path in in_order}


def _spelt(member: ZipInfo) -> str:
    """macOS and Slack write names in UTF-8 and do not say so."""
    if member.filename.isascii() or member.flag_bits & UTF8_NAME:
        return member.filename
    from ftfy import fix_encoding

    return fix_encoding(member.filename)

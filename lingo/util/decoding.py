"""Bytes to text."""

import codecs
import io
from collections.abc import Callable, Iterable, Iterator

from lingo.errors import InputError


def decode(data: bytes, origin: str) -> str:
    return "".join(decode_blocks([data], origin))


def decode_blocks(
    blocks: Iterable[bytes],
    origin: str,
    encoding: str | None = None,
    report: Callable[[str], None] = lambda encoding: None,
) -> Iterator[str]:
    """Text with "\\n" line ends and no byte-order mark. `report` hears a detected encoding."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = _decoder(encoding) if encoding else None
    line = 1
    try:
        for block in blocks:
            # Plain ASCII says nothing about the blocks to come, so the choice waits for them.
            if decoder is None and (not block.isascii() or b"\0" in block):
                report(encoding := _detect(block, origin))
                decoder = _decoder(encoding)
            text = newlines.decode(decoder.decode(block) if decoder else block.decode())
            yield text.removeprefix("\ufeff")
            line += text.count("\n")
        yield newlines.decode(decoder.decode(b"", final=True) if decoder else "", final=True)
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            line += error.object.count(b"\n", 0, error.start)
        raise InputError(
            f"{origin}, line {line}: not valid {encoding}. Save the file as UTF-8."
        ) from error


def _detect(data: bytes, origin: str) -> str:
    if b"\0" not in data:
        # UTF-8 with a stray byte must fail at that byte, not pass as another encoding.
        text = data.decode(errors="ignore")
        if len(data) - len(text.encode()) <= (len(text.encode()) - len(text)) / 2:
            return "utf-8"
        # A few accents would drown among the lines that have none.
        first, *rest = data.splitlines(keepends=True)
        data = first + b"".join(line for line in rest if not line.isascii())

    import chardet

    era = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO
    found = chardet.detect(data, encoding_era=era, max_bytes=len(data), prefer_superset=True)
    if not found["encoding"]:
        raise InputError(f"{origin}: not text, nor any other format that Lingo reads.")
    return found["encoding"]


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "a".encode(encoding)  # refuses codecs such as zlib, which are not for text
        return codecs.getincrementaldecoder(encoding)()
    except (LookupError, ValueError):
        raise InputError(f"'{encoding}' is not an encoding; try utf-8 or cp1250.") from None

"""Bytes to text: UTF-8, or else what chardet makes of the whole file."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from lingo.errors import InputError

# These, and the Macintosh pages, have letters where Windows has ’ “ ” and –, so English fits them.
RARE = [f"cp{number}" for number in (437, 737, 775, *range(855, 859), *range(860, 866), 869)]
# chardet scores only the first 16 KB that it is given, and long plain stretches would fill them.
PLAIN_STRETCH = re.compile(rb"(?<![\t-~])[\t-~]{160,}")
ACCENTED = re.compile(r"[^\0-~].{0,20}")


def decode(data: bytes, origin: str) -> str:
    return "".join(decode_blocks([data], origin))


def decode_blocks(
    blocks: Iterable[bytes],
    origin: str,
    encoding: str | None = None,
    report: Callable[[str], None] = lambda reading: None,
    *,
    ahead: int | None = None,
    remedy: str = "Save the file as UTF-8.",
) -> Iterator[str]:
    """Text with "\\n" line ends, and no byte-order mark at the start of any line.

    A code page is detected from all blocks, or from `ahead` more once one is needed, and
    `report` hears of it.
    """
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = _decoder(encoding) if encoding else None
    blocks = iter(blocks)
    line = 1
    try:
        while (block := next(blocks, None)) is not None:
            # Plain ASCII says nothing about the blocks to come, so the choice waits for them.
            if decoder is None and (not block.isascii() or b"\0" in block):
                encoding = "utf-8"
                if not _is_utf8(block):
                    rest = list(islice(blocks, ahead))
                    blocks = chain(iter(rest), blocks)
                    encoding = _detect(b"".join([block, *rest]), origin, report)
                    del rest
                decoder = _decoder(encoding)
            text = newlines.decode(decoder.decode(block) if decoder else block.decode())
            yield text.removeprefix("\ufeff").replace("\n\ufeff", "\n")  # as joined files have
            line += text.count("\n")
        yield newlines.decode(decoder.decode(b"", final=True) if decoder else "", final=True)
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            line += error.object.count(b"\n", 0, error.start)
        raise InputError(f"{origin}, line {line}: not valid {encoding}. {remedy}") from error


def likeliest_encoding(data: bytes) -> str | None:
    import chardet

    era = chardet.EncodingEra
    return chardet.detect(
        PLAIN_STRETCH.sub(lambda plain: plain[0][:20] + plain[0][-20:], data),
        encoding_era=era.MODERN_WEB | era.LEGACY_ISO | era.DOS,
        exclude_encodings=RARE,
        max_bytes=len(data),
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]


def _is_utf8(data: bytes) -> bool:
    with suppress(UnicodeError):  # a block may end inside a character
        return "\0" not in codecs.getincrementaldecoder("utf-8")().decode(data)
    return False


def _detect(data: bytes, origin: str, report: Callable[[str], None]) -> str:
    if not (encoding := likeliest_encoding(data)):
        raise InputError(f"{origin}: not text, nor any other format that Lingo reads.")
    if not encoding.startswith(("utf", "ascii")):
        report(f"{encoding} (“{_excerpt(data, encoding)}”)")
    return encoding


def _excerpt(data: bytes, encoding: str) -> str:
    text = data[: 2 << 20].decode(encoding, "replace")  # its first block has the first accent
    start, end = found.span() if (found := ACCENTED.search(text)) else (0, 0)
    words = text[max(start - 15, 0) : end].rpartition("\n")[2].strip()
    return "".join(c if c.isprintable() else "\ufffd" for c in words)


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "a".encode(encoding)  # refuses codecs such as zlib, which are not for text
        return codecs.getincrementaldecoder(encoding)()
    except (LookupError, ValueError):
        raise InputError(f"'{encoding}' is not an encoding; try utf-8 or cp1250.") from None

"""Bytes to text: UTF-8, or else what chardet makes of the whole file."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from lingo.errors import InputError

SHORT = 100
"""Below this many bytes, a score under chardet's own threshold is often a wrong guess."""
# chardet scores only the first 16 KB that it is given, and long plain stretches would fill them.
PLAIN_STRETCH = re.compile(rb"(?<![\t-~])[\t-~]{160,}")
LETTER = re.compile(r"[^\0-~–-„…]|\w[^\0-~’]\w")  # or a mark where only a letter can be
ACCENTED = re.compile(r"[^\n]{0,15}[^\0-~][^\n]{0,20}")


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
                    encoding = _detect([block, *rest], origin, report, remedy)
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


def likeliest_text(data: bytes) -> str:
    """The best reading, however unsure: for a scrap that must not stop the rest of a file."""
    encodings = [] if _is_utf8(data) else _candidates(data)[0]
    return data.decode(next(iter(encodings), "utf-8"), "replace")


def _is_utf8(data: bytes) -> bool:
    """Even with a stray byte: that must fail at its line, not turn every accent into two signs."""
    text = data.decode(errors="ignore")
    valid = len(text.encode())
    return b"\0" not in data and len(data) - valid <= (valid - len(text)) / 2


def _detect(blocks: list[bytes], origin: str, report: Callable[[str], None], remedy: str) -> str:
    data = PLAIN_STRETCH.sub(lambda plain: plain[0][:80] + plain[0][-80:], b"".join(blocks))
    encodings, sure = _candidates(data)
    if not encodings:
        raise InputError(f"{origin}: not text, nor any other format that Lingo reads.")
    if not sure:
        readings: dict[str, str] = {}
        for encoding in encodings:
            readings.setdefault(_excerpt(data, encoding), encoding)
        likely = ", ".join(f"{name} gives “{text}”" for text, name in islice(readings.items(), 5))
        raise InputError(f"{origin}: not UTF-8, and too short to tell what: {likely}. {remedy}")
    if not encodings[0].startswith(("utf", "ascii")):
        report(f"{encodings[0]} (“{_excerpt(data, encodings[0])}”)")
    return encodings[0]


def _candidates(data: bytes) -> tuple[list[str], bool]:
    """The encodings that fit, the likeliest first, and whether that one can be trusted."""
    import chardet

    era = chardet.EncodingEra
    detect = partial(
        chardet.detect_all,
        data,
        ignore_threshold=True,
        max_bytes=len(data),
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
    )
    # Rare pages have letters where Windows has ’ “ ” and –, so these alone are no sign of one.
    common = detect(encoding_era=era.MODERN_WEB)[0]["encoding"]
    if common and not LETTER.search(data.decode(common, "replace")):
        return [common], True
    found = detect(encoding_era=era.ALL & ~era.MAINFRAME & ~era.LEGACY_REGIONAL)
    sure = len(data) >= SHORT or found[0]["confidence"] > chardet.MINIMUM_THRESHOLD
    return [name for guess in found if (name := guess["encoding"])], sure


def _excerpt(data: bytes, encoding: str) -> str:
    found = ACCENTED.search(data[: 1 << 16].decode(encoding, "replace"))
    return "".join(c if c.isprintable() else "\ufffd" for c in found[0].strip()) if found else ""


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "a".encode(encoding)  # refuses codecs such as zlib, which are not for text
        return codecs.getincrementaldecoder(encoding)()
    except (LookupError, ValueError):
        raise InputError(f"'{encoding}' is not an encoding; try utf-8 or cp1250.") from None

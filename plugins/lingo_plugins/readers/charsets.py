"""What mail programs mean by a charset's label, as the WHATWG Encoding Standard has it."""

import codecs
import re
from contextlib import suppress
from typing import Any

import webencodings

from lingo.io.parts import Input
from lingo_plugins.readers import signs

OTHER_SCRIPT = re.compile(rb"[\x80-\xff]{3}")
# Python reads these labels better itself: it has ISO-2022-KR, and heeds a byte-order mark.
OWN = ("replacement", "utf-16le")


def decode(data: bytes, label: str | None, file: Input) -> str:
    if b"\x1b$B" in data or b"\x1b(I" in data:  # ISO-2022-JP names itself, under any label
        with suppress(ValueError):
            return data.decode("iso2022_jp_ext", "lingo.cp932")
    is_ascii = label in ("us-ascii", "ascii")  # the label of programs that know no other
    if is_ascii and OTHER_SCRIPT.search(data):
        label = None
    if is_ascii or signs.is_wide(file):  # an editor too leaves the old label
        with suppress(UnicodeError):
            return data.decode()
    if label and (known := webencodings.lookup(label)) and known.name not in OWN:
        label = "gb18030" if known.name == "gbk" else known.codec_info.name
    return file.decode(data, label)


def _windows_character(error: Any) -> tuple[str, int]:
    """One that Windows adds to JIS X 0208, such as ① or 髙. Python has these only in cp932."""
    row, cell = error.object[error.start : error.end]
    if not (0x20 < row < 0x7F and 0x20 < cell < 0x7F):
        raise error
    lead, trail = divmod((row - 0x21) * 94 + cell - 0x21, 188)
    pair = lead + (0x81 if lead < 0x1F else 0xC1), trail + (0x40 if trail < 0x3F else 0x41)
    return bytes(pair).decode("cp932", "replace"), error.end


codecs.register_error("lingo.cp932", _windows_character)

"""Text that was damaged on its way, read as it was meant."""

import html
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from lingo.host.parts import Edit
from lingo_plugins.cleaners.search import Batch, before, find

# UTF-8 that was read as a Windows code page: a lead byte, then those that continue it.
CONTINUATION = re.escape("".join(bytes(range(0x80, 0xC0)).decode("cp1252", "ignore")))
LEADS = "ÂÃÄÅÎÏÐÑØÙĂĹĐàâãäåæçèéëìïð"
GARBLED = rf"(?:(?<![à-ð])[^\0-\x7f]|[\x80-\x9f{CONTINUATION}]{{2}})[^\0- ]{{0,80}}"
# What is left of a no-break space, once something has made a plain one of its second half.
STRAY = re.compile(r"Â(?<![A-Z]Â) ")
WORD_SO_FAR = re.compile(r"[^\0- ]*\Z")
SEMICOLON = re.compile(r";(?<=[\dptsm];)")
ENTITY = re.compile(r" ?(?<![\w&])(?:#\d{2,4}|(?<!\d )amp|quot|apos|nbsp|[lg]t);\Z")
ACCENTS = "´`‘′\ufffd"
APOSTROPHE = re.compile(
    rf"[{ACCENTS}](?<=[^\W\d].)(?:(?<=´)(?=[^\W\d])|(?=(?i:[tsdm]|re|ve|ll)\b))"
)
BROKEN_WORD = re.compile(r"\n(?:(?<=[^\W\d]-\n)|(?<=[^\W\d]-\r\n))[ \t]*+[^\W\d]")


def encodings(texts: Sequence[str]) -> Iterator[Edit]:
    yield from find(STRAY, texts, "Â")
    joined = Batch.of(texts).joined
    for lead in () if joined.isascii() else filter(joined.__contains__, LEADS):
        for number, start, end, _ in find(re.compile(lead + GARBLED), texts):
            start = before(WORD_SO_FAR, texts[number], start, 40)
            if (word := _decoded(texts[number][start:end])) != texts[number][start:end]:
                yield number, start, end, word


@lru_cache(4096)
def _decoded(word: str) -> str:
    import ftfy  # slow to load, and seldom needed

    return ftfy.fix_encoding(word)


def entities(texts: Sequence[str]) -> Iterator[Edit]:
    """Entities whose ampersand was dropped or became a space, as in "isn #39;t"."""
    for number, _, end, _ in find(SEMICOLON, texts, ";"):
        text = texts[number]
        if (start := before(ENTITY, text, end, 7)) < end:
            sign = html.unescape("&" + text[start:end].lstrip())
            joins = sign in "'’&" and text[end : end + 1].isalpha()
            yield number, start, end, sign if joins else f" {sign}"


def apostrophes(texts: Sequence[str]) -> Iterator[Edit]:
    for number, start, end, _ in find(APOSTROPHE, texts, ACCENTS):
        yield number, start, end, "'"


def line_ends(texts: Sequence[str]) -> Iterator[Edit]:
    for number, start, end, _ in find(BROKEN_WORD, texts, "\n"):
        if (letter := texts[number][end - 1]).islower():
            yield number, texts[number].rindex("-", 0, start), end, letter

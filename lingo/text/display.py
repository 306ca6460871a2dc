"""A document's text as a page or a terminal shows it."""

import re

from lingo.documents import Document
from lingo.text.markup import CLOSE, OPEN, strip_markup
from lingo.util.terminal import printable

CODE = r"(?<!\w)`[^`]{1,2000}`|(?<=<code>)[^<]++(?=</code>)"
TAG_AS_WORD = (
    rf"(?<![^\s(\"'“‘]){OPEN}(?P<slash>/?)(?P<name>\w+)(?: (?![^<>]{{0,200}}src=)[^<>]{{1,200}}?)?"
    rf"(?<!/){CLOSE}(?![^\s)\"'”’.,:;?!])"
)
QUOTED = re.compile(f"{CODE}|{TAG_AS_WORD}")
TAG = re.compile(rf"{OPEN}(/?)(\w+)")
BRACKET = re.compile(OPEN)
SHIELD = "\ufdd0"  # Unicode keeps this code point for a program's own use
HEADLINE = 90
BLANK_LINES = re.compile(r"\n{3,}")


def plain(text: str) -> str:
    """Without markup, but with its lines, and with the tags that it speaks of."""
    tags = {(slash, name.lower()) for slash, name in TAG.findall(text)}

    def shielded(found: re.Match[str]) -> str:
        paired = found["name"] and ("" if found["slash"] else "/", found["name"].lower()) in tags
        return found[0] if paired else BRACKET.sub(SHIELD, found[0])

    bare = strip_markup(QUOTED.sub(shielded, text) if tags else text).replace(SHIELD, "<")
    return BLANK_LINES.sub("\n\n", "\n".join(map(printable, bare.splitlines())))


def headline(document: Document) -> str:
    """Its title, or else the start of its text, as one short line."""
    line = printable(plain((document.title or document.text)[: HEADLINE * 50]))
    return line if len(line) <= HEADLINE else f"{line[: HEADLINE - 1].rstrip()}…"


def shortened(text: str, length: int) -> str:
    return text[:length] + "…" if len(text) > length else text


def words_beyond(text: str, length: int) -> str:
    """Once each, the words that `shortened` leaves out or cuts."""
    if len(text) <= length:
        return ""
    kept = set(text[:length].split())
    return " ".join(word for word in dict.fromkeys(text.split()) if word not in kept)

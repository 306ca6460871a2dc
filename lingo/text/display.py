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
COMMENT_AS_WORD = r"(?<!\S)<!-- ?[^<>\s]{0,60} ?-->(?![^\s.,:;?!])"
QUOTED = re.compile(f"{CODE}|{TAG_AS_WORD}|{COMMENT_AS_WORD}")
BARE_AMPERSAND = re.compile(r"(?<!\S)&(?!\S)")
ENTITY_AS_WORD = re.compile(r"(?<!\S)&(?=#?\w+;(?![^\s.,?!]))")
TAG = re.compile(rf"{OPEN}(/?)(\w+)")
BRACKET = re.compile(OPEN)
SHIELDS = {"<": "\ufdd0", "&": "\ufdd1"}  # Unicode keeps these for a program's own use
UNSHIELDED = str.maketrans({shield: sign for sign, shield in SHIELDS.items()})
HEADLINE = 90
BLANK_LINES = re.compile(r"\n{3,}")


def plain(text: str) -> str:
    """Without markup, but with its lines, and with the markup that it speaks of."""
    if "<" in text or "&" in text:
        text = strip_markup(_shielded(text)).translate(UNSHIELDED) or text
    else:
        text = strip_markup(text)
    return BLANK_LINES.sub("\n\n", "\n".join(map(printable, text.splitlines())))


def _shielded(text: str) -> str:
    tags = {(slash, name.lower()) for slash, name in TAG.findall(text)}
    # A page opens with a tag, or sets one against a word.
    is_prose = not TAG.match(text.lstrip()) and not TAG.search(QUOTED.sub("", text))

    def shielded(found: re.Match[str]) -> str:
        paired = found["name"] and ("" if found["slash"] else "/", found["name"].lower()) in tags
        return found[0] if paired and not is_prose else BRACKET.sub(SHIELDS["<"], found[0])

    text = QUOTED.sub(shielded, text)
    # Whatever had escaped this text would have left no ampersand bare.
    is_unescaped = is_prose and BARE_AMPERSAND.search(text)
    return ENTITY_AS_WORD.sub(SHIELDS["&"], text) if is_unescaped else text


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

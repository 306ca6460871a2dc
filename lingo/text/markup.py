"""Taking tags, entities and addresses out of text, without losing the way back to it."""

import html
import re
from collections.abc import Iterable
from functools import lru_cache

from lingo.host.parts import Edit

INLINE_TAGS = (
    "a|abbr|b|big|cite|code|del|em|font|i|img|ins|kbd|mark|q|s|small|span|strike|strong|sub|sup"
    "|tt|u|wbr|nobr|hl|italic|bold|inf"
)
BLOCK_TAGS = (
    "article|aside|blockquote|body|br|caption|center|dd|div|dl|dt|figcaption|figure|footer|h[1-6]"
    "|head|header|hr|html|iframe|li|link|meta|nav|ol|p|pre|section|table|tbody|td|th|thead|title"
    "|tr|ul"
)
OPEN, CLOSE = r"(?:<|&(?:amp;){0,4}lt;)", r"(?:>|&(?:amp;){0,4}gt;)"
# Attributes must have values, so that "a <b and c> d" stays text.
ATTRIBUTES = rf"(?:\s+[\w:-]+=(?:(?!{CLOSE}|{OPEN})[^<]){{0,2000}}+)?\s*/?"
MARKUP = (
    rf"(?P<block><(?P<code>script|style)\b[^<>]*+>(?:[^<]++|<(?!/?(?P=code)))*+</(?P=code)>"
    rf"|<!--(?:[^<>]|<(?!!--)|(?<!--)>)*+>|<!doctype[^<>]*+>"
    rf"|{OPEN}/?(?:{BLOCK_TAGS}|[a-z]+:(?:p|title|sec)){ATTRIBUTES}{CLOSE})"
    # One capital after a word is a type parameter, as in Pair<A>.
    rf"|(?P<inline>(?!(?<=\w)<(?-i:[A-Z])>(?![^<]{{0,200}}</(?-i:[A-Z])>))"
    rf"{OPEN}/?(?:{INLINE_TAGS}|(?:jats|mml):\w+){ATTRIBUTES}{CLOSE}|[\xad\ufeff\x7f])"
    r"|(?P<entity>&(?:amp;){0,4}(?:\#\d{1,7}|\#x[\da-f]{1,6}|[a-z]\w{1,30});)"
)
ADDRESS = (
    r"(?P<address>(?<![\w.+-])(?:https?://|ftp://|(?-i:www)\.|[\w.+-]++@(?=[\w-]++\.\w))[^\s<>]*+)"
)

TAGS = re.compile(MARKUP, re.IGNORECASE)
OPENING = re.compile("[<&\xad\ufeff\x7f]")
TAGS_AND_ADDRESSES = re.compile(f"{MARKUP}|{ADDRESS}", re.IGNORECASE)


@lru_cache(1024)
def _unescaped(entity: str) -> str:
    """Snippets are often escaped twice over."""
    while (plainer := html.unescape(entity)) != entity:
        entity = plainer
    return entity


def _replacement(match: re.Match[str]) -> str:
    if match.lastgroup == "entity":
        return _unescaped(match[0])
    return {"block": "\n\n", "address": " , "}.get(match.lastgroup or "", "")


def _without_tags(text: str) -> str:
    """As `TAGS.sub`, which would try the whole pattern at every character."""
    parts: list[str] = []
    done = 0
    for opening in OPENING.finditer(text):
        if opening.start() >= done and (match := TAGS.match(text, opening.start())):
            parts += text[done : match.start()], _replacement(match)
            done = match.end()
    return "".join([*parts, text[done:]])


def strip_markup(text: str) -> str:
    """Text for display: HTML tags gone and entities decoded; other angle brackets stay."""
    return _without_tags(text).strip()


def clean(texts: Iterable[str]) -> list[str]:
    """Texts for analysis: no markup, links or e-mail addresses."""
    return [  # the tests spare most texts a slow search
        TAGS_AND_ADDRESSES.sub(_replacement, text)
        if "@" in text or "://" in text or "www." in text
        else _without_tags(text)
        if "<" in text or "&" in text or "\xad" in text or "\ufeff" in text or "\x7f" in text
        else text
        for text in texts
    ]


def edits(text: str) -> list[Edit]:
    """What `clean` does to one text, in order."""
    if clean([text]) == [text]:
        return []
    return [(0, *match.span(), _replacement(match)) for match in TAGS_AND_ADDRESSES.finditer(text)]

"""Taking tags and entities out of text, without losing the way back to it."""

import html
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from lingo.host.parts import Edit
from lingo.text.edits import apply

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
    rf"{OPEN}/?(?:{INLINE_TAGS}|(?:jats|mml):\w+){ATTRIBUTES}{CLOSE}"
    r"|\xad(?:\r?\n[ \t]*+)?|[\ufeff\x7f]|_x000D_(?=\r?\n))"
    r"|(?P<line>_x000[ABD]_)"  # as Excel escapes the end of a line
    r"|(?P<entity>&(?:amp;){0,4}(?:\#\d{1,7}|\#x[\da-f]{1,6}|[a-z]\w{1,30});)"
)
TAGS = re.compile(MARKUP, re.IGNORECASE)
OPENING = re.compile("[<&\xad\ufeff\x7f]|_x000")


@lru_cache(1024)
def _unescaped(entity: str) -> str:
    """Snippets are often escaped twice over."""
    while (plainer := html.unescape(entity)) != entity:
        entity = plainer
    return entity


def _replacement(match: re.Match[str]) -> str:
    if match.lastgroup == "entity":
        return _unescaped(match[0])
    return {"block": "\n\n", "line": "\n"}.get(match.lastgroup or "", "")


def _tags_in(text: str) -> Iterator[re.Match[str]]:
    """As `TAGS.finditer`, which would try the whole pattern at every character."""
    done = 0
    for opening in OPENING.finditer(text):
        if opening.start() >= done and (match := TAGS.match(text, opening.start())):
            done = match.end()
            yield match


def _without_tags(text: str) -> str:
    texts = [text]
    apply(texts, edits(text))
    return texts[0]


def strip_markup(text: str) -> str:
    """Text for display: HTML tags gone and entities decoded; other angle brackets stay."""
    return _without_tags(text).strip()


def without_tags(texts: Iterable[str]) -> list[str]:
    return [  # the tests spare most texts a slow search
        _without_tags(t)
        if "<" in t or "&" in t or "\xad" in t or "\ufeff" in t or "\x7f" in t or "_x000" in t
        else t
        for t in texts
    ]


def edits(text: str) -> list[Edit]:
    """What `without_tags` does to one text, in order."""
    return [(0, *match.span(), _replacement(match)) for match in _tags_in(text)]

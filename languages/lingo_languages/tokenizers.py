"""Tokenizers for languages that put spaces between words, and for those that do not."""

import re
from collections.abc import Sequence

from lingo.errors import needs_extra
from lingo.host.spec import LanguageSpec, Tokenizer
from lingo_languages.abbreviations import owned_stop

# For the `regex` package, whose classes know combining marks. \u200b is a space of no width.
RUN = r"[\pL\pN][\pL\pN\pM]*+"
JOINER = r"['’.&·׳״՛՜՞]|_++|[^\P{Cf}\u200b]++|(?<=\d),(?=\d)"
TOKEN = rf"""
      (?<![\w.]) \.\p{{Lu}}{{2}}\w*+                    # .NET
    | {RUN} (?: (?:{JOINER}) {RUN} )*+                  # don't, Node.js, R&D, 1,000
      (?: (?<=\pL) (?:\+\+|\#) (?!\pL) )?               # C++, C#
    | (?! (?<=\w) [-‐‑־] \w ) \P{{Cf}}                  # punctuation, less a joining hyphen
"""
TRAILING = frozenset(".,:;?!)")
# The commonest shapes, which `re` cuts as TOKEN would in a third of the time.
SIMPLE = re.compile(r"([(\"]?)([A-Za-z0-9]++)(?:-([A-Za-z0-9]++))?([)\"]?)([,:;?!)\"]?)").fullmatch
UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
ICU_PIECE = 2000


def words(spec: LanguageSpec) -> Tokenizer:
    import regex

    pattern = TOKEN
    if spec.elisions:
        elided = "|".join(map(regex.escape, spec.elisions))
        pattern = rf"(?i:{elided})(?=['’]\pL) | (?!(?<=\pL)['’]\pL) (?:{TOKEN})"
    find = regex.compile(pattern, regex.VERBOSE).findall
    owns_stop = re.compile(owned_stop(spec)).match

    def split(chunk: str) -> Sequence[str]:
        head, last = chunk[:-1], chunk[-1:]
        if last in TRAILING and head.isalnum():
            return (head,) if last == "." and owns_stop(chunk, len(chunk)) else (head, last)
        if simple := SIMPLE(chunk):
            return list(filter(None, simple.groups()))
        tokens: list[str] = find(chunk)
        if last == "." and len(tokens) > 1 and owns_stop(tokens[-2] + last, len(tokens[-2]) + 1):
            del tokens[-1]
        return tokens

    return lambda chunks: [(chunk,) if chunk.isalnum() else split(chunk) for chunk in chunks]


def icu(spec: LanguageSpec) -> Tokenizer:
    """Cuts text in scripts without spaces by ICU's dictionaries, and other text as `words` does."""
    import regex

    with needs_extra("cjk", spec.name):
        from icu4py.breakers import WordBreaker

    spaced = words(spec)
    unspaced = regex.compile(rf"({UNSPACED}(?:{UNSPACED}|[\pMーｰﾞﾟ]){{0,{ICU_PIECE}}})")

    def split(chunk: str) -> list[str]:
        tokens: list[str] = []
        for index, piece in enumerate(unspaced.split(chunk)):
            if index % 2:
                tokens += WordBreaker(piece, spec.code)
            elif piece:
                (others,) = spaced([piece])
                tokens += others
        return tokens

    return lambda chunks: list(map(split, chunks))

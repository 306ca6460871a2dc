"""Tokenizers for languages that put spaces between words, and for those that do not."""

import re
from collections.abc import Sequence
from itertools import chain

from lingo.errors import needs_extra
from lingo.host.spec import LanguageSpec, Tokenizer
from lingo.lang.casing import fold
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
WORD_LISTS = "words", "stop_words", "generic_words"


def words(spec: LanguageSpec) -> Tokenizer:
    import regex

    pattern = TOKEN
    if spec.inclusive_endings:
        pattern = rf"{RUN} {spec.inclusive_pattern} | {pattern}"
    if spec.elisions:
        elided = "|".join(map(regex.escape, spec.elisions))
        pattern = rf"(?i:{elided})(?=['’]\pL) | (?!(?<=\pL)['’]\pL) (?:{pattern})"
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


class Syllables:
    """Cuts as `words` does, and joins the longest runs that the folder lists as one word."""

    whole_sentences = True

    def __init__(self, spec: LanguageSpec) -> None:
        self._spec, self._split = spec, words(spec)
        listed = fold([word for name in WORD_LISTS for word in spec.words(name)], spec)
        self._words = set(listed)
        self._longest = {
            word.split()[0]: len(word.split())
            for word in sorted(listed, key=lambda w: w.count(" "))
        }

    def __call__(self, sentences: Sequence[str]) -> list[list[str]]:
        return list(map(self._join, sentences))

    def _join(self, sentence: str) -> list[str]:
        parts = list(chain.from_iterable(self._split(sentence.split())))
        folded, tokens, first, end = fold(parts, self._spec), [], 0, 0
        while first < len(parts):
            start = sentence.find(parts[first], end)
            for length in range(self._longest.get(folded[first], 1), 0, -1):
                token = " ".join(parts[first : first + length])
                if " ".join(folded[first : first + length]) in self._words and sentence.startswith(
                    token, start
                ):
                    break
            tokens.append(token)
            first, end = first + length, start + len(token)
        return tokens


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

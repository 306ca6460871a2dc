"""The tokenizer for languages that put spaces between words."""

from collections.abc import Sequence

import regex

from lingo.languages.spec import LanguageSpec, Tokenizer

TOKEN = regex.compile(
    r"""
      (?<!\w) \.\p{Lu}\w++                                # .NET
    | \w++ (?: ['’.&]\w++ )*+ (?: (?<=\pL) (?:\+\+|\#) (?!\w) )?   # don't, Node.js, R&D, C++
    | (?! (?<=\w) [-‐‑] \w ) \W                           # punctuation, less a joining hyphen
    """,
    regex.VERBOSE,
)


def words(spec: LanguageSpec) -> Tokenizer:
    abbreviations = frozenset(spec.words("abbreviations"))

    def split(chunk: str) -> Sequence[str]:
        head = chunk[:-1]
        if head.isalnum():
            if chunk[-1] == "." and (head.lower() in abbreviations or len(head) == 1):
                return (head,)
            if chunk[-1] in ".,:;?!)":
                return head, chunk[-1]
        return TOKEN.findall(chunk)

    return lambda chunks: [(chunk,) if chunk.isalnum() else split(chunk) for chunk in chunks]

"""Hebrew, which writes its article and its particles as the first letters of a word."""

import re
from functools import partial

from lingo.host.spec import LanguageSpec, Stemmer

FINAL_LETTERS = str.maketrans("ךםןףץ", "כמנפצ")


def stemmer(spec: LanguageSpec) -> Stemmer:
    """Cuts off the longest of the folder's prefixes and suffixes that leave a stem."""
    prefixes = "|".join(sorted(spec.words("prefixes"), key=len, reverse=True))
    suffixes = "|".join(spec.words("suffixes"))
    # Repeated, so that a word whose own first letter looks like a prefix always loses it.
    parts = re.compile(rf"(?:{prefixes}){{0,3}}(.{{{spec.min_stem},}}?)(?:{suffixes})?").fullmatch

    def stem(word: str) -> str:
        return (found[1] if (found := parts(word)) else word).translate(FINAL_LETTERS)

    return partial(map, stem)

"""Telling a full stop that belongs to a word from one that ends a sentence."""

import re
from collections.abc import Callable

from lingo.languages.spec import LanguageSpec

MAX_LENGTH = 12
INITIALS = re.compile(r"(?:[^\W\d]\.)+[^\W\d]")  # U.S, a.m


def abbreviation_test(spec: LanguageSpec) -> Callable[[str], bool]:
    """Whether a word, given without the full stop that follows it, owns that full stop."""
    listed = frozenset(word.lower().removesuffix(".") for word in spec.words("abbreviations"))

    def is_abbreviation(word: str) -> bool:
        if word.lower() in listed:
            return True
        if len(word) <= 2:
            return spec.dotted_ordinals if word.isdigit() else len(word) == 1 and word.isupper()
        return word[1] == "." and INITIALS.fullmatch(word) is not None

    return is_abbreviation

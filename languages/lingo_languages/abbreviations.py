"""Telling a full stop that belongs to a word from one that ends a sentence."""

import re
from itertools import groupby

from lingo.host.spec import LanguageSpec

WORD_START = r"""(?<![^\s"'„“‘«»(\[¿¡])"""
LETTER = r"[^\W\d_]"
CAPITAL = f"[{''.join(filter(str.isupper, map(chr, range(0x560))))}]"  # up to Armenian


def owned_stop(spec: LanguageSpec) -> str:
    """A pattern of no width that matches just after a full stop which belongs to its word."""
    listed = {word.lower().removesuffix(".") for word in spec.words("abbreviations")}
    # Looking behind takes a fixed width, hence one test for each length.
    by_length = groupby(sorted(listed, key=lambda word: (len(word), word)), len)
    words = [f"(?i:{'|'.join(map(re.escape, same))})" for _, same in by_length]
    words += [CAPITAL, rf"{LETTER}\.{LETTER}", *([r"\d", r"\d\d"] if spec.dotted_ordinals else [])]
    tests = [rf"(?<={WORD_START}{word}\.)" for word in words]
    return "|".join([*tests, rf"(?<={LETTER}\.{LETTER}\.{LETTER}\.)"])

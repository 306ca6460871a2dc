"""Letter case: folding words to compare them, and choosing how a label is written."""

import re
from collections.abc import Mapping, Sequence
from unicodedata import normalize

from lingo.host.spec import LanguageSpec, batch

MAX_NORMALIZED = 200  # normalising a long run of accents takes quadratic time
MAX_ACRONYM = 5
OWN_CASING_WEIGHT = 3
INVISIBLE = "\u00ad\u061c\u200c\u200d\u200e\u200f\u2060\ufeff"


def fold(words: Sequence[str], spec: LanguageSpec) -> list[str]:
    """The words in lower case and one Unicode form."""
    joined = "\n".join(batch(words))
    if len(words) > 1 and joined.count("\n") >= len(words):
        return [fold([word], spec)[0] for word in words]
    if not joined.isascii():
        # Word by word, because one odd letter would slow the whole batch down.
        joined = "\n".join(
            [w if w.isascii() or len(w) > MAX_NORMALIZED else normalize("NFKC", w) for w in words]
        )
        for invisible in INVISIBLE:
            joined = joined.replace(invisible, "")
    for small, capital in spec.capitals.items():
        joined = joined.replace(capital, small)
    joined = joined.replace("İ", "i").replace("’", "'").replace("ʼ", "'").lower()
    for letter, same in spec.same_letters.items():
        joined = joined.replace(letter, same)
    if spec.inclusive_endings:
        joined = re.sub(f"(?m){spec.inclusive_pattern}$", "", joined)
    return joined.split("\n", len(words) - 1) if words else []


def best_casings(spellings: Mapping[str, int]) -> dict[str, int]:
    """The spellings, with those that differ only in case counted under the best of them."""
    variants: dict[str, list[str]] = {}
    by_rest: dict[str, int] = {}  # a capital at the start may only mark the start of a sentence
    for spelling, count in spellings.items():
        variants.setdefault(spelling.lower(), []).append(spelling)
        by_rest[spelling[1:]] = by_rest.get(spelling[1:], 0) + count
    if len(variants) == len(spellings):
        return dict(spellings)

    def rank(spelling: str) -> tuple[bool, int, int, str]:
        count, first = by_rest[spelling[1:]], spelling.split()[0]
        if first[1:] != first[1:].lower() and not first[:2].isupper():
            count *= OWN_CASING_WEIGHT  # nobody types "iPhone" by accident
        return is_shouted(spelling), -count, -spellings[spelling], spelling

    return {min(same, key=rank): sum(spellings[s] for s in same) for same in variants.values()}


def is_shouted(text: str) -> bool:
    return len(text) > MAX_ACRONYM and text.isupper()


def capitalized(text: str, spec: LanguageSpec) -> str:
    """The text with a capital first letter, unless its first word has capitals of its own."""
    if not text.split(maxsplit=1)[0].partition("-")[0].islower():
        return text
    for small, capital in spec.capitals.items():
        if text.startswith(small):
            return capital + text[len(small) :]
    return text[0].title() + text[1:]

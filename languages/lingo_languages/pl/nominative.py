"""Picking the nominative among the forms in which a phrase was seen."""

import math
import re
from collections.abc import Mapping

from lingo_languages.pl.endings import NEVER_BASE

words = re.compile(r"[^\W\d_]+").findall

OBLIQUE = (*NEVER_BASE, "em", "om", "ów", "im", "ymi", "imi", "ii", "ji")
VOWELS = "aeiouyąę"
BASE, PLAUSIBLE, UNLIKELY, WRONG = 0, 1, 2, 4
HEAD_WEIGHT = 3


def choose(forms: Mapping[str, int], lemmas: Mapping[str, str]) -> str:
    """The form that looks most like a nominative; among near equals, the commonest."""
    seen = {word for form in forms for word in words(form)}

    def cost(form: str) -> float:
        parts = words(form)
        costs = [_cost(word, lemmas.get(word.lower(), ""), seen, len(parts)) for word in parts]
        # The first word shows the case; later ones may be genitives that never change.
        return sum(costs) + (HEAD_WEIGHT - 1) * sum(costs[:1]) - math.log2(forms[form])

    return min(forms, key=lambda form: (cost(form), form))


def _cost(word: str, lemma: str, seen: set[str], phrase_length: int) -> int:
    if word[0].isupper() and word.lower() not in seen:
        # The table is weak on names, but a bare name beside itself with an ending is the base form.
        bare = word[:-2] + "ow" if word.endswith("ów") else word
        if word[-1] not in VOWELS and any(bare + e in seen for e in ("a", "u", "ie", "iu", "em")):
            return BASE
        for cut in (1, 2):
            shorter = re.sub("ow$", "ów", word[:-cut])
            if shorter in seen and shorter[-1] not in VOWELS:
                return UNLIKELY
    word = word.lower()
    if word != lemma and word.endswith(OBLIQUE):
        return WRONG
    if word.endswith(("anie", "enie", "ęcie")) and lemma.endswith("ć"):
        return BASE  # a verbal noun
    if phrase_length == 1 and (lemma.endswith(("ać", "ić", "yć", "eć", "owy"))):
        return UNLIKELY  # alone, a noun reads better
    if word == lemma:
        return BASE
    if lemma.endswith(("y", "i")) and word.endswith(("a", "e")) and phrase_length > 1:
        return BASE  # an adjective of another gender
    return PLAUSIBLE if word[-1] in "aeiy" and not word.endswith(("ie", "ce", "rze")) else UNLIKELY

"""German: word lists, and the capital that every noun has."""

import re

from lingo.host.spec import LanguageSpec, WordClass
from lingo_languages.lemmas import lemma_finder
from lingo_languages.word_lists import ListedClasses

CASE_ENDINGS = "s", "es", "n", "en"
ADJECTIVE_ENDING = re.compile("e[mnrs]?$")
STRONG_ENDINGS = {"masculine": "er", "neuter": "es", "feminine": "e"}
"""For the nouns in each list, the ending of an adjective with no article before it."""
WEAK = "staat", "or", "ist", "dent", "ient", "ant"
"""Masculine nouns whose plural ends in -en."""
PLAIN = str.maketrans("äöü", "aou")


class German(ListedClasses):
    def __init__(self, spec: LanguageSpec) -> None:
        super().__init__(spec)
        self._lemma = lemma_finder(spec)
        self._endings = {n: e for gender, e in STRONG_ENDINGS.items() for n in spec.words(gender)}

    def classify(self, word: str, folded: str) -> WordClass | None:
        found = super().classify(word, folded)
        # Not a verb, which could never be a label: some people type no capitals.
        return found or ("adjective" if word.islower() else None)

    def base_form(self, forms: dict[str, int]) -> str:
        """The commonest form, less the case endings that its other forms or its words show."""
        inflected = {form + ending for form in forms for ending in CASE_ENDINGS}
        words = min(forms, key=lambda f: (f in inflected, -forms[f], f)).split(" ")
        head = 0
        while head + 1 < len(words) and self._is_attribute(words[head], words[head + 1]):
            head += 1
        adjectives, noun = words[:head], words[head]
        if not adjectives or adjectives[-1].endswith("en"):
            noun = self._without_case(noun, is_shown=bool(adjectives))
        ending = self._ending_before(noun)
        if not ending and self._lemma(noun) not in (None, noun):
            ending = "e"  # a plural
        elif noun.endswith(("er", "el", "en")) and any(word.endswith("e") for word in adjectives):
            ending = "e"  # it may be one
        # Where the gender is not known, -er and -es may be right.
        doubted = ("e", "en", "em", *["er"] * (ending == "e"))
        agreeing = [
            ADJECTIVE_ENDING.sub(ending or "e", word) if word.endswith(doubted) else word
            for word in adjectives
        ]
        return " ".join([*agreeing, noun, *words[head + 1 :]])

    def _is_attribute(self, word: str, following: str) -> bool:
        kind, next_kind = self([word, following])
        leads = following[:1].isupper() or next_kind == "adjective"
        return kind == "adjective" and leads and bool(ADJECTIVE_ENDING.search(word))

    def _ending_before(self, noun: str) -> str | None:
        """A compound has the gender of its last part."""
        tails = (noun[start:].lower() for start in range(len(noun)))
        return next(filter(None, map(self._endings.get, tails)), None)

    def _without_case(self, noun: str, is_shown: bool) -> str:
        """Less the -n of the dative plural; and an -s, if an adjective shows it to be a case."""
        lemma = self._lemma(last := noun.rpartition("-")[2]) or last
        ending = last.translate(PLAIN).removeprefix(lemma.translate(PLAIN))
        is_strong = self._ending_before(lemma) in ("er", "es")
        if is_shown and is_strong and ending in ("s", "es"):
            return noun.removesuffix(ending)
        is_strong = is_strong and not lemma.lower().endswith(WEAK)
        is_dative = is_strong or ending == "ern" or not last.startswith(lemma)  # "Städten"
        return noun[:-1] if is_dative and ending in ("n", "en", "ern") else noun

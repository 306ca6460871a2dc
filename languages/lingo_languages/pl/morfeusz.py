"""Lemmas and nominatives from the Morfeusz dictionary, with Stempel for the words that it lacks."""

import re
import threading
from collections.abc import Sequence
from functools import lru_cache
from itertools import product, starmap, zip_longest

import morfeusz2

from lingo_languages.pl.endings import cut_vowel, levelled
from lingo_languages.pl.grammar import Reading, nominative_of
from lingo_languages.pl.stempel import IRREGULAR, Stempel

PERSONAL = {"imię", "nazwisko"}
RARE = re.compile(r"\b(?:daw|arch|gwar|przest)")  # old or dialect

Entry = tuple[str, str, str, list[str], list[str]]
"""A form, its lemma, its tag, the kinds of name that it is, and usage labels."""


class Morfeusz:
    def __init__(self) -> None:
        self._dictionary = morfeusz2.Morfeusz(praet="composite")
        self._lock = threading.Lock()
        self._stempel = Stempel()
        self._nominative = lru_cache(maxsize=10_000)(self._inflect)

    def __call__(self, words: Sequence[str]) -> list[str]:
        lemmas = list(map(self._lemma, words))
        guesses = iter(self._stempel([w for w, ok in zip(words, lemmas, strict=True) if not ok]))
        # Out of context, Jarosława is a man's genitive or a woman's nominative. Without their last
        # vowel such lemmas are one, and they match the stems of the unknown words too.
        return [levelled(cut_vowel(lemma)) if lemma else next(guesses) for lemma in lemmas]

    def base_form(self, forms: dict[str, int]) -> str:
        """A nominative that was seen, else one that is certain, else the likeliest form seen."""
        inflected = {form: self._nominative(form) for form in forms}
        if seen := {form: count for form, count in forms.items() if inflected[form] == form}:
            return self._stempel.base_form(seen)
        best = self._stempel.base_form(forms)
        return inflected[best] or best

    def _inflect(self, phrase: str) -> str | None:
        return nominative_of(phrase.split(), self._readings, self._forms)

    def _lemma(self, word: str) -> str | None:
        if word in IRREGULAR:
            return IRREGULAR[word]
        readings = [_reading(*entry) for entry in self._analyse(word)]
        if len(readings) <= 1:
            return readings[0].base.lower() if readings else None
        plain = word.replace("ó", "o")

        def rank(reading: Reading) -> tuple[bool, bool, bool, int, str]:
            lemma = reading.base.lower()
            pairs = enumerate(zip_longest(lemma.replace("ó", "o"), plain))
            shared = next((at for at, (a, b) in pairs if a != b), len(word) + 1)
            return (
                reading.rare,
                reading.personal,
                lemma.endswith("ć") != word.endswith("ć"),
                -shared,
                lemma,
            )

        return min(readings, key=rank).base.lower()

    def _analyse(self, word: str) -> list[Entry]:
        if not word.isalpha():
            return []
        with self._lock:
            found = self._dictionary.analyse(word)
        return [entry for _, _, entry in found if entry[0] == word and entry[2] != "ign"]

    def _readings(self, word: str) -> list[Reading]:
        return _expanded(self._analyse(word))

    def _forms(self, lemma: str) -> list[Reading]:
        with self._lock:
            return _expanded(self._dictionary.generate(lemma))


def _reading(form: str, lemma: str, tag: str, kinds: list[str], labels: list[str]) -> Reading:
    personal = bool(kinds) and PERSONAL.issuperset(kinds)
    rare = bool(labels) and all(map(RARE.search, labels))
    return Reading(form, lemma, tuple(tag.split(":")), personal, rare)


def _expanded(entries: list[Entry]) -> list[Reading]:
    """A reading for each tag that one such as subst:sg:nom.acc:m3 stands for."""
    return [
        reading._replace(tag=tag)
        for reading in starmap(_reading, entries)
        for tag in product(*(choices.split(".") for choices in reading.tag))
    ]

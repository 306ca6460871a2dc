"""Russian and Ukrainian, by the dictionaries of pymorphy3."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from typing import Any

import pymorphy3

from lingo.host.spec import LanguageSpec, WordClass

CLASSES: dict[str | None, WordClass | None] = {
    "NOUN": "noun",
    "ADJF": "adjective",
    "PRTF": "adjective",
    None: None,  # Latin letters, numbers and punctuation
}
CONJUNCTION = re.compile("( (?:и|і|й|та) )")
LATIN_PREFIX = re.compile("[A-Za-z0-9]+-(?=[^ -~])")
NAMES = frozenset({"Name", "Surn", "Patr"})


class Pymorphy:
    def __init__(self, spec: LanguageSpec) -> None:
        dictionary = import_module(f"pymorphy3_dicts_{spec.code}").get_path()
        self._analyzer = pymorphy3.MorphAnalyzer(dictionary, spec.code)
        self._readings = lru_cache(10_000)(self._find_readings)

    def __call__(self, words: Sequence[str]) -> list[WordClass | None]:
        return list(map(self._classify, words))

    def base_form(self, forms: dict[str, int]) -> str:
        """The nominative that most forms lead to; one that was seen goes before any other."""
        votes: Counter[str] = Counter()
        for form, count in forms.items():
            votes[self._in_nominative(form)] += count
        return min(votes, key=lambda form: (form not in forms, -votes[form], form))

    def _classify(self, word: str) -> WordClass | None:
        if word.isascii() or not (readings := self._readings(word)):
            return None
        return CLASSES.get(readings[0].tag.POS, "verb")

    def _find_readings(self, word: str) -> list[Any]:
        """The likeliest first. Ukrainian has no frequencies, so there nouns go before verbs."""
        readings = self._analyzer.parse(word) if word.isprintable() else []
        unlikely = NAMES | {"voct"} if word.islower() else {"voct"}
        return sorted(
            readings,
            key=lambda r: (bool(unlikely & r.tag.grammemes), -r.score, r.tag.POS == "VERB"),
        )

    def _in_nominative(self, form: str) -> str:
        """The phrase with its first noun, and the adjectives before that, in the nominative."""
        if len(sides := CONJUNCTION.split(form, maxsplit=1)) > 1 and " " not in sides[0]:
            return self._in_nominative(sides[0]) + sides[1] + self._in_nominative(sides[2])
        if prefix := LATIN_PREFIX.match(form):
            return prefix[0] + self._in_nominative(form[prefix.end() :])
        words = form.split(" ")
        classes = self(words[:-1])
        head = next((i for i, kind in enumerate(classes) if kind != "adjective"), len(classes))
        nouns = self._as("NOUN", words[head])
        # As likely the nominative of another word: Ukrainian "дані" is not a form of "дан".
        rivals = [
            noun
            for noun in nouns
            if noun.tag.case == "nomn"
            and noun.score >= nouns[0].score
            and noun.normal_form != nouns[0].normal_form
        ]
        for noun in rivals + nouns:
            number = noun.tag.number or "sing"
            shape = {"nomn", "plur" if number == "plur" else noun.tag.gender or "sing"}
            new = [self._agreeing(word, noun, shape) for word in words[:head]]
            new.append(noun if noun.tag.case == "nomn" else _nominative(noun))
            if all(new):
                spelt = [_respelt(word, n.word) for word, n in zip(words, new, strict=False)]
                return " ".join(spelt + words[head + 1 :])
        return form

    def _as(self, kind: str, word: str) -> list[Any]:
        """A guess at an unknown word or an acronym is not worth inflecting."""
        readings = [] if word.isupper() else self._readings(word)
        return [reading for reading in readings if kind == reading.tag.POS and reading.is_known]

    def _agreeing(self, word: str, noun: Any, shape: set[str]) -> Any:
        for adjective in self._as("ADJF", word) + self._as("PRTF", word):
            plurals = {"plur" in reading.tag.grammemes for reading in (adjective, noun)}
            if adjective.tag.case == noun.tag.case and len(plurals) == 1:
                return adjective.inflect(shape)
        return None


def _nominative(noun: Any) -> Any:
    plural = "plur" in noun.tag.grammemes
    forms = (
        f for f in noun.lexeme if f.tag.case == "nomn" and f.tag.gender in (None, noun.tag.gender)
    )
    return next((f for f in forms if ("plur" in f.tag.grammemes) == plural), noun.inflect({"nomn"}))


def _respelt(old: str, new: str) -> str:
    """The new form with the capitals, and the е for ё, of the old."""
    pairs = zip(old, new, strict=False)
    return (
        "".join(a if a.lower() in (b, b.replace("ё", "е")) else b for a, b in pairs)
        + new[len(old) :]
    )

"""A grammar for languages whose adjectives stand before their noun, and agree with it.

simplemma knows no word classes or genders, but the forms that it has of a word give them away. The
folder's declension.yaml says how: `ý/ého` is a lemma in -ý that has a form in -ého, and `ý/ý` is
any lemma in -ý. The first entry that fits counts: adjectives, then nouns, then verbs.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import msgspec

from lingo.host.spec import LanguageSpec, WordClass
from lingo_languages.lemmas import REMEMBERED, Simplemma


class Gender(msgspec.Struct, forbid_unknown_fields=True):
    nouns: list[str]
    """A third ending, if any, is that of the nominative plural."""
    singular: list[str]
    """For each series of `cases`, the ending of an adjective in the nominative."""
    plural: list[str] = []
    never: tuple[str, ...] = ()
    """Endings that no adjective has before such a noun: the dictionary has mistaken it."""


class Table(msgspec.Struct, forbid_unknown_fields=True):
    adjectives: list[str]
    cases: list[list[str]]
    """The series of endings that an adjective can take; in each, that of the lemma comes first."""
    verbs: list[str]
    genders: list[Gender]
    plural_endings: tuple[str, ...] = ()
    """Those that show an adjective to be in the plural."""
    plurals: list[str] = []
    """The lemmas of nouns that mean something else in the singular."""
    conjunction: str = "&"


class Declension:
    def __init__(self, spec: LanguageSpec) -> None:
        self._dictionary = Simplemma(spec)
        content = Path(spec.folder or "", "declension.yaml").read_bytes()
        self._table = msgspec.yaml.decode(content, type=Table)
        self._spec = spec
        self._class_of = lru_cache(REMEMBERED)(self._find_class)

    def __call__(self, words: Sequence[str]) -> list[WordClass | None]:
        return [self._class_of(lemma) if (lemma := self._lemma(word)) else None for word in words]

    def base_form(self, forms: dict[str, int]) -> str:
        votes: Counter[str] = Counter()
        for form, count in forms.items():
            if " " in form and (nominative := self._in_nominative(form)):
                votes[nominative] += count
        if votes:
            return min(votes, key=lambda form: (form not in forms, -votes[form], form))
        best = self._dictionary.base_form(forms)
        is_plural = best.lower() in self._table.plurals and best not in forms
        return self._in_nominative(next(iter(forms))) or best if is_plural else best

    def _lemma(self, word: str) -> str | None:
        return self._dictionary.lemma(word) or self._dictionary.listed(word[0].lower() + word[1:])

    def _find_class(self, lemma: str) -> WordClass | None:
        if self._paradigm(lemma, self._table.adjectives):
            return "adjective"
        if any(self._paradigm(lemma, gender.nouns) for gender in self._table.genders):
            return "noun"
        return "verb" if self._paradigm(lemma, self._table.verbs) else None

    def _paradigm(self, lemma: str, entries: list[str]) -> list[str]:
        """The forms of the first entry that the dictionary bears out."""
        for own, *endings in (entry.split("/") for entry in entries):
            if lemma.endswith(own):
                forms = [lemma.removesuffix(own) + ending for ending in endings]
                if all(self._dictionary.listed(form) == lemma for form in forms):
                    return forms
        return []

    def _in_nominative(self, phrase: str) -> str | None:
        """With its first noun and the adjectives before it in the nominative; None if unsure."""
        words = phrase.split(" ")
        guesses = ("adjective" if w.endswith(self._spec.adjective_endings) else None for w in words)
        classes = [known or guess for known, guess in zip(self(words), guesses, strict=True)]
        head = next((at for at, kind in enumerate(classes) if kind != "adjective"), 0)
        adjectives, noun, rest = words[:head], words[head], words[head + 1 :]
        if classes[head] != "noun" or not (start := self._agreeing(adjectives, noun)):
            return None
        if rest[1:] and rest[0] == self._table.conjunction:
            other = self._in_nominative(" ".join(rest[1:]))
            return other and " ".join([*start, rest[0], other])
        # What follows may be declined with the noun: "prezidenta Havla", "hry založené na".
        named = rest and rest[0].istitle() and self._lemma(rest[0]) not in (None, rest[0])
        loose = not rest[1:] or rest[1] in self._spec.label_links
        qualified = rest and classes[head + 1] == "adjective" and loose
        return None if (named or qualified) and start[-1] != noun else " ".join(start + rest)

    def _agreeing(self, adjectives: list[str], noun: str) -> list[str] | None:
        lemma, seen = self._lemma(noun) or noun, [*adjectives, noun]
        found = ((gender, self._paradigm(lemma, gender.nouns)) for gender in self._table.genders)
        gender, (_, *plurals) = next((gender, forms) for gender, forms in found if forms)
        shapes = [(lemma, gender.singular), *((plural, gender.plural) for plural in plurals)]
        singular, *plural = (
            [*(self._with_ending(word, endings) for word in adjectives), _cased_as(noun, form)]
            for form, endings in shapes
        )
        if adjectives and seen in [singular, *plural]:
            return seen
        is_plural = any(word.endswith(self._table.plural_endings) for word in adjectives)
        chosen = next(iter(plural), [""]) if is_plural or lemma in self._table.plurals else singular
        is_mistaken = any(word.endswith(gender.never) for word in adjectives)
        return chosen if all(chosen) and not is_mistaken else None

    def _with_ending(self, adjective: str, endings: list[str]) -> str:
        """By the series of its lemma, if that shows one. Empty if it has no ending of that."""
        every, lemma = (
            list(zip(self._table.cases, endings, strict=False)),
            self._lemma(adjective) or "",
        )
        for series, new in [pair for pair in every if lemma.endswith(pair[0][0])] or every:
            if fitting := list(filter(adjective.endswith, series)):
                return adjective.removesuffix(max(fitting, key=len)) + new
        return ""


def _cased_as(seen: str, form: str) -> str:
    return form[0].upper() + form[1:] if seen[0].isupper() else form

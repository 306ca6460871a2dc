"""The Morfeusz dictionary: what each word can be, and the forms of a lemma."""

import re
import threading
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import compress, count, pairwise, product, repeat
from operator import attrgetter, ne
from typing import Any

import morfeusz2

from lingo_languages.pl.readings import DECLINED, Inflection, Readings, Sense

PERSONAL = {"imię", "nazwisko"}
RARE = re.compile(r"\b(?:daw|arch|gwar|przest)")  # old or dialect

# Morfeusz's Python layer takes five times as long as its search, so the bindings under it are
# called directly, a column at a time.
NEXT = morfeusz2._morfeusz2.SwigPyIterator___next__
FORM, LEMMA, TAG, NAME, LABELS, START, END = (
    getattr(morfeusz2.MorphInterpretation, field).fget
    for field in ("_orth", "_lemma", "tagId", "nameId", "labelsId", "startNode", "endNode")
)


class Morphology:
    def __init__(self) -> None:
        # A space then stays with a word's last part, which tells "coś" from the "co" in it.
        options = {"praet": "composite", "whitespace": morfeusz2.APPEND_WHITESPACES}
        self._morfeusz = morfeusz2.Morfeusz(**options)._morfeusz_obj
        self._names = self._morfeusz.getIdResolver()
        self._lock = threading.Lock()
        self._sense = cache(self._find_sense)
        self._is_nominative = cache(
            lambda tag: any(i.case == "nom" for i in _parsed(self._names.getTag(tag))[1])
        )
        self.nominatives = lru_cache(10_000)(self._find_nominatives)

    def look_up(self, words: Iterable[str]) -> dict[str, Readings]:
        """The readings of those words that it has."""
        text = " ".join([*filter(str.isalpha, dict.fromkeys(words)), ""])
        with self._lock:
            rows = _rows(self._morfeusz.analyse(text))
            rows = list(compress(rows, map(str.endswith, map(FORM, rows), repeat(" "))))
            starts = {0, *map(END, rows)}
            rows = list(compress(rows, map(starts.__contains__, map(START, rows))))
            rows = list(compress(rows, map(TAG, rows)))  # tag 0 is that of an unknown word
            senses = tuple(self._senses(rows))
        forms, lemmas = list(map(FORM, rows)), tuple(map(LEMMA, rows))
        bounds = [*compress(count(), map(ne, forms, ["", *forms])), len(forms)]
        return {forms[a][:-1]: (lemmas[a:b], senses[a:b]) for a, b in pairwise(bounds)}

    def _find_nominatives(self, lemma: str) -> list[tuple[str, Sense]]:
        with self._lock:
            rows = _rows(self._morfeusz.generate(lemma))
            rows = list(compress(rows, map(self._is_nominative, map(TAG, rows))))
            pairs = zip(rows, self._senses(rows), strict=True)
            return [(FORM(row), s) for row, s in pairs if not s.rare]

    def _senses(self, rows: list[object]) -> Iterable[Sense]:
        return map(self._sense, map(TAG, rows), map(NAME, rows), map(LABELS, rows))

    def _find_sense(self, tag: int, name: int, labels: int) -> Sense:
        uses = self._names.getLabelsAsUnicode(labels).split("|")
        return Sense(
            *_parsed(self._names.getTag(tag)),
            personal=PERSONAL.issuperset(self._names.getName(name).split("|")),
            rare=all(map(RARE.search, uses)),
        )


def _rows(results: Any) -> list[object]:
    iterator = iter(results)
    return list(map(attrgetter("this"), map(NEXT, repeat(iterator.this, len(results)))))


@cache
def _parsed(tag: str) -> tuple[str, frozenset[Inflection], tuple[str, ...]]:
    kind, *slots = tag.split(":")
    if kind not in DECLINED:
        return kind, frozenset(), tuple(slots)
    inflections = map(Inflection._make, product(*(slot.split(".") for slot in slots[:3])))
    return kind, frozenset(inflections), tuple(slots[3:])


shared_dictionary = cache(Morphology)

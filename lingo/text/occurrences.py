"""Finding where given runs of terms stand in a corpus."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from lingo.core.corpus import Flag, Ints
from lingo.core.phrases import Phrase
from lingo.text.analysis import Encoded
from lingo.text.cleaning import MARKUP_ONLY, Cleaning
from lingo.text.dictionary import Dictionary
from lingo.text.lexicon import NEGATED


class Occurrences:
    """An index of a corpus by term, in any letter case or spelling."""

    def __init__(self, analysis: Encoded, cleaning: Cleaning = MARKUP_ONLY) -> None:
        self._same: dict[str, str] = {}
        for part in analysis.parts:
            self._same |= cleaning.same_stems(part.dictionary.vocabulary.language)
        self._numbers: dict[str, int] = {}
        names = analysis.stem_names()
        numbers = [self._numbers.setdefault(self._key(name), len(self._numbers)) for name in names]
        self._denied = np.array([n.endswith(NEGATED) for n in names], bool)[analysis.corpus.stems]
        self._terms = np.array(numbers, np.intp)[analysis.corpus.stems]
        self._order = self._terms.argsort(kind="stable")
        self._bounds = np.append(0, np.bincount(self._terms, minlength=len(numbers)).cumsum())
        self._runs = analysis.corpus.has(Flag.RUN_START).cumsum()
        ends = accumulate(len(part.stems) for part in analysis.parts)
        self._parts = {
            part.dictionary: range(end - len(part.stems), end)
            for part, end in zip(analysis.parts, ends, strict=True)
        }
        self.dictionaries = list(self._parts)

    def find(self, terms: Sequence[str], dictionary: Dictionary) -> Ints:
        """Where `terms` start, with no punctuation between, in the language of `dictionary`."""
        numbers = np.array([self._numbers.get(self._key(term), -1) for term in terms], np.intp)
        if numbers.min(initial=0) < 0 or not len(numbers):
            return np.empty(0, np.intp)
        rarest = (self._bounds[numbers + 1] - self._bounds[numbers]).argmin()
        first, end = self._bounds[numbers[rarest] :][:2]
        starts, part = self._order[first:end] - rarest, self._parts[dictionary]
        starts = starts[(starts >= part.start) & (starts + len(numbers) <= part.stop)]
        words = starts[:, None] + np.arange(len(numbers))
        whole = self._runs[words[:, 0]] == self._runs[words[:, -1]]
        whole &= ~self._denied[starts]  # it would be spelt from its negation on
        found: Ints = starts[whole & (self._terms[words] == numbers).all(axis=1)]
        return found

    def _key(self, term: str) -> str:
        plain = term.removesuffix(NEGATED).lower()
        return self._same.get(plain, plain)


def preferred_phrases(analysis: Encoded, cleaning: Cleaning) -> list[Phrase]:
    """The occurrences of each preferred label, less those that could not be a label."""
    if not any(part.dictionary.preferred for part in analysis.parts):
        return []
    occurrences, found = Occurrences(analysis, cleaning), dict[str, list[Phrase]]()
    for dictionary in occurrences.dictionaries:
        for terms, label in dictionary.preferred.items():
            if len(starts := occurrences.find(terms, dictionary)) and not dictionary.bans(label):
                found.setdefault(label, []).append(Phrase(starts, len(terms)))
    readings = (_usable(phrases, analysis) for phrases in found.values())
    return [max(usable, key=lambda phrase: len(phrase.starts)) for usable in readings]


def _usable(phrases: list[Phrase], analysis: Encoded) -> Iterator[Phrase]:
    """One label in all its languages, by the number of terms that it was read as."""
    for length in sorted({phrase.length for phrase in phrases}):
        starts = np.concatenate([phrase.starts for phrase in phrases if phrase.length == length])
        flags = analysis.corpus.flags[starts[:, None] + np.arange(length)]
        # Stop words alone may be a name, as in "The Who", but a single one is not.
        idle = Flag.QUERY | Flag.BOILERPLATE | Flag.STOP * (length == 1)
        yield Phrase(starts[(flags & idle == 0).any(axis=1)], length)

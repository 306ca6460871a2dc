"""From phrases back to text."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate

from lingo.core.phrases import Phrase
from lingo.text.analysis import Analysis, Part

SAMPLE = 24


class Speller:
    """Spells phrases as the documents do, and applies the dictionary to them."""

    def __init__(self, analysis: Analysis) -> None:
        self._parts = analysis.parts
        self._part_starts = [0, *accumulate(len(part.firsts) for part in analysis.parts)]
        self._labels: dict[tuple[int, int], str | None] = {}

    def allows(self, phrase: Phrase) -> bool:
        return self.label(phrase) is not None

    def label(self, phrase: Phrase) -> str | None:
        """The phrase as a label, or None if it is banned."""
        key = phrase.starts.item(0), phrase.length
        if key not in self._labels:
            part, spellings = self._spellings(phrase)
            dictionary = part.dictionary
            label = dictionary.vocabulary.language.label(spellings)
            if dictionary.preferred:
                label = dictionary.preferred.get(dictionary.terms(label), label)
            self._labels[key] = None if dictionary.bans(label) else label
        return self._labels[key]

    def _spellings(self, phrase: Phrase) -> tuple[Part, dict[str, int]]:
        """How a sample of occurrences is spelt, in the language of the middle one."""
        starts = phrase.starts[:: len(phrase.starts) // SAMPLE + 1].tolist()
        index = bisect_right(self._part_starts, starts[len(starts) // 2]) - 1
        part, (low, high) = self._parts[index], self._part_starts[index : index + 2]
        reach, pieces = phrase.length - 1, part.encoded.pieces
        seen = Counter(
            tuple(pieces[part.firsts[w - low] : part.lasts[w - low + reach] + 1].tolist())
            for w in starts
            if low <= w < high
        )
        spellings: Counter[str] = Counter()
        for run, count in seen.items():
            spellings[part.encoded.spell(run)] += count
        return part, spellings

"""From phrases back to text."""

from bisect import bisect_right
from itertools import accumulate

from lingo.core.groups import Allows
from lingo.core.phrases import Phrase
from lingo.text.analysis import Encoded
from lingo.text.words import Words

SAMPLE = 7


class Speller:
    """Spells phrases as the documents do, and applies the dictionary to them."""

    def __init__(self, analysis: Encoded) -> None:
        # Memory views give plain integers, several times faster than arrays do one by one.
        self._parts = [(p, p.firsts.data, p.lasts.data, p.pieces.data) for p in analysis.parts]
        self._part_starts = [0, *accumulate(len(part.firsts) for part in analysis.parts)]
        has_bans = any(part.dictionary.has_bans for part in analysis.parts)
        self.allows: Allows = self._allows if has_bans else None
        self._labels: dict[tuple[int, int], str | None] = {}

    def _allows(self, phrase: Phrase) -> bool:
        return self.label(phrase) is not None

    def label(self, phrase: Phrase) -> str | None:
        """The phrase as a label, or None if it is banned."""
        key = phrase.starts.item(0), phrase.length
        if key not in self._labels:
            part, spellings = self._spellings(phrase)
            dictionary = part.dictionary
            label = dictionary.vocabulary.language.label(spellings)
            if dictionary.preferred:
                label = dictionary.preferred.get(dictionary.terms(next(iter(spellings))), label)
            self._labels[key] = None if dictionary.bans(label) else label
        return self._labels[key]

    def _spellings(self, phrase: Phrase) -> tuple[Words, dict[str, int]]:
        """How a sample of occurrences is spelt, in the language of the middle one."""
        starts = phrase.starts[:: len(phrase.starts) // SAMPLE + 1].tolist()
        index = bisect_right(self._part_starts, starts[len(starts) // 2]) - 1
        low, high = self._part_starts[index : index + 2]
        part, firsts, lasts, pieces = self._parts[index]
        reach = phrase.length - 1 - low
        spellings: dict[str, int] = {}
        for word in starts:
            if low <= word < high:
                run = pieces[firsts[word - low] : lasts[word + reach] + 1].tobytes()
                spelling = part.lexicon.normal_spelling(run)
                spellings[spelling] = spellings.get(spelling, 0) + 1
        return part, spellings

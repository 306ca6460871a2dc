"""A sentence in another language than its document has that language's stop words too."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from lingo.core.corpus import Flag
from lingo.text.words import Words

SURE, LIKELY = 3, 2
"""By how many distinct stop words another language must lead in a sentence. The second will do
once the collection has shown that language: "old man", "war hat" and the like are no German."""


def stop_foreign_words(words: Words, alone: bool) -> None:
    """With `alone`, no sentence is read in the light of the others."""
    sentences = list(_suspects(words))
    shown = {n for _, leads in sentences for n, lead in leads.items() if lead >= SURE}
    for listed, leads in sentences:
        likely = [n for n, lead in leads.items() if lead >= SURE or (n in shown and not alone)]
        if likely:
            best = max(sorted(likely), key=leads.__getitem__)
            words.flags[[place for place, languages in listed.items() if best in languages]] |= (
                Flag.STOP
            )


def _suspects(words: Words) -> Iterator[tuple[dict[int, Sequence[int]], dict[int, int]]]:
    """For each, the languages of its stop words by place; and the lead of each likely language."""
    flags, vocabulary = words.flags, words.dictionary.vocabulary
    kinds = flags & (Flag.FOREIGN | Flag.STOP | Flag.CAPITAL)  # a name is no sign: "De La Soul"
    odd = (kinds == Flag.FOREIGN).nonzero()[0]
    if len(odd) < SURE:
        return
    starts = np.append((flags & Flag.SENTENCE_START).nonzero()[0], len(flags))
    counts = np.diff(odd.searchsorted(starts))
    counts[counts <= np.add.reduceat(flags & Flag.STOP, starts[:-1])] = 0
    for sentence in (counts >= LIKELY).nonzero()[0].tolist():
        start, end = starts[sentence : sentence + 2].tolist()
        places = (start + (flags[start:end] & Flag.FOREIGN).nonzero()[0]).tolist()
        spelt = {p: words.lexicon.spell([words.pieces[words.firsts[p]]]).lower() for p in places}
        signs = {word for p, word in spelt.items() if kinds[p] != Flag.FOREIGN | Flag.CAPITAL}
        own = len(signs & vocabulary.language.stop_words)
        votes = Counter(chain.from_iterable(vocabulary.foreign.get(word, ()) for word in signs))
        listed = {place: vocabulary.foreign.get(word, ()) for place, word in spelt.items()}
        yield listed, {n: count - own for n, count in votes.items() if count - own >= LIKELY}

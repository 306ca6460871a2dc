"""The phrases that say what each document is about, and the collection."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import RunHasher, firsts, tally
from lingo.core.candidates import SUBJECT, label_candidates
from lingo.core.corpus import Bools, Corpus, Flag, Floats, Ints
from lingo.core.phrases import Phrase, Phrases, bind_particles

FRAGMENT = 0.3
"""What an occurrence weighs for each end at which its noun phrase goes on."""
TERM = 2.2
"""Authors' keywords mostly have two or three words."""
LINKED = 0.3
"""Few of them hold a stop word."""
SHARED = 1.5
"""A phrase that another document has too is a term of the field, not a turn of speech."""
LATE, OPENING = 0.3, 10
"""A phrase fades by this power of its first place, slowly over this many words."""
REPEAT = 0.8
"""A phrase adds nothing if better ones, no shorter, overlap this share of its occurrences."""


class Ranked(NamedTuple):
    phrase: Phrase
    """Occurrences in the whole corpus, by which to spell it."""
    score: float
    starts: Ints
    """Its occurrences in what was asked about."""


class KeyPhrases:
    """Scores each mention: a phrase in a document. A document's best scores 1."""

    def __init__(self, corpus: Corpus, joined: Bools, max_words: int, title_weight: float) -> None:
        """`joined` marks the words that a hyphen ties to the one before."""
        corpus = bind_particles(corpus)
        self._phrases = phrases = _every_phrase(corpus, max_words)
        self._candidates = label_candidates(corpus, phrases, np.arange(len(phrases)))
        numbers = np.arange(len(phrases)).repeat(phrases.counts)
        lengths = phrases.lengths[numbers]
        weights = _weights(corpus, phrases.starts, lengths, title_weight)
        weights[joined[phrases.starts] | joined.take(phrases.starts + lengths, mode="wrap")] = 0

        new = firsts(numbers * corpus.size + corpus.documents[phrases.starts])
        bounds = np.append(new.nonzero()[0], len(new))
        numbers, starts = numbers[new], phrases.starts[new]
        documents = corpus.documents[starts]
        places = starts - corpus.documents.searchsorted(np.arange(corpus.size))[documents]
        merits = _merits(corpus, phrases, self._candidates.fitness, np.bincount(numbers))
        sums: Floats = np.bincount(new.cumsum() - 1, weights)
        scores = sums * merits[numbers] * (OPENING + places) ** -LATE

        order = scores.nonzero()[0]
        order = order[np.lexsort((starts[order], -scores[order], documents[order]))]
        self._bounds = documents[order].searchsorted(np.arange(corpus.size + 1))
        self._numbers, self._firsts, self._ends = numbers[order], bounds[order], bounds[order + 1]
        self._scores = scores[order] / scores[order[self._bounds[documents[order]]]]

    def of_document(self, document: int) -> Iterator[Ranked]:
        """Best first."""
        mentions = slice(*self._bounds[document : document + 2])
        columns = self._numbers, self._scores, self._firsts, self._ends
        return self._unrepeated(zip(*(column[mentions].data for column in columns), strict=True))

    def of_corpus(self) -> Iterator[Ranked]:
        """Best first, by the sum of their scores in the documents."""
        numbers, totals = self._overall
        offsets = self._phrases.offsets
        return self._unrepeated((n, totals.item(n), offsets[n], offsets[n + 1]) for n in numbers)

    @cached_property
    def _overall(self) -> tuple[Ints, Floats]:
        totals = np.bincount(self._numbers, self._scores)
        return (-totals).argsort(kind="stable")[: np.count_nonzero(totals)], totals

    def _unrepeated(self, ranked: Iterable[tuple[int, float, int, int]]) -> Iterator[Ranked]:
        said: dict[int, int] = {}  # for a word, the length of the longest phrase given over it
        for number, score, first, end in ranked:
            starts, length = self._phrases.starts[first:end], self._phrases.lengths.item(number)
            runs = [range(start, start + length) for start in starts.tolist()]
            repeats = sum([max(said.get(r[0], 0), said.get(r[-1], 0)) >= length for r in runs])
            if repeats < REPEAT * len(runs):
                said |= {word: length for r in runs for word in r if said.get(word, 0) < length}
                yield Ranked(self._candidates.phrase(number), score, starts)


def _weights(corpus: Corpus, starts: Ints, lengths: Ints, title_weight: float) -> Floats:
    """Of each occurrence."""
    apart = corpus.has(Flag.STOP | Flag.VERB | Flag.QUERY | Flag.GENERIC)
    opens = corpus.has(Flag.RUN_START) | np.roll(apart, 1)
    closes = np.roll(corpus.has(Flag.RUN_START) | apart, -1)
    weights = corpus.counts_of(starts, title_weight)
    weights[~opens[starts]] *= FRAGMENT
    weights[~closes[starts + lengths - 1]] *= FRAGMENT
    return weights


def _merits(corpus: Corpus, phrases: Phrases, fitness: Floats, holders: Ints) -> Floats:
    """Of each phrase, wherever it stands."""
    stops = np.append(0, corpus.has(Flag.STOP).cumsum())
    merits: Floats = np.sqrt(fitness) * (fitness >= SUBJECT)
    merits[(phrases.lengths == 2) | (phrases.lengths == 3)] *= TERM
    merits[stops[phrases.examples + phrases.lengths] > stops[phrases.examples]] *= LINKED
    merits[holders > 1] *= SHARED
    return merits


def _every_phrase(corpus: Corpus, max_words: int) -> Phrases:
    """All runs of words that have no stop word at either end, however rare: a key phrase need not
    recur, as those of `find_phrases` must."""
    edge = ~corpus.has(Flag.STOP | Flag.BOILERPLATE)
    joins = (edge | corpus.has(Flag.LINK)) & ~corpus.has(Flag.RUN_START | Flag.BOILERPLATE)
    joins = np.append(joins, False)
    heads = edge.nonzero()[0]
    found = [heads]
    for reach in range(1, max_words):
        heads = heads[joins[heads + reach]]
        found.append(heads[edge[heads + reach]])
    starts = np.concatenate(found)
    lengths = np.arange(1, max_words + 1).repeat(list(map(len, found)))
    numbers, counts = tally(RunHasher(corpus.stems)(starts, starts + lengths))
    order, offsets = numbers.argsort(kind="stable"), np.append(0, counts.cumsum())
    return Phrases(lengths[order[offsets[:-1]]], offsets, starts[order])

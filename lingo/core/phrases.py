"""Frequent complete phrases: the candidates for labels."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lingo.core.arrays import RunHasher, ordering, tally
from lingo.core.corpus import Corpus, Flag, Ints

MAX_WORDS = 4
"""Groups are always found with phrases of this length, so that wording changes only labels."""


class Phrase(NamedTuple):
    starts: Ints
    length: int


@dataclass(frozen=True)
class Phrases:
    """Runs of stems; phrase p starts at each word of `starts[offsets[p] : offsets[p + 1]]`."""

    lengths: Ints
    offsets: Ints
    starts: Ints

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, phrase: int) -> Phrase:
        first, end = self.offsets.item(phrase), self.offsets.item(phrase + 1)
        return Phrase(self.starts[first:end], self.lengths.item(phrase))

    @cached_property
    def counts(self) -> Ints:
        return self.offsets[1:] - self.offsets[:-1]

    @cached_property
    def examples(self) -> Ints:
        """Where each phrase first occurs."""
        return self.starts[self.offsets[:-1]]


def find_phrases(corpus: Corpus, max_words: int, min_count: int) -> Phrases:
    """Frequent terms, and frequent phrases that lose an occurrence if they grow by a term.

    A phrase has no stop word at either end, and holds no boilerplate.
    """
    numbers, starts, lengths, counts, complete = map(
        np.concatenate, _spans(corpus, max_words, min_count)
    )
    spans = complete[numbers].nonzero()[0]
    spans = spans[ordering(numbers[spans])]
    offsets = np.concatenate([[0], counts[complete].cumsum()])
    return Phrases(lengths[spans[offsets[:-1]]], offsets, starts[spans])


def _spans(corpus: Corpus, max_words: int, min_count: int) -> list[list[NDArray[Any]]]:
    """By rounds: each span's phrase, start and length; each phrase's count, and if it is kept."""
    terms = (~corpus.has(Flag.STOP | Flag.BOILERPLATE)).nonzero()[0]
    stems = corpus.stems[terms]
    stem_counts = np.bincount(stems, minlength=corpus.stem_count)
    runs = corpus.has(Flag.RUN_START | Flag.BOILERPLATE).cumsum(dtype=np.int32)[terms]
    frequent = (stem_counts >= min_count).take(stems)
    hasher = RunHasher(corpus.stems)

    # Each round makes spans one term longer, where both of their shorter parts are frequent.
    lengths: list[Ints] = [np.ones(len(terms), np.intp)]
    starts, numbers = [terms], [stems]
    counts: list[Ints] = [stem_counts]
    kept = [stem_counts >= min_count]
    heads: Ints = (frequent[:-1] & frequent[1:] & (runs[:-1] == runs[1:])).nonzero()[0]
    shorter = np.empty(len(terms), np.intp)
    for reach in range(1, max_words):
        heads = heads.compress(terms[reach:][heads] - terms[heads] < max_words)
        if not len(heads):
            break
        first, end = terms[heads], terms[heads + reach] + 1
        phrases, totals = tally(hasher(first, end))
        seen = totals[phrases]
        for part in (shorter[heads], shorter[heads + 1]) if reach > 1 else ():
            kept[-1][part[counts[-1][part] == seen]] = False
        shorter[heads] = phrases
        recurring = (seen >= min_count).nonzero()[0]
        numbers.append(phrases[recurring] + sum(map(len, counts)))
        starts.append(first[recurring])
        lengths.append(end[recurring] - starts[-1])
        counts.append(totals)
        kept.append(totals >= min_count)
        heads = heads[recurring]
        heads = heads[:-1].compress(heads[1:] == heads[:-1] + 1)
    return [numbers, starts, lengths, counts, kept]


def bind_particles(corpus: Corpus) -> Corpus:
    """Make a word of each particle that mostly comes with the word before it."""
    kinds = corpus.flags & (Flag.PARTICLE | Flag.RUN_START)
    particles = (kinds == Flag.PARTICLE).nonzero()[0]
    particles = particles[corpus.flags[particles - 1] & Flag.STOP == 0]
    if len(particles) < 2:
        return corpus
    verbs = corpus.stems[particles - 1]
    pairs, counts = tally(verbs.astype(np.int64) * corpus.stem_count + corpus.stems[particles])
    bound = (counts[pairs] > 1) & (2 * counts[pairs] > np.bincount(corpus.stems)[verbs])
    # One that can be a preposition must once be seen with no noun after it: "log in to".
    after = corpus.flags.take(particles + 1, mode="wrap")
    alone = (after & Flag.RUN_START != 0) | (after & (Flag.STOP | Flag.DETERMINER) == Flag.STOP)
    bound &= (
        2 * np.bincount(pairs, alone | ~corpus.has(Flag.LINK)[particles])[pairs] >= counts[pairs]
    )
    flags = corpus.flags.copy()
    flags[particles[bound]] ^= Flag.STOP | Flag.NUMBER
    return replace(corpus, flags=flags)

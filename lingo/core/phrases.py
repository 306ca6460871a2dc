"""Frequent complete phrases: the candidates for labels."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import RunHasher, firsts, ordering, tally
from lingo.core.corpus import Bools, Corpus, Flag, Ints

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
    terms = (~corpus.has(Flag.STOP | Flag.BOILERPLATE)).nonzero()[0].astype(np.int32)
    rounds = enumerate(_rounds(corpus, terms, max_words, min_count))
    found = [spans.kept_phrases(terms, reach) for reach, spans in rounds]
    lengths, counts, starts = map(np.concatenate, zip(*found, strict=True))
    return Phrases(lengths.astype(np.intp), np.concatenate([[0], counts.cumsum()]), starts)


class _Spans(NamedTuple):
    """The frequent runs of so many terms."""

    heads: Ints
    """For each, its first term."""
    phrases: Ints
    counts: Ints
    """For each phrase, as is `kept`."""
    kept: Bools

    @classmethod
    def of(cls, heads: Ints, phrases: Ints, least: int) -> "_Spans":
        kept = (counts := np.bincount(phrases)) >= least
        at = kept.take(phrases).nonzero()[0]
        return cls(heads[at], phrases.astype(np.int32)[at], counts, kept)

    def kept_phrases(self, terms: Ints, reach: int) -> tuple[Ints, Ints, Ints]:
        """Their lengths, their counts, and the starts of each in turn."""
        at, counts = self.kept.take(self.phrases).nonzero()[0], self.counts.compress(self.kept)
        heads = self.heads[at].take(ordering(self.phrases[at]))
        examples = heads[counts.cumsum() - counts]
        return terms[reach:].take(examples) + 1 - terms.take(examples), counts, terms.take(heads)


def _rounds(corpus: Corpus, terms: Ints, max_words: int, min_count: int) -> Iterator[_Spans]:
    """Each round makes spans one term longer, where both of their shorter parts are frequent."""
    opens = firsts(corpus.has(Flag.RUN_START | Flag.BOILERPLATE).cumsum(dtype=np.int32).take(terms))
    spans = _Spans.of(np.arange(len(terms), dtype=np.int32), corpus.stems.take(terms), min_count)
    hasher = RunHasher(corpus.stems)

    def longer(spans: _Spans, reach: int) -> _Spans | None:
        heads = spans.heads[:-1]
        fits = ~opens[reach:] & (terms[reach:] - terms[:-reach] < max_words)
        at = ((spans.heads[1:] == heads + 1) & fits.take(heads)).nonzero()[0]
        if not len(heads := heads[at]):
            return None
        phrases, counts = tally(hasher(terms.take(heads), terms[reach:].take(heads) + 1))
        for parts in (spans.phrases[at], spans.phrases[1:][at]) if reach > 1 else ():
            spans.kept[parts.compress(spans.counts.take(parts) == counts[phrases])] = False
        return _Spans.of(heads, phrases, min_count)

    for reach in range(1, max_words):
        if (grown := longer(spans, reach)) is None:
            break
        yield spans
        spans = grown
    yield spans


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

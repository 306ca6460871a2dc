"""Frequent complete phrases: the candidates for labels."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import RunHasher, tally
from lingo.core.corpus import Corpus, Flag, Ints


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
    barriers = corpus.has(Flag.BOILERPLATE)
    terms = (~(corpus.has(Flag.STOP) | barriers)).nonzero()[0]
    runs = (corpus.has(Flag.RUN_START) | barriers).cumsum()[terms]
    frequent = np.bincount(corpus.stems[terms])[corpus.stems[terms]] >= min_count
    runs += (~frequent).cumsum()
    terms, runs = terms[frequent], runs[frequent]

    # A span reaches from one term to the same or a later one, over any stop words between them.
    heads, tails = [np.arange(len(terms))], [np.arange(len(terms))]
    for reach in range(1, max_words):
        head = heads[-1][: heads[-1].searchsorted(len(terms) - reach)]
        tail = head + reach
        fits = (runs[head] == runs[tail]) & (terms[tail] - terms[head] < max_words)
        heads.append(head[fits])
        tails.append(tail[fits])
    head, tail = np.concatenate(heads), np.concatenate(tails)
    starts, ends = terms[head], terms[tail] + 1

    phrase_of, counts = tally(RunHasher(corpus.stems)(starts, ends))

    kept = counts >= min_count
    shorter = np.empty(len(terms), np.intp)
    done = len(terms)
    for reach, level in enumerate(heads[1:], 1):
        phrases = phrase_of[done : done + len(level)]
        if reach > 1:
            for part in shorter[level], shorter[level + 1]:
                kept[part[counts[part] == counts[phrases]]] = False
        shorter[level] = phrases
        done += len(level)

    spans = kept[phrase_of].nonzero()[0]
    spans = np.sort(phrase_of[spans] * len(starts) + spans) % max(len(starts), 1)
    offsets = np.concatenate([[0], counts[kept].cumsum()])
    examples = spans[offsets[:-1]]
    return Phrases(ends[examples] - starts[examples], offsets, starts[spans])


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
    flags = corpus.flags.copy()
    flags[particles[bound]] ^= Flag.STOP | Flag.NUMBER
    return replace(corpus, flags=flags)

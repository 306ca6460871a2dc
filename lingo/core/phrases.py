"""Frequent complete phrases: the candidates for labels."""

from dataclasses import dataclass

import numpy as np

from lingo.core.arrays import RunHasher, tally
from lingo.core.corpus import Bools, Corpus, Flag, Ints


@dataclass(frozen=True)
class Phrases:
    """Runs of stems; phrase p starts at each word of `starts[offsets[p] : offsets[p + 1]]`."""

    lengths: Ints
    offsets: Ints
    starts: Ints

    def __len__(self) -> int:
        return len(self.lengths)

    @property
    def counts(self) -> Ints:
        return self.offsets[1:] - self.offsets[:-1]

    @property
    def examples(self) -> Ints:
        """Where each phrase first occurs."""
        return self.starts[self.offsets[:-1]]


def find_phrases(corpus: Corpus, max_words: int, min_count: int, barriers: Bools) -> Phrases:
    """Frequent terms, and frequent phrases that lose an occurrence if they grow by a term.

    A phrase has no stop word at either end, and holds no word that is among `barriers`.
    """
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

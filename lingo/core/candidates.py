"""The phrases that could be labels, and how well each reads, whatever it is a label of."""

from dataclasses import dataclass

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.corpus import Corpus, Flag, Floats, Ints
from lingo.core.groups import Allows
from lingo.core.phrases import Phrase, Phrases

# Each trait multiplies a phrase's fitness, which is 1 for a plain noun.
ONLY_GENERIC = 0.1
GENERIC_WORD = 0.6
VERB_ENDING = 0.35
NUMBER = 0.4
ODD_STOP_WORD = 0.45
PREFERRED = 20.0
LINKW = 0.85
LEN = 0.5
QB = 1.2
NAME = 0.3
FREE = 0.4
VERB = 0.8
TITLE = 0.3


@dataclass(frozen=True)
class Candidates:
    phrases: Phrases
    chosen: Ints
    fitness: Floats
    words: Ints
    """For each candidate, the candidates that are its words, query aside; padded with -1."""
    allows_phrase: Allows

    def phrase(self, candidate: int) -> Phrase:
        return self.phrases[self.chosen.item(candidate)]

    def allows(self, candidate: int) -> bool:
        return self.allows_phrase(self.phrase(candidate))

    def words_of(self, candidate: int) -> frozenset[int]:
        return frozenset(self.words[candidate].tolist()) - {-1}


def label_candidates(corpus: Corpus, phrases: Phrases, chosen: Ints, allows: Allows) -> Candidates:
    """Judge phrases by their words and by their neighbours, with no need for a tagger."""
    lengths, counts = phrases.lengths[chosen], phrases.counts[chosen]
    examples, width = phrases.examples[chosen], int(lengths.max(initial=1))
    inside = np.arange(width) < lengths[:, None]
    places = (examples[:, None] + np.arange(width)) * inside
    flags = np.where(inside, corpus.flags[places], Flag.PUNCTUATION)
    own = flags & (Flag.PUNCTUATION | Flag.STOP | Flag.QUERY) == 0
    telling = (own & (flags & (Flag.GENERIC | Flag.NUMBER) == 0)).sum(axis=1)
    generic = (own & (flags & Flag.GENERIC != 0)).sum(axis=1)
    first, last = flags[:, 0], corpus.flags[examples + lengths - 1]

    fitness = np.where(telling > 0, np.minimum(telling, 3) ** LEN, ONLY_GENERIC * (generic > 0))
    fitness *= GENERIC_WORD**generic
    stops = flags & (Flag.STOP | Flag.LINK)
    fitness *= np.where(stops == Flag.STOP, ODD_STOP_WORD, np.where(stops > 0, LINKW, 1)).prod(axis=1)
    fitness[(flags & Flag.QUERY).any(axis=1)] *= QB
    fitness[first & Flag.NUMBER != 0] *= NUMBER
    fitness[first & Flag.PARTICLE != 0] = 0

    starts = phrases.starts[ranges(phrases.offsets[chosen], counts)]
    owners, ends = np.arange(len(chosen)).repeat(counts), starts + lengths.repeat(counts)
    padded = np.append(corpus.flags, Flag.RUN_START)
    before, head, tail, after = padded[starts - 1], padded[starts], padded[ends - 1], padded[ends]

    def share(occurrences: np.ndarray) -> Floats:
        shares: Floats = np.bincount(owners, occurrences, len(chosen)) / counts
        return shares

    # A noun can close a run of words; a modifier or a fragment leans on the next word.
    closes = share(after & (Flag.RUN_START | Flag.STOP | Flag.QUERY) != 0)
    opens = share((head & Flag.RUN_START != 0) | (before & (Flag.STOP | Flag.GENERIC) != 0))
    takes_object = share(after & (Flag.RUN_START | Flag.DETERMINER) == Flag.DETERMINER)
    named = share(tail & (Flag.CAPITAL | Flag.SENTENCE_START) == Flag.CAPITAL)
    fitness *= (0.15 + closes) ** FREE * np.where(lengths > 1, (0.3 + opens) ** FREE, 1)
    fitness *= (1 - VERB * takes_object) * (1 + NAME * named) * (1 + TITLE * share(head & Flag.TITLE != 0))
    fitness *= 1 - (1 - VERB_ENDING) * share(tail & Flag.VERB_ENDING != 0) * (1 - named / 2)
    fitness[(last & Flag.PREFERRED != 0) & (lengths == 1) & own[:, 0]] = PREFERRED

    singles = (lengths == 1).nonzero()[0]
    candidate_of = np.full(corpus.stem_count, -1)
    candidate_of[corpus.stems[examples[singles]]] = singles
    return Candidates(phrases, chosen, fitness, np.where(own, candidate_of[corpus.stems[places]], -1), allows)

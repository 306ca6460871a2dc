"""The phrases that could be labels, and how well each reads, whatever it is a label of."""

from dataclasses import dataclass

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.corpus import Bools, Corpus, Flag, Floats, Ints
from lingo.core.groups import Allows, anything
from lingo.core.phrases import Phrase, Phrases

# Each trait multiplies a phrase's fitness, which is about 1 for a plain noun.
TELLING_WORDS = np.array([0.1, 1, 1.45, 1.75])
"""By the number of words that are neither generic nor numbers."""
GENERIC_WORD = 0.6
LINKING_WORD = 0.85
OTHER_STOP_WORD = 0.45
QUERY_WORD = 1.1
LEADING_NUMBER = 0.4
LONE_ADJECTIVE = 0.5
PREFERRED = 20.0
# These apply in the measure that a phrase's occurrences show the trait.
VERB_ENDING = 0.35
VERB = 0.2
NEVER_CLOSES = 0.6
NEVER_OPENS = 0.6
IN_TITLES = 2.0
FRAGMENT = 0.7
ONLY_OBLIQUE = 0.4


@dataclass(frozen=True)
class Candidates:
    """Candidate c is the phrase `chosen[c]`, and column c of the term matrix."""

    phrases: Phrases
    chosen: Ints
    fitness: Floats
    words: Ints
    """For each candidate, the candidates that are its words, query aside; padded with -1."""
    allows_phrase: Allows

    def phrase(self, candidate: int) -> Phrase:
        return self.phrases[self.chosen.item(candidate)]

    def allows(self, candidate: int) -> bool:
        return self.allows_phrase is anything or self.allows_phrase(self.phrase(candidate))

    def words_of(self, candidate: int) -> set[int]:
        words = set(self.words[candidate].tolist())
        words.discard(-1)
        return words


def label_candidates(corpus: Corpus, phrases: Phrases, chosen: Ints, allows: Allows) -> Candidates:
    """Judge phrases by their words and by their neighbours, with no need for a tagger."""
    lengths, examples = phrases.lengths[chosen], phrases.examples[chosen]
    steps = np.arange(lengths.max(initial=1))[:, None]
    places = examples + np.minimum(steps, lengths - 1)
    flags = np.where(steps < lengths, corpus.flags[places], Flag.PUNCTUATION)
    own = flags & (Flag.PUNCTUATION | Flag.STOP | Flag.QUERY) == 0
    singles = (lengths == 1).nonzero()[0]
    candidate_of = np.full(corpus.stem_count, -1)
    candidate_of[corpus.stems[examples[singles]]] = singles
    words = np.where(own, candidate_of[corpus.stems[places]], -1)

    # How much of a word's use a phrase accounts for: most of "York" is "New York".
    counts = phrases.counts[chosen]
    telling = own & (flags & (Flag.GENERIC | Flag.NUMBER) == 0)
    bonds = (counts / counts[words]) ** 2 * (telling & (lengths > 1))
    fitness = _by_words(flags, own, telling, bonds.max(axis=0)) * _by_neighbours(
        corpus, phrases, chosen
    )
    fragment = np.zeros(len(chosen) + 1)
    np.maximum.at(fragment, words.ravel(), (bonds * np.minimum(fitness, 1)).ravel())
    fitness *= FRAGMENT ** fragment[:-1]
    fitness[(flags[0] & Flag.PREFERRED != 0) & (lengths == 1) & own[0]] = PREFERRED
    return Candidates(phrases, chosen, fitness, words.T, allows)


def _by_words(flags: Ints, own: Bools, telling: Bools, bonds: Floats) -> Floats:
    """`flags` has a column for each phrase; `own` marks what is neither query nor stop word."""
    generic, count = own & (flags & Flag.GENERIC != 0), telling.sum(axis=0)
    weights = np.where(generic, GENERIC_WORD ** (1 - bonds), 1)
    weights[flags & Flag.QUERY != 0] = QUERY_WORD
    weights[flags & Flag.STOP != 0] = OTHER_STOP_WORD
    weights[flags & (Flag.STOP | Flag.LINK) == Flag.STOP | Flag.LINK] = LINKING_WORD
    fitness: Floats = TELLING_WORDS.take(count, mode="clip") * weights.prod(axis=0)
    fitness[flags[0] & Flag.NUMBER != 0] *= LEADING_NUMBER
    fitness[(flags[0] & Flag.PARTICLE != 0) | ((count == 0) & ~generic.any(axis=0))] = 0
    return fitness


def _by_neighbours(corpus: Corpus, phrases: Phrases, chosen: Ints) -> Floats:
    lengths, counts = phrases.lengths[chosen], phrases.counts[chosen]
    starts = phrases.starts[ranges(phrases.offsets[chosen], counts)]
    ends, firsts = starts + lengths.repeat(counts), counts.cumsum() - counts
    # The first word of all starts a run, so it can stand for what follows the last.
    before, head = corpus.flags[starts - 1], corpus.flags[starts]
    tail, after = corpus.flags[ends - 1], corpus.flags.take(ends, mode="wrap")
    traits = [
        after & (Flag.RUN_START | Flag.STOP | Flag.QUERY | Flag.VERB_ENDING) != 0,
        (head & Flag.RUN_START | before & (Flag.STOP | Flag.GENERIC)) != 0,
        (after & (Flag.RUN_START | Flag.DETERMINER) == Flag.DETERMINER)
        | (after & (Flag.STOP | Flag.PARTICLE) == Flag.PARTICLE),
        tail & Flag.VERB_ENDING != 0,
        tail & (Flag.CAPITAL | Flag.SENTENCE_START) == Flag.CAPITAL,
        (corpus.flags[ends - 2] & Flag.VERB_LEAD != 0) & (tail & Flag.RUN_START == 0),
        head & Flag.TITLE != 0,
        head & Flag.OBLIQUE != 0,
        head & Flag.ADJECTIVE != 0,
    ]
    shares = np.add.reduceat(np.array(traits), firsts, axis=1, dtype=np.int32) / counts
    closes, opens, takes_object, verb_ending, named, led, in_title, oblique, adjective = shares
    # A noun phrase can open and close a run of words; a modifier or a fragment leans on another.
    fitness: Floats = NEVER_CLOSES ** ((1 - closes) ** 2) * NEVER_OPENS ** (
        (1 - opens) ** 2 * (lengths > 1)
    )
    fitness *= 1 - (1 - VERB) * np.maximum(takes_object, led**2 * (1 - named))
    fitness *= 1 - (1 - VERB_ENDING) * verb_ending * (1 - named / 2)
    usually_in_title = np.count_nonzero(corpus.flags & Flag.TITLE) / max(len(corpus.flags), 1)
    fitness *= IN_TITLES ** (in_title - usually_in_title)
    fitness[(adjective > 0) & (lengths == 1)] *= LONE_ADJECTIVE
    fitness[oblique == 1] *= ONLY_OBLIQUE
    return fitness

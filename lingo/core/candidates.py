"""The phrases that could be labels, and how well each names a subject, whatever its cluster."""

from dataclasses import dataclass

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.corpus import Bools, Corpus, Flag, Floats, Ints
from lingo.core.phrases import Phrase, Phrases

# Fitness is 1 for a plain noun, and each trait multiplies it.
SUBJECT = 0.3
"""A phrase below this names no subject, and is a label only where nothing does."""
POOR = 0.1
"""An adjective, vague words alone, a leading number, or a stop word that does not link."""
DOUBTFUL = 0.5
"""A gerund or an oblique case; half as much, a word that never ends a run and so only modifies."""
LONGER = 1.55
"""A second telling word makes a name, which is worth losing a third of the documents for."""
IN_TITLES = 2.0
"""Authors put their subject in the title."""


@dataclass(frozen=True)
class Candidates:
    """Candidate c is the phrase `chosen[c]`."""

    corpus: Corpus
    phrases: Phrases
    chosen: Ints
    fitness: Floats
    always_noun: Bools
    nouns: Floats
    """For each word of the corpus, how surely it is a noun: alone, and as the end of a phrase."""
    families: Ints
    """For each candidate, the families of its words, query aside; padded with -1."""

    def phrase(self, candidate: int) -> Phrase:
        """Only its occurrences as a noun: "Activation", though most wrote "activate"."""
        starts, length = self.phrases[self.chosen.item(candidate)]
        if self.always_noun[candidate]:
            return Phrase(starts, length)
        nouns = self.nouns[int(length > 1), length - 1 :].take(starts)
        return Phrase(starts[nouns == nouns.max()], length)

    def words(self, candidate: int) -> frozenset[int]:
        return frozenset(self.families[candidate].tolist()) - {-1}


def label_candidates(corpus: Corpus, phrases: Phrases, chosen: Ints) -> Candidates:
    lengths, counts = phrases.lengths[chosen], phrases.counts[chosen]
    steps = np.arange(lengths.max(initial=1))[:, None]
    places = phrases.examples[chosen] + np.minimum(steps, lengths - 1)
    flags = np.where(steps < lengths, corpus.flags[places], Flag.PUNCTUATION)
    own = flags & (Flag.PUNCTUATION | Flag.STOP | Flag.QUERY) == 0
    families = np.where(own, corpus.families[corpus.stems[places]], -1)

    closes = _next(corpus.has(Flag.RUN_START | Flag.STOP | Flag.QUERY | Flag.VERB))
    alone = _nouns(corpus, closes)
    nouns = np.array([alone, np.maximum(alone, corpus.has(Flag.FOLLOWS_NOUN))])
    starts, reach = (
        phrases.starts[ranges(phrases.offsets[chosen], counts)],
        lengths.repeat(counts) - 1,
    )
    head, ends = corpus.flags[starts], starts + reach
    is_noun = nouns[reach.clip(max=1), ends] * (alone[starts] > 0)
    traits = [is_noun, closes[ends], head & Flag.TITLE != 0, head & Flag.OBLIQUE == 0]
    sums = np.add.reduceat(np.array(traits, np.float32), counts.cumsum() - counts, axis=1)
    noun, closing, in_title, nominative = sums / counts

    fitness = (
        _by_words(flags, own) * noun * DOUBTFUL ** ((1 - closing) ** 2 / 2 + (nominative == 0))
    )
    inner = own & (steps > 0) & (steps < lengths - 1)
    fitness[(inner & (alone[places] == 0)).any(axis=0)] *= POOR  # a clause, with its verb
    fitness *= IN_TITLES ** (
        in_title - np.count_nonzero(corpus.flags & Flag.TITLE) / max(len(alone), 1)
    )
    return Candidates(corpus, phrases, chosen, fitness, noun == 1, nouns, families.T)


def _by_words(flags: Ints, own: Bools) -> Floats:
    """`flags` has a column for each phrase; `own` marks what is neither query nor stop word."""
    words = own & (flags & Flag.NUMBER == 0)
    telling = (words & (flags & Flag.GENERIC == 0)).sum(axis=0)
    traits = np.bitwise_or.reduce(flags, axis=0)
    unlinked = (flags & (Flag.STOP | Flag.LINK) == Flag.STOP).any(axis=0)
    padded = (traits & Flag.STOP != 0) & (words.sum(axis=0) > telling)
    things = (words & (flags & (Flag.GENERIC | Flag.ADJECTIVE) == 0)).any(axis=0)
    poor = (telling == 0) | unlinked | padded | (flags[0] & Flag.NUMBER != 0)
    # Any other word adds a little, so that "New York" wins where "York" is never alone.
    others = np.where(traits & Flag.QUERY, 0.4, 0.05) * (flags[1:2] & Flag.PUNCTUATION == 0).any(
        axis=0
    )
    fitness: Floats = np.where(poor, POOR, LONGER ** np.sqrt(np.maximum(telling - 1, others)))
    fitness[~things & ~poor & (traits & Flag.GENERIC != 0)] *= DOUBTFUL  # "Typical thing"
    fitness[~words.any(axis=0) | (flags[0] & Flag.PARTICLE != 0)] = 0
    return fitness


def _nouns(corpus: Corpus, closes: Bools) -> Floats:
    """What the language says of each word, corrected by its neighbours and its capitals."""
    flags, verb, adjective = corpus.flags, corpus.has(Flag.VERB), corpus.has(Flag.ADJECTIVE)
    inner = flags & Flag.RUN_START == 0
    before, after = np.concatenate([flags[:1], flags[:-1]]) * inner, _next(flags * inner)
    nouns: Floats = np.array([1, 0, POOR, DOUBTFUL], np.float32)[verb + 2 * adjective.view(np.int8)]
    nouns[(before & Flag.VERB_LEAD | after & Flag.DETERMINER) != 0] = 0
    nouns[closes & (before & Flag.DETERMINER != 0) & (verb | ~adjective)] = 1
    # Capitals tell nothing in a headline, where every word has one.
    sentences = corpus.has(Flag.SENTENCE_START).cumsum(dtype=np.int32)
    plain = np.zeros(len(flags) + 1, bool)
    plain[sentences[~corpus.has(Flag.CAPITAL | Flag.STOP | Flag.NUMBER)]] = True
    named = (flags & (Flag.CAPITAL | Flag.SENTENCE_START) == Flag.CAPITAL) & plain[sentences]
    nouns[named & (closes | ~adjective) | corpus.has(Flag.QUERY)] = 1
    # A particle that is bound to its verb makes a noun of both, as in "top up".
    bound = (flags & (Flag.PARTICLE | Flag.STOP) == Flag.PARTICLE).nonzero()[0]
    nouns[bound], nouns[bound - 1] = 1, POOR
    return nouns


def _next(values: Floats) -> Floats:
    """The first word of all starts a run, so it can stand for what follows the last."""
    return np.concatenate([values[1:], values[:1]])

"""The phrases that could be labels, and how well each would do, whatever its cluster."""

from dataclasses import dataclass

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.blocks import by_runs
from lingo.core.corpus import Bools, Corpus, Flag, Floats, Ints
from lingo.core.phrases import Phrase, Phrases
from lingo.core.roles import DOUBTFUL, POOR, following, noun_shares, preceding, statements

# Fitness is 1 for a plain noun, and each trait multiplies it.
SUBJECT = 0.3
"""A phrase below this names no subject, and is a label only where nothing does."""
LONGER = 1.55
"""A second telling word makes a name, which is worth losing a third of the documents for."""
STATEMENT = 0.85
"""A verb or an adjective with its noun; a noun phrase of the same words reads better."""
IN_TITLES = 2.0
"""Authors put their subject in the title."""
ORDER = Flag.SENTENCE_START | Flag.VERB
"""A verb that opens a sentence has its capital anyway: "Choose File" is no name."""
SOME, MOST = 1 / 6, 2 / 3
"""Shares of a phrase's uses, or of a group's members: more than a stray few, and clearly most."""


@dataclass(frozen=True)
class Candidates:
    """Candidate c is the phrase `chosen[c]`."""

    corpus: Corpus
    phrases: Phrases
    chosen: Ints
    lengths: Ints
    fitness: Floats
    """As a noun phrase."""
    says: Floats
    """As a label: a noun phrase, a name or a statement."""
    stated: Bools
    """It is mostly a verb or an adjective, or has one."""
    always_noun: Bools
    proper: Bools
    """It is mostly written with capitals."""
    led: Bools
    """It mostly follows a word that belongs in its label."""
    nouns: Floats
    """For each word of the corpus, how surely it is a noun: alone, and as the end of a phrase."""
    stems: Ints
    """For each candidate, those of its words, stop words and query aside; padded with -1."""

    def spoken(self, candidate: int, members: Ints) -> tuple[int, Ints]:
        """The first of the `members`' languages that has a candidate, and its starts in that."""
        starts, languages = self.phrases[self.chosen.item(candidate)].starts, self.corpus.languages
        assert languages is not None
        used = languages[self.corpus.documents[starts]]
        first = np.intersect1d(used, languages[members]).item(0)
        return first, starts[used == first]

    def phrase(self, candidate: int, members: Ints | None = None) -> Phrase:
        """Its occurrences as a noun, if some are: "Activation", though most wrote "activate"."""
        starts, length = self.phrases[self.chosen.item(candidate)]
        if members is not None and self.corpus.languages is not None:
            starts = self.spoken(candidate, members)[1]
        if self.led[candidate]:
            led = starts[self.corpus.flags[starts - 1] & Flag.LABEL_LEAD != 0]
            if len(led):
                return Phrase(led - 1, length + 1)
        if self.always_noun[candidate]:
            return Phrase(starts, length)
        nouns = self.nouns[int(length > 1), length - 1 :].take(starts)
        best = starts[nouns == nouns[nouns.argmax()]]
        return Phrase(best if len(best) >= SOME * len(starts) else starts, length)

    def words(self, candidates: Ints) -> list[frozenset[int]]:
        padding = frozenset([-1])
        return [frozenset(stems) - padding for stems in self.stems[candidates].tolist()]


def label_candidates(corpus: Corpus, phrases: Phrases, chosen: Ints) -> Candidates:
    lengths = phrases.lengths[chosen]
    steps = np.arange(lengths.max(initial=1))[:, None]
    places = phrases.examples[chosen] + np.minimum(steps, lengths - 1)
    flags = np.where(steps < lengths, corpus.flags[places], Flag.PUNCTUATION)
    own = flags & (Flag.PUNCTUATION | Flag.STOP | Flag.QUERY) == 0
    words = own & (flags & Flag.NUMBER == 0)
    telling = (words & (flags & Flag.GENERIC == 0)).sum(axis=0)

    nouns, shares = _usage(corpus, phrases, chosen)
    noun, stated, capitals, opening, closing, led, in_title, nominative = shares
    alone = nouns[0]

    inner = own & (steps > 0) & (steps < lengths - 1)
    fitness = _by_words(flags, words, telling) * noun
    fitness *= DOUBTFUL ** ((1 - closing) ** 2 / 2 + (nominative == 0))
    fitness[(inner & (alone[places] == 0)).any(axis=0)] *= POOR  # a clause, with its verb
    several, stops = lengths > 1, (flags & Flag.STOP != 0).sum(axis=0)
    statement = np.where(several, STATEMENT, DOUBTFUL) * np.sqrt(stated) * _length_bonus(telling)
    statement *= (telling > 0) | several & (flags[0] & Flag.ADJECTIVE != 0)
    statement *= (stops < 2) & ~(inner & (alone[places] < 1)).any(axis=0)
    # A name is one, whatever its words: "Death by Chocolate".
    name = several * (capitals >= MOST) * (telling > 0) * np.sqrt(opening * closing)
    name *= _length_bonus(words.sum(axis=0))
    titled = IN_TITLES ** (in_title - np.count_nonzero(corpus.has(Flag.TITLE)) / max(len(alone), 1))
    says = titled * np.maximum(fitness, np.maximum(statement, name) * (flags[0] & Flag.NUMBER == 0))
    # Where nothing better is shared, an adjective will do, and so will "good".
    verdict = ~several & (flags[0] & (Flag.PRAISE | Flag.SCORN) != 0)
    last_resort = (fitness > 0) & (lengths <= 2) & ((telling > 0) | verdict)
    return Candidates(
        corpus,
        phrases,
        chosen,
        lengths,
        fitness * titled,
        np.where(says >= SUBJECT, says, SUBJECT / 2 * last_resort),
        stated=(noun <= DOUBTFUL) & (stated >= SUBJECT) & (capitals < MOST),
        always_noun=noun == 1,
        proper=capitals >= MOST,
        led=(led > MOST) & ~several,
        nouns=nouns,
        stems=np.where(own, corpus.stems[places], -1).T,
    )


def _usage(corpus: Corpus, phrases: Phrases, chosen: Ints) -> tuple[Floats, Floats]:
    """`Candidates.nouns`; and for each of eight traits, the share of each phrase's uses with it."""
    closes = following(corpus.has(Flag.RUN_START | Flag.STOP | Flag.QUERY | Flag.VERB))
    previous = preceding(corpus)
    alone = noun_shares(corpus, previous, closes)
    clipped = corpus.has(Flag.QUERY) & following(
        corpus.flags & (Flag.QUERY | Flag.RUN_START) == Flag.QUERY
    )
    closes[clipped], alone[clipped] = False, POOR  # no phrase ends in the middle of the query
    nouns = np.array([alone, np.maximum(alone, corpus.has(Flag.FOLLOWS_NOUN))])
    states = statements(corpus, previous, alone)

    def of_some(some: slice) -> tuple[Floats]:
        counts = phrases.counts[own := chosen[some]]
        starts = phrases.starts[ranges(phrases.offsets[own], counts)].astype(np.intp)
        reach = phrases.lengths[own].repeat(counts) - 1
        head, before, ends = corpus.flags.take(starts), previous.take(starts), starts + reach
        traits = [
            nouns.take((reach > 0) * len(alone) + ends) * (alone.take(starts) > 0),
            states(starts, ends),
            (head & corpus.flags.take(ends) & Flag.CAPITAL != 0) & (head & ORDER != ORDER),
            before & (Flag.STOP | Flag.CAPITAL) != Flag.CAPITAL,
            closes.take(ends),
            (before & Flag.LABEL_LEAD != 0) & (head & Flag.CAPITAL == 0),
            head & Flag.TITLE != 0,
            head & Flag.OBLIQUE == 0,
        ]
        sums = np.add.reduceat(np.array(traits, np.float32), counts.cumsum() - counts, axis=1)
        return ((sums / counts).T,)

    return nouns, by_runs(of_some, np.append(0, phrases.counts[chosen].cumsum()))[0].T


def _length_bonus(words: Floats) -> Floats:
    bonus: Floats = LONGER ** np.sqrt(np.maximum(words - 1, 0))
    return bonus


def _by_words(flags: Ints, words: Bools, telling: Ints) -> Floats:
    """`flags` has a column for each phrase; `words` marks all but query, stop words and numbers."""
    traits = np.bitwise_or.reduce(flags, axis=0)
    unlinked = (flags & (Flag.STOP | Flag.LINK) == Flag.STOP).any(axis=0)
    padded = (traits & Flag.STOP != 0) & (words.sum(axis=0) > telling)
    things = (words & (flags & (Flag.GENERIC | Flag.ADJECTIVE) == 0)).any(axis=0)
    poor = (telling == 0) | unlinked | padded | (flags[0] & Flag.NUMBER != 0)
    # Any other word adds a little, so that "New York" wins where "York" is never alone.
    others = np.where(traits & Flag.QUERY, 0.4, 0.05) * (flags[1:2] & Flag.PUNCTUATION == 0).any(
        axis=0
    )
    fitness: Floats = np.where(poor, POOR, _length_bonus(np.maximum(telling, 1 + others)))
    fitness[~things & ~poor & (traits & Flag.GENERIC != 0)] *= DOUBTFUL  # "Typical thing"
    fitness[~words.any(axis=0) | (flags[0] & Flag.PARTICLE != 0)] = 0
    return fitness

"""What each word does where it stands: name a thing, or say something of one."""

from collections.abc import Callable
from functools import reduce
from operator import or_

import numpy as np

from lingo.core.corpus import Bools, Corpus, Flag, Floats, Ints

POOR = 0.1
"""An adjective, vague words alone, a leading number, or a stop word that does not link."""
DOUBTFUL = 0.5
"""A gerund, an oblique case, or a verb alone; half as much, a word that only modifies others."""
REMARK = 20
"""Words. A longer text makes many statements, and is seldom about any one of them."""


def noun_shares(corpus: Corpus, before: Ints, closes: Bools) -> Floats:
    """What the language says of each word, corrected by its neighbours and its capitals."""
    flags, verb, adjective = corpus.flags, corpus.has(Flag.VERB), corpus.has(Flag.ADJECTIVE)
    classes = verb + 2 * adjective.view(np.int8)
    nouns: Floats = np.array([1, 0, POOR, DOUBTFUL], np.float32).take(classes)
    has_object = following(flags & (Flag.DETERMINER | Flag.RUN_START) == Flag.DETERMINER)
    nouns *= (before & Flag.VERB_LEAD == 0) & ~has_object
    nouns[(closes & (before & Flag.DETERMINER != 0) & (verb | ~adjective)).nonzero()] = 1
    # Capitals tell nothing in a headline, where every word has one.
    sentences = corpus.has(Flag.SENTENCE_START).cumsum(dtype=np.int32)
    plain = np.zeros(len(flags) + 1, bool)
    plain[sentences.compress(~corpus.has(Flag.CAPITAL | Flag.STOP | Flag.NUMBER))] = True
    capitals = corpus.has(Flag.CAPITAL).nonzero()[0]
    named = (~corpus.has(Flag.SENTENCE_START) & (closes | ~adjective))[capitals]
    # But what is a name once is one in headlines too.
    stems = corpus.stems[capitals]
    names = np.bincount(stems, named & plain[sentences[capitals]]) > 0
    nouns[capitals[names[stems]]] = nouns[corpus.has(Flag.QUERY)] = 1
    # A particle that is bound to its verb makes a noun of both, as in "top up".
    bound = (flags & (Flag.PARTICLE | Flag.STOP) == Flag.PARTICLE).nonzero()[0]
    nouns[bound], nouns[bound - 1] = 1, POOR
    return nouns


def statements(corpus: Corpus, before: Ints, nouns: Floats) -> Callable[[Ints, Ints], Floats]:
    """Tells from a phrase's two ends how far it says what is done, or how something is."""
    after = following(corpus.flags)
    thing, vague = nouns == 1, corpus.has(Flag.GENERIC)
    said = ~thing & ~corpus.has(Flag.NUMBER)
    closes = after & (Flag.RUN_START | Flag.STOP) != 0
    acts = (before & Flag.VERB_LEAD | after & Flag.DETERMINER) != 0
    brevity = REMARK / np.maximum(np.bincount(corpus.documents), REMARK)

    # "How to cancel", "it is slow and"
    alone = said & (acts | (after & Flag.RUN_START != 0) | closes & (before & Flag.STOP != 0))
    ends_of_shapes = [
        # "Change my oil"
        (said & acts & (after & Flag.VERB == 0), thing & (closes | (after & Flag.VERB != 0))),
        # "Driver cancelled"
        (thing & ~vague, said & closes & ~(vague & corpus.has(Flag.VERB))),
        # "Easy to use"
        ((nouns == POOR) & closes, closes),
    ]

    def how_far(starts: Ints, ends: Ints) -> Floats:
        uses, several = alone.take(starts), (starts != ends).nonzero()[0]
        first, last = starts[several], ends[several]
        uses[several] = reduce(or_, [head[first] & tail[last] for head, tail in ends_of_shapes])
        shares: Floats = brevity.take(corpus.documents.take(starts)) * uses
        return shares

    return how_far


def preceding(corpus: Corpus) -> Ints:
    """The flags of the word before each, in the same run."""
    return np.concatenate([corpus.flags[:1], corpus.flags[:-1]]) * ~corpus.has(Flag.RUN_START)


def following(values: Floats) -> Floats:
    """The first word of all starts a run, so it can stand for what follows the last."""
    return np.concatenate([values[1:], values[:1]])

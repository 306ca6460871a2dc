"""Finding, in linear time, the texts and passages that other texts repeat."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import RunHasher, among, firsts, ranges, ranks, tally
from lingo.core.corpus import Bools, Corpus, Flag, Ints

PASSAGE = 6
"""Words. People who write apart seldom choose so many alike."""
MESSAGE = 3
"""Words. Fewer only name a subject, so two texts that have them may be strangers'."""
FEW = 4
"""Words that a sender adds to a short message, and times that it is sent."""
STOCK = 10
"""Wording that so many texts have is a form's or a stock phrase, and nobody's own."""

Pairs = tuple[Ints, Ints]


class Reading(NamedTuple):
    """Texts as numbered words, one text after another."""

    words: Ints
    lengths: Ints
    telling: Bools
    """For each word, whether it is known to be neither a stop word nor a vague one."""


def resent(reading: Reading) -> Pairs:
    """The pairs of texts that are one message, with or without words added."""
    inner, outer = _contained(reading)
    sizes, added = reading.lengths[inner], reading.lengths[outer] - reading.lengths[inner]
    # Strangers too write "reset my password", so it takes more to join those that contain it.
    few = (sizes >= MESSAGE) & (added <= FEW) & (np.bincount(inner)[inner] <= FEW)
    whole = (sizes >= PASSAGE) | few
    sendings = table(inner[whole], outer[whole], (len(reading.lengths),) * 2)
    one, other = (sendings.T @ sendings).nonzero()
    return np.append(one, inner[added > 0]), np.append(other, outer[added > 0])


def echoed(corpus: Corpus, words: Ints, texts: Ints, replies: Bools) -> tuple[Bools, Pairs]:
    """Which `words` are in a passage that a text of a higher number has too: their source.

    And, paired with their sources, the texts that are mostly such and alike in nothing else.
    `texts` and `replies` have an item for each document.
    """
    owners, runs = texts[corpus.documents], corpus.has(Flag.RUN_START).nonzero()[0]
    widths = np.diff(runs, append=len(words))
    windows = (corpus.documents[: 1 - PASSAGE] == corpus.documents[PASSAGE - 1 :]).nonzero()[0]
    starts = np.append(runs[widths < PASSAGE], windows)
    widths = np.append(widths[widths < PASSAGE], np.full(len(windows), PASSAGE))
    passages, uses = tally(RunHasher(words)(starts, starts + widths))
    # A short title is mostly a name, which strangers spell alike, unless it is replied to.
    titles = corpus.has(Flag.TITLE)[starts]
    answered = np.bincount(passages, titles & replies[corpus.documents[starts]])[passages] > 0
    personal = np.where(titles, answered | (widths == PASSAGE), widths >= MESSAGE)
    holders = table(passages, owners[starts], (len(uses), len(texts)))
    sources = last_holders(holders, passages)
    repeated = personal & _is_rare(holders)[passages] & (owners[starts] != sources)
    echoes, source = np.zeros(len(words), bool), np.zeros(len(texts), np.intp)
    echoes[ranges(starts[repeated], widths[repeated])] = True
    np.maximum.at(source, owners[starts[repeated]], sources[repeated])
    quoting = _only_quoting(corpus, owners, echoes, source)
    return echoes, (quoting, source[quoting])


def table(rows: Ints, columns: Ints, shape: tuple[int, ...]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(rows), bool), (rows, columns)), shape)


def last_holders(holders: sparse.csr_array, rows: Ints) -> Ints:
    """The last text in each of these rows, of which none is empty."""
    return np.array(holders.indices[holders.indptr[rows + 1] - 1], np.int64)


def _only_quoting(corpus: Corpus, owners: Ints, echoes: Bools, source: Ints) -> Ints:
    """Two texts that end in one courtesy are no repeats if they share a subject besides."""
    mostly = 2 * np.bincount(owners, echoes) > np.bincount(owners)
    own = (mostly[owners] & ~echoes & ~corpus.has(Flag.STOP)).nonzero()[0]
    alike = _have(source[owners[own]], corpus.stems[own], owners, corpus.stems)
    return np.setdiff1d(mostly.nonzero()[0], owners[own[alike]])


def _contained(reading: Reading) -> Pairs:
    """Each text that shares rare wording, with each that contains it, itself among them."""
    words, lengths, telling = reading
    starts, owners = lengths.cumsum() - lengths, np.arange(len(lengths)).repeat(lengths)
    seconds = (~firsts(owners)).nonzero()[0]
    neighbours = tally(RunHasher(words)(seconds - 1, seconds + 1))[0]
    suspects = _suspects(words, owners, len(lengths))
    inner, outer = (suspects + _suspects(neighbours, owners[seconds], len(lengths))).nonzero()
    sizes = lengths[inner]
    places, pairs = ranges(starts[inner], sizes), np.arange(len(inner)).repeat(sizes)
    found = _have(outer[pairs], words[places], owners, words)
    missing = sizes - np.bincount(pairs, found, len(inner))
    # "How do I reset my password" is no correction of "How do I change my password".
    slack = (sizes >= PASSAGE) & (np.bincount(pairs, found & telling[places], len(inner)) > 1)
    close = lengths[outer] - sizes <= 2 * FEW  # amid more, a short text's words stand by chance
    contained = np.where(close, missing <= slack, (missing == 0) & (sizes >= PASSAGE))
    for at in (contained & close & (inner != outer)).nonzero()[0].tolist():
        part, whole = (words[starts[t] : starts[t] + lengths[t]] for t in (inner[at], outer[at]))
        contained[at] = _in_order(part.tolist(), whole.tolist(), int(slack[at]))
    return inner[contained], outer[contained]


def _suspects(keys: Ints, owners: Ints, count: int) -> sparse.csr_array:
    """Texts by those that have one of their first two rare keys, as a corrected copy must."""
    holders = table(keys, owners, (keys.max(initial=0) + 1, count))
    rare = holders[_is_rare(holders)]
    texts, keys = sparse.csr_array(rare.T).nonzero()
    tried = ranks(texts) < 2
    return table(texts[tried], keys[tried], rare.shape[::-1]) @ rare


def _have(texts: Ints, sought: Ints, owners: Ints, words: Ints) -> Bools:
    """Whether each of `texts` owns the word that is sought in it."""
    size = words.max(initial=0) + np.int64(1)
    return among(texts * size + sought, np.sort(owners * size + words))


def _in_order(part: list[int], whole: list[int], slack: int) -> bool:
    """Whether `whole` has the words of `part` in their order, but for `slack`: one or none."""
    exact, loose = 0, slack  # how far `part` is matched with no word skipped, and with one
    for word in whole:
        exact += part[exact : exact + 1] == [word]
        loose = max(loose + (part[loose : loose + 1] == [word]), exact + slack)
    return loose >= len(part)


def _is_rare(holders: sparse.csr_array) -> Bools:
    """Which rows several texts have, but too few to make them stock."""
    counts: Ints = np.diff(holders.indptr)
    return (counts > 1) & (counts < STOCK)

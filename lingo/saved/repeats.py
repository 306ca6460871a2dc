"""Finding, in linear time, the texts and passages that other texts repeat."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import RunHasher, firsts, ranges, tally
from lingo.core.corpus import Bools, Corpus, Flag, Ints

PASSAGE = 6
"""Words. People who write apart seldom choose so many alike."""
MESSAGE = 3
"""Words. Fewer only name a subject, so two texts that have them may be strangers'."""
FEW = 4
"""Words. Amid more, and more than its own, those of a short text may stand by chance."""
STOCK = 10
"""Wording that so many texts have is a form's or a stock phrase, and nobody's own."""

Pairs = tuple[Ints, Ints]


class Reading(NamedTuple):
    """Texts as numbered words, one text after another."""

    words: Ints
    lengths: Ints
    telling: Bools
    """For each word, whether it is known to be no stop word."""


def resent(reading: Reading) -> Pairs:
    """The pairs of texts that are one message, with or without words added."""
    inner, outer = _contained(reading)
    lengths = reading.lengths
    whole, grown = lengths[inner] >= MESSAGE, lengths[outer] > lengths[inner]
    sendings = table(inner[whole], outer[whole], (len(lengths),) * 2)
    one, other = (sendings.T @ sendings).nonzero()
    return np.append(one, inner[grown]), np.append(other, outer[grown])


def echoed(corpus: Corpus, texts: Ints) -> tuple[Bools, Pairs]:
    """The words of passages that a text with a higher number in `texts` has too.

    And the texts that are mostly such words, each paired with those that it echoes.
    """
    owners, sentences = texts[corpus.documents], corpus.has(Flag.SENTENCE_START).nonzero()[0]
    widths = np.diff(sentences, append=len(owners))
    # A short title is mostly a name, which strangers spell alike.
    short = (widths >= MESSAGE) & (widths < PASSAGE) & ~corpus.has(Flag.TITLE)[sentences]
    windows = (corpus.documents[: 1 - PASSAGE] == corpus.documents[PASSAGE - 1 :]).nonzero()[0]
    starts = np.append(sentences[short], windows)
    widths = np.append(widths[short], np.full(len(windows), PASSAGE))
    passages, uses = tally(RunHasher(corpus.stems)(starts, starts + widths))
    holders = table(passages, owners[starts], (len(uses), len(texts)))
    sources = last_holders(holders, passages)
    repeated = _is_rare(holders)[passages] & (owners[starts] != sources)
    starts, sources = starts[repeated], sources[repeated]
    echoes = np.zeros(len(owners), bool)
    echoes[ranges(starts, widths[repeated])] = True
    mostly = (2 * np.bincount(owners, echoes) > np.bincount(owners))[owners[starts]]
    return echoes, (owners[starts][mostly], sources[mostly])


def table(rows: Ints, columns: Ints, shape: tuple[int, ...]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(rows), bool), (rows, columns)), shape)


def last_holders(holders: sparse.csr_array, rows: Ints) -> Ints:
    """The last text in each of these rows, of which none is empty."""
    return np.array(holders.indices[holders.indptr[rows + 1] - 1], np.int64)


def _contained(reading: Reading) -> Pairs:
    """Each text that shares a rare word, with each that contains it, itself among them."""
    words, lengths, telling = reading
    starts, size = lengths.cumsum() - lengths, words.max(initial=0) + np.int64(1)
    owners = np.arange(len(lengths)).repeat(lengths)
    inner, outer = _suspects(table(words, owners, (size, len(lengths))))
    sizes = lengths[inner]
    places, pairs = ranges(starts[inner], sizes), np.arange(len(inner)).repeat(sizes)
    uses, sought = np.sort(owners * size + words), outer[pairs] * size + words[places]
    found = uses.take(uses.searchsorted(sought), mode="clip") == sought  # np.isin is far slower
    missing = sizes - np.bincount(pairs, found, len(inner))
    # "How do I reset my password" is no correction of "How do I change my password".
    corrected = (missing == 1) & (np.bincount(pairs, found & telling[places], len(inner)) > 1)
    close = lengths[outer] - sizes <= np.maximum(sizes, FEW)
    contained = np.where(sizes < PASSAGE, (missing == 0) & close, (missing == 0) | corrected)
    for at in (contained & (sizes < PASSAGE) & (inner != outer)).nonzero()[0].tolist():
        part, whole = (words[starts[t] : starts[t] + lengths[t]] for t in (inner[at], outer[at]))
        contained[at] = _in_order(part.tolist(), whole.tolist())
    return inner[contained], outer[contained]


def _suspects(holders: sparse.csr_array) -> Pairs:
    """What lacks at most one of a text's words has one of its first two rare ones."""
    rare = holders[_is_rare(holders)]
    texts, words = sparse.csr_array(rare.T).nonzero()
    tried = firsts(texts)
    tried[1:] |= tried[:-1].copy()
    pairs: Pairs = (table(texts[tried], words[tried], rare.shape[::-1]) @ rare).nonzero()
    return pairs


def _in_order(part: list[int], whole: list[int]) -> bool:
    rest = iter(whole)  # each search goes on from where the last one ended
    return all(word in rest for word in part)


def _is_rare(holders: sparse.csr_array) -> Bools:
    """Which rows several texts have, but too few to make them stock."""
    counts: Ints = np.diff(holders.indptr)
    return (counts > 1) & (counts < STOCK)

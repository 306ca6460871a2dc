"""The term matrix: documents by weighted words, phrases and word families."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from lingo.core.arrays import firsts
from lingo.core.corpus import Corpus, Flag, Floats, Ints
from lingo.core.phrases import Phrases

# What a term weighs beside a plain word. A weak word is generic, a number or a verb form.
WEAK_WORD = 0.55
NAME_BONUS = 0.5
PHRASE = 0.9
FAMILY = 0.6
IDF_POWER = 1.25
UNSHARED = 0.5
"""How much a word that is in one document only dilutes that document's other terms."""
MAX_TERMS = 60_000

IGNORED = Flag.STOP | Flag.QUERY | Flag.BOILERPLATE
WEAK = Flag.GENERIC | Flag.NUMBER | Flag.VERB_ENDING


@dataclass(frozen=True)
class Terms:
    """Only terms in two documents or more. The first columns are `phrases`, the possible labels."""

    matrix: sparse.csr_array
    rows: Ints
    columns: Ints
    """`rows` and `columns` place each stored entry."""
    phrases: Ints
    frequencies: Ints
    lengths: Floats
    """The length that each row would have with its unshared words."""
    neighbours: float
    """The mean sum of a document's cosines with all others, by their words."""


def emphasis(corpus: Corpus) -> Floats:
    """For each stem, how likely it is to name a topic, from what kind of word it is."""
    weights = np.where(corpus.has(WEAK), WEAK_WORD, 1) * ~corpus.has(IGNORED)
    uses = np.bincount(corpus.stems, minlength=corpus.stem_count)
    named = corpus.flags & (Flag.CAPITAL | Flag.SENTENCE_START) == Flag.CAPITAL
    bonus = NAME_BONUS * np.bincount(corpus.stems, named, corpus.stem_count) / (uses + 1)
    mean = np.bincount(corpus.stems, weights, corpus.stem_count) / np.maximum(uses, 1)
    emphases: Floats = mean * (1 + bonus)
    return emphases


def term_matrix(corpus: Corpus, phrases: Phrases, title_weight: float) -> Terms:
    examples = phrases.examples
    queries = corpus.has(Flag.QUERY).nonzero()[0]
    apart = queries.searchsorted(examples) == queries.searchsorted(examples + phrases.lengths)
    own = np.where(phrases.lengths == 1, emphasis(corpus)[corpus.stems[examples]], PHRASE * apart)
    weights = np.concatenate([own, np.full(corpus.stem_count, FAMILY)])
    plain = (~corpus.has(IGNORED | Flag.GENERIC | Flag.NUMBER)).nonzero()[0]
    words = np.concatenate([phrases.starts, plain])
    families = len(phrases) + corpus.families[corpus.stems[plain]]
    columns = np.concatenate([np.arange(len(phrases)).repeat(phrases.counts), families])
    rows, columns, counts = _count(corpus, words, columns, len(weights), title_weight)

    frequencies = np.bincount(columns, minlength=len(weights))
    weights *= np.log1p(corpus.size / np.maximum(frequencies, 1)) ** IDF_POWER
    values = np.sqrt(counts) * weights[columns]
    least = np.partition(frequencies, -MAX_TERMS)[-MAX_TERMS] if len(weights) > MAX_TERMS else 1
    shared = frequencies > max(least, 1)
    kept = shared[columns]
    # A lone word is seen only through its family, so that entry stands for all its weight.
    squares = values**2 * np.where(kept, 1, UNSHARED * (1 + FAMILY**-2))
    lengths = np.sqrt(np.bincount(rows, squares, corpus.size)) + 1e-9
    rows, columns = rows[kept], (shared.cumsum() - 1)[columns[kept]]
    bounds = rows.searchsorted(np.arange(corpus.size + 1))
    shape = corpus.size, int(shared.sum())
    matrix = sparse.csr_array((values[kept].astype(np.float32), columns, bounds), shape)
    candidates = shared[: len(phrases)].nonzero()[0]
    units = matrix.data / lengths[rows]
    totals = np.bincount(columns, units)
    neighbours = float(totals @ totals - units @ units) / corpus.size
    return Terms(matrix, rows, columns, candidates, frequencies[shared], lengths, neighbours)


def _count(
    corpus: Corpus, words: Ints, columns: Ints, width: int, title_weight: float
) -> tuple[Ints, Ints, Floats]:
    """The distinct (document, column) pairs in order, with their weighted counts."""
    shift = width.bit_length()
    keys = (corpus.documents[words].astype(np.int64) << shift | columns) << 1
    keys |= corpus.flags[words] & Flag.TITLE != 0
    keys.sort()
    starts = firsts(keys >> 1).nonzero()[0]
    counts = np.add.reduceat(1 + (title_weight - 1) * (keys & 1), starts) if len(keys) else keys
    keys = keys[starts] >> 1
    return keys >> shift, keys & ((1 << shift) - 1), counts

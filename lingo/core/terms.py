"""The term matrix: documents by weighted words, phrases and word families."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from lingo.core.arrays import firsts
from lingo.core.corpus import Bools, Corpus, Flag, Floats, Ints
from lingo.core.graph import from_entries, with_values
from lingo.core.phrases import Phrases

WEAK_WORD = 0.75
"""What a verb, a vague word or a number weighs beside a noun: it seldom names the topic."""
FAMILY = 0.6
"""What words that only begin alike weigh, since they are not always kin."""
IDF_POWER = 1.25
"""Short texts need their rare words to count for more than plain tf-idf lets them."""
CROWD, CROWD_POWER = 300, 0.2
"""A term's links grow with the square of its documents, so past so many it weighs a little less."""
COINCIDENCES = 2.5
MAX_TERMS = 60_000

IGNORED = Flag.STOP | Flag.QUERY | Flag.BOILERPLATE
WEAK = Flag.GENERIC | Flag.NUMBER | Flag.VERB


@dataclass(frozen=True)
class Terms:
    """Only terms in two documents or more. The first columns are `phrases`, the possible labels."""

    matrix: sparse.csr_array
    phrases: Ints
    lengths: Floats
    """The length that each row would have with its unshared words."""
    neighbours: float
    """The mean sum of a document's cosines with all others, by their words."""
    own: Floats
    """The share of each column's values that is its term's. A word with no kin would be repeated
    by its family, so one column stands for both, and gives the same cosines for less work."""
    least_gap: float = 0.2
    """The spectral gap below which a region is several things, glued together."""

    @cached_property
    def uses(self) -> int:
        """How many terms the documents hold in all."""
        return int(self.matrix.nnz + np.count_nonzero((self.own < 1).take(self.matrix.indices)))

    @cached_property
    def units(self) -> sparse.csr_array:
        """Rows whose products are cosines."""
        scales = self.lengths.astype(np.float32).repeat(np.diff(self.matrix.indptr))
        return with_values(self.matrix, self.matrix.data / scales)

    @cached_property
    def trust(self) -> Floats:
        """A weight for each term as a sign of a subject: any two holders of a rare one can meet."""
        others = np.bincount(self.matrix.indices, minlength=self.matrix.shape[1]).clip(1) - 1
        trust: Floats = np.sqrt(others / (others + COINCIDENCES))
        return trust


def term_matrix(corpus: Corpus, phrases: Phrases, title_weight: float) -> Terms:
    examples = phrases.examples
    queries = corpus.has(Flag.QUERY).nonzero()[0]
    apart = queries.searchsorted(examples) == queries.searchsorted(examples + phrases.lengths)
    weak = np.bincount(corpus.stems, corpus.has(WEAK)) / np.bincount(corpus.stems).clip(1)
    own = apart * (1 - (1 - WEAK_WORD) * weak[corpus.stems[examples]] * (phrases.lengths == 1))
    plain, doubled = _with_kin(corpus, phrases)
    weights = np.concatenate([np.hypot(own, FAMILY * doubled), np.full(corpus.stem_count, FAMILY)])
    shares, both = np.ones(len(weights), np.float32), doubled.nonzero()
    shares[both] = own[both] / weights[both]
    rows, columns, values = _count(corpus, phrases, plain, title_weight)

    frequencies = np.bincount(columns, minlength=len(weights))
    weights *= np.log1p(corpus.size / np.maximum(frequencies, 1)) ** IDF_POWER
    weights *= (1 + frequencies / CROWD) ** -CROWD_POWER
    values = np.sqrt(values) * weights[columns]
    every = np.append(frequencies, frequencies[shares < 1])
    least = np.partition(every, -MAX_TERMS)[-MAX_TERMS] if len(weights) > MAX_TERMS else 1
    shared = frequencies > max(least, 1)
    kept = shared.take(columns)
    # A lone word is seen only through its family, so that entry stands for the word's weight too.
    lengths = np.sqrt(np.bincount(rows, values**2 * (1 + ~kept), corpus.size)) + 1e-9
    entries = kept.nonzero()[0]
    rows, columns = rows[entries], (shared.cumsum() - 1)[columns[entries]]
    shape = corpus.size, int(np.count_nonzero(shared))
    matrix = from_entries(rows, columns, values[entries].astype(np.float32), shape)
    units = matrix.data / lengths[rows]
    totals = np.bincount(columns, units)
    neighbours = max(float(totals @ totals - units @ units), 0) / corpus.size
    return Terms(matrix, shared[: len(phrases)].nonzero()[0], lengths, neighbours, shares[shared])


def stem_counts(corpus: Corpus, words: Bools, title_weight: float) -> sparse.csr_array:
    """Documents by stems, for the weightings that know no phrases."""
    places, shape = (corpus.documents[words], corpus.stems[words]), (corpus.size, corpus.stem_count)
    return sparse.csr_array((corpus.counts_of(words, title_weight), places), shape)


def _with_kin(corpus: Corpus, phrases: Phrases) -> tuple[Ints, Bools]:
    """The words whose family needs a column; and which phrases are the whole of their family."""
    plain = (~corpus.has(IGNORED | Flag.GENERIC | Flag.NUMBER)).nonzero()[0]
    stems, heads = corpus.stems[plain], corpus.stems[phrases.examples]
    uses = np.bincount(stems, minlength=corpus.stem_count)
    alone = uses == np.bincount(corpus.families, uses)[corpus.families]
    doubled = (phrases.lengths == 1) & alone[heads] & (uses[heads] == phrases.counts)
    uses[heads[doubled]] = 0
    return plain.compress(uses[stems]), doubled


def _count(
    corpus: Corpus, phrases: Phrases, plain: Ints, title_weight: float
) -> tuple[Ints, Ints, Floats]:
    """The distinct (document, column) pairs in order, with their weighted counts."""
    shift = (len(phrases) + corpus.stem_count).bit_length()
    words = np.concatenate([phrases.starts, plain])
    families = len(phrases) + corpus.families[corpus.stems[plain]]
    # Each use of a term is the bits of its document, its column and whether it is in a title.
    keys = np.concatenate([np.arange(len(phrases)).repeat(phrases.counts), families]) << 1
    keys |= (corpus.documents.astype(np.int64) << shift + 1 | corpus.has(Flag.TITLE))[words]
    weights = 1 if corpus.weights is None else corpus.weights[words[keys.argsort()]]
    keys.sort()
    starts = firsts(keys >> 1)
    counts = np.bincount(starts.cumsum(), np.array([1, title_weight]).take(keys & 1) * weights)[1:]
    keys = keys.compress(starts) >> 1
    return keys >> shift, keys & ((1 << shift) - 1), counts

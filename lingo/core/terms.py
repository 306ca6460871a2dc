"""The term matrix: documents by weighted words, phrases and word families."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from lingo.core.arrays import firsts
from lingo.core.blocks import by_runs, totals
from lingo.core.corpus import Bools, Corpus, Flag, Floats, Ints
from lingo.core.graph import all_links
from lingo.core.matrices import entry_rows, from_rows, row_widths, some_rows, with_values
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
    def frequencies(self) -> Ints:
        """For each term, how many documents hold it."""
        return totals(self.matrix.indices, None, self.matrix.shape[1])

    @cached_property
    def uses(self) -> int:
        """How many terms the documents hold in all."""
        return int(self.frequencies @ (1 + (self.own < 1)))

    @cached_property
    def units(self) -> sparse.csr_array:
        """Rows whose products are cosines."""
        return _divided(self.matrix, self.lengths)

    @cached_property
    def trust(self) -> Floats:
        """A weight for each term as a sign of a subject: any two holders of a rare one can meet."""
        others = self.frequencies.clip(1) - 1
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
    counts = _count(corpus, phrases, plain, title_weight)

    frequencies = totals(counts.indices, None, len(weights))
    weights *= np.log1p(corpus.size / np.maximum(frequencies, 1)) ** IDF_POWER
    weights *= (1 + frequencies / CROWD) ** -CROWD_POWER
    every = np.append(frequencies, frequencies[shares < 1])
    least = np.partition(every, -MAX_TERMS)[-MAX_TERMS] if len(weights) > MAX_TERMS else 1
    shared = frequencies > max(least, 1)
    places, width = shared.cumsum(dtype=np.int32) - 1, int(np.count_nonzero(shared))

    def weighed(rows: slice) -> tuple[Ints, Ints, Floats, Floats]:
        some = some_rows(counts, rows)
        owners, columns, size = entry_rows(some), some.indices.astype(np.intp), some.shape[0]
        values, kept = np.sqrt(some.data, dtype=float) * weights[columns], shared[columns]
        # A lone word is seen only through its family, so that entry stands for its weight too.
        lengths = np.sqrt(np.bincount(owners, values**2 * (1 + ~kept), size)) + 1e-9
        at = kept.nonzero()[0]
        owners, columns, values = owners[at], places[columns[at]], values[at].astype(np.float32)
        return np.bincount(owners, minlength=size), columns, values, lengths

    widths, columns, values, lengths = by_runs(weighed, counts.indptr)
    matrix = from_rows(widths, columns, values, width)
    neighbours = max(all_links(_divided(matrix, lengths)), 0) / corpus.size
    return Terms(matrix, shared[: len(phrases)].nonzero()[0], lengths, neighbours, shares[shared])


def _divided(matrix: sparse.csr_array, lengths: Floats) -> sparse.csr_array:
    scales = lengths.astype(np.float32).repeat(row_widths(matrix))
    return with_values(matrix, np.divide(matrix.data, scales, out=scales))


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
    return plain.compress((uses > 0)[stems]).astype(np.int32), doubled


def _count(corpus: Corpus, phrases: Phrases, plain: Ints, title_weight: float) -> sparse.csr_array:
    """Documents by phrases and families: their weighted counts."""
    width = len(phrases) + corpus.stem_count
    shift = width.bit_length()
    words = np.concatenate([phrases.starts, plain])
    # Each use of a term is the bits of its document, its column and whether it is in a title.
    keys = corpus.documents[words].astype(np.int64)
    keys <<= shift
    keys[: len(phrases.starts)] |= np.arange(len(phrases), dtype=np.int32).repeat(phrases.counts)
    keys[len(phrases.starts) :] |= (len(phrases) + corpus.families)[corpus.stems[plain]]
    keys <<= 1
    keys |= corpus.has(Flag.TITLE)[words]
    weights = None if corpus.weights is None else corpus.weights[words[keys.argsort()]]
    keys.sort()
    bounds = keys.searchsorted(np.arange(corpus.size + 1) << shift + 1)

    def counted(rows: slice) -> tuple[Ints, Ints, Floats]:
        uses = slice(bounds[rows.start], bounds[rows.stop])
        each = np.array([1, title_weight]).take(keys[uses] & 1)
        starts = firsts(entries := keys[uses] >> 1)
        counts = np.bincount(starts.cumsum(), each if weights is None else each * weights[uses])
        entries = entries.compress(starts)
        widths = np.bincount((entries >> shift) - rows.start, minlength=rows.stop - rows.start)
        return widths, (entries & (1 << shift) - 1).astype(np.int32), counts[1:].astype(np.float32)

    return from_rows(*by_runs(counted, bounds), width)

"""Whether texts are only words drawn by lot. Any frequent word would make a topic of those."""

import numpy as np
from scipy import sparse

from lingo.core.arrays import ordering, ranges, spaced, tally
from lingo.core.corpus import Corpus, Flag, Ints
from lingo.core.graph import pair_sums, unit_length

PAIRS, DOCUMENTS = 5000, 1000
"""The sizes of the two samples."""
OPENING = 30
"""Words of each document, so that no long one decides alone."""
EVIDENCE = 20
"""In fewer documents, or where it would repeat fewer pairs, chance cannot be told from language."""
STOPS = 250
"""Among so many stop words any language repeats some pairs, even where chance would not."""
BEYOND = 1.5
"""Times what chance gives."""


def is_noise(corpus: Corpus) -> bool:
    """No word favours another, either as its neighbour or in the same document."""
    return not _has_phrases(corpus) and not _has_subjects(corpus)


def _has_phrases(corpus: Corpus) -> bool:
    """Chance does not explain which words are neighbours, or there is too little to tell."""
    some = spaced(corpus.size, 5 * PAIRS).astype(corpus.documents.dtype)
    starts, ends = corpus.documents.searchsorted([some, some + 1])
    opening = ranges(starts, np.minimum(ends - starts, OPENING))
    stems, seconds = corpus.stems[opening], opening[corpus.flags[opening] & Flag.RUN_START == 0]
    seconds = seconds[spaced(len(seconds), PAIRS)]
    left, right = corpus.stems[seconds - 1], corpus.stems[seconds]
    pairs, others = left * corpus.stem_count + right, max(len(seconds) - 1, 1)
    shares = (np.bincount(stems) - 1) / max(len(stems) - 1, 1)
    chance = len(pairs) * others * shares[stems].mean() ** 2
    in_language = np.count_nonzero(corpus.flags[seconds] & Flag.STOP) >= STOPS
    if corpus.size < EVIDENCE or (chance < EVIDENCE and not in_language):
        return True
    counts = tally(pairs, ordering(pairs))[1]
    repeats = counts @ (counts - 1)
    # In a template, frequent words keep their places, and so meet more seldom than by chance.
    meetings = others * (shares[left] @ shares[right])
    expected = max(chance, 2 * meetings - chance)
    return bool(repeats > BEYOND * expected + 3 * expected**0.5 or 2 * meetings < chance)


def _has_subjects(corpus: Corpus) -> bool:
    """A few strong subjects, or many faint ones, stand out from the same words shuffled."""
    words = np.isin(corpus.documents, spaced(corpus.size, DOCUMENTS)) & ~corpus.has(Flag.STOP)
    documents, stems = tally(corpus.documents[words])[0], corpus.stems[words]
    if not len(stems):
        return False
    shuffle = np.random.default_rng(0).permutation
    shuffled = [shuffle(stems) for _ in range(3)]
    return any(
        measure(documents, stems) > times * np.mean([measure(documents, s) for s in shuffled])
        for measure, times in ((_overlaps, 2), (_strongest, BEYOND))
    )


def _rows(documents: Ints, stems: Ints, power: int) -> sparse.csr_array:
    """Each word weighs its rarity to this power."""
    rows = sparse.csr_array((np.ones(len(stems)), (documents, stems)))
    rows.data = np.log(rows.shape[0] / np.bincount(rows.indices)[rows.indices]) ** power
    return unit_length(rows)


def _overlaps(documents: Ints, stems: Ints) -> float:
    """The sum of all squared cosines, less what single words account for."""
    rows = _rows(documents, stems, 2)
    cosines = sparse.triu(rows @ rows.T, 1).data
    return float(2 * cosines @ cosines - pair_sums(rows.indices, rows.data**2).sum())


def _strongest(documents: Ints, stems: Ints) -> float:
    """The strength of the strongest concept."""
    rows = _rows(documents, stems, 1)
    rows = rows[spaced(rows.shape[0], DOCUMENTS // 2)]
    links = (rows @ rows.T).toarray()
    np.fill_diagonal(links, 0)
    links -= np.outer(links.sum(axis=0), links.sum(axis=0)) / (links.sum() + 1e-30)
    return float(np.linalg.eigvalsh(links)[-1])

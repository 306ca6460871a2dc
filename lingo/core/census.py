"""Which members of each group hold each candidate label."""

from itertools import islice

import numpy as np

from lingo.core.arrays import firsts, ranges, row_entries
from lingo.core.candidates import Candidates
from lingo.core.corpus import Floats, Ints
from lingo.core.terms import Terms

PRECISION = 0.65
"""How much it counts that a phrase is rare outside a group, beside being common in it."""
SHORTEST_LIST, LONGEST_LIST = 8, 24


class Census:
    """Parallel arrays over the pairs of a group and a candidate that two of its members hold."""

    def __init__(self, terms: Terms, candidates: Candidates, groups: list[Ints]) -> None:
        self.candidates = candidates
        self.sizes = np.array([len(group) for group in groups])
        members = np.concatenate(groups)
        entries, widths = row_entries(terms.matrix.indptr, members)
        columns = terms.columns[entries]
        self._width, shift = len(candidates.fitness), len(members).bit_length()
        bases = (np.arange(len(groups)) * self._width).repeat(self.sizes)
        holders = (bases << shift | ranges(0 * self.sizes, self.sizes)).repeat(widths)
        keys = (holders + (columns << shift))[columns < self._width]
        keys.sort()
        self._holders = keys & ((1 << shift) - 1)
        keys >>= shift
        starts = firsts(keys).nonzero()[0]
        counts = keys.searchsorted(keys[starts], "right") - starts
        self._starts, self.counts = starts[counts > 1], counts[counts > 1]
        self._keys = keys[self._starts]
        self.groups, self.columns = np.divmod(self._keys, self._width)

        totals, sizes = terms.frequencies[self.columns], self.sizes[self.groups]
        outside = (totals - self.counts) / np.maximum(len(terms.lengths) - sizes, 1)
        # A word that the whole collection uses is precise for any large group, yet tells nothing.
        contrast = np.sqrt(np.maximum(1 - outside * sizes / self.counts, 0.02))
        precision = (self.counts / totals) ** PRECISION
        self.merits = contrast * precision * candidates.fitness[self.columns]

    def word_counts(self) -> Floats:
        """How many members hold a word of the candidate, on average over its words."""
        words = self.candidates.words[self.columns]
        slots = self._keys.searchsorted(self.groups[:, None] * self._width + words)
        counts = (self.counts[slots] * (words >= 0)).sum(axis=1)
        means: Floats = counts / np.maximum((words >= 0).sum(axis=1), 1)
        return means

    def holders(self, pair: int) -> list[int]:
        """Positions among the group's members, rising."""
        start = self._starts.item(pair)
        holders: list[int] = self._holders[start : start + self.counts.item(pair)].tolist()
        return holders

    def shortlists(self, scores: Floats) -> list[list[tuple[float, int, int]]]:
        """For each group, the (score, pair, candidate) of its best pairs."""
        order = scores.nonzero()[0]
        order = order[np.lexsort((-scores[order], self.groups[order]))]
        starts = self.groups[order].searchsorted(np.arange(len(self.sizes) + 1))
        lengths = np.minimum(self.sizes // 3 + SHORTEST_LIST, LONGEST_LIST)
        lengths = np.minimum(starts[1:] - starts[:-1], lengths)
        best = order[ranges(starts[:-1], lengths)]
        triples = zip(
            scores[best].tolist(), best.tolist(), self.columns[best].tolist(), strict=True
        )
        return [list(islice(triples, length)) for length in lengths.tolist()]

"""Which phrases are true of a group, and which of them says most."""

from typing import NamedTuple

import numpy as np

from lingo.core.arrays import best_of_runs, highest, set_hashes
from lingo.core.blocks import by_groups, joined
from lingo.core.candidates import SOME, Candidates
from lingo.core.census import Census
from lingo.core.corpus import Bools, Floats, Ints
from lingo.core.matrices import only_columns
from lingo.core.terms import Terms


class Options(NamedTuple):
    """Parallel arrays with an item for each phrase that some of a group use, best first."""

    groups: Ints
    candidates: Ints
    scores: Floats
    counts: Ints
    """The members that hold the very phrase."""
    true: Bools
    """Half hold it or a variant, and it is twice as common inside as outside."""


class Namer:
    def __init__(self, terms: Terms, candidates: Candidates) -> None:
        """The first of the `terms` are the candidates. Any other, and -1, is no label."""
        self.candidates, count, matrix = candidates, len(candidates.says), terms.units
        self.fitness = np.zeros(matrix.shape[1] + 1)
        self.stated = np.zeros(len(self.fitness), bool)
        self.fitness[:count] = candidates.says
        self.stated[:count] = candidates.stated
        self.copies = candidates.corpus.copies
        self._frequencies = terms.frequencies

        self._singles = singles = np.full(candidates.corpus.stem_count + 1, -1)
        alone = ((candidates.lengths == 1) & (candidates.stems[:, 0] >= 0)).nonzero()[0]
        singles[candidates.stems[alone, 0]] = alone
        self._words, self._word_sets = singles[candidates.stems], set_hashes(candidates.stems)
        needed = self.fitness > 0
        needed[self._words[needed[:count]]] = True
        self._matrix = only_columns(matrix, needed)
        self._matrix.data *= terms.own[self._matrix.indices]

    def options(self, documents: Ints, groups: Ints) -> Options:
        def of_some(members: Ints | slice, first: int) -> Options:
            found = self._options(documents[members], groups[members] - first)
            return found._replace(groups=found.groups + first)

        return Options._make(joined(by_groups(of_some, groups)))

    def _options(self, documents: Ints, groups: Ints) -> Options:
        census = Census(self._matrix, documents, groups)
        repeats = self.copies[documents] - 1
        # For each item, the further copies that hold it less those that do not.
        lead = (
            2 * np.bincount(census.items, repeats[census.members])
            - np.bincount(groups, repeats)[census.groups]
        )
        common = census.counts >= SOME * census.sizes[census.groups]
        items = (common & (self.fitness[census.terms] > 0)).nonzero()[0]
        terms, groups, counts = census.terms[items], census.groups[items], census.counts[items]
        sizes, (words, holders) = census.sizes[groups], self.variants(census, items)
        outside = (self._frequencies[terms] - counts) / np.maximum(self._matrix.shape[0] - sizes, 1)
        true = (2 * holders + np.minimum(lead[items], 0) >= sizes) & (counts >= 2 * outside * sizes)
        # A label's weight in the centroid says how much of what the members share it tells.
        weights = (census.sums[words] ** 2 * (words >= 0)).sum(axis=1)
        weights += census.sums[items] ** 2 * (self.candidates.lengths[terms] > 1)
        scores = holders * (holders * counts) ** 0.25 * self.fitness[terms] * np.sqrt(weights)
        order = np.lexsort((-scores, ~true, groups))
        return Options._make([column[order] for column in (groups, terms, scores, counts, true)])

    def commonplaces(self, documents: Ints, most: int) -> Ints:
        """The subjects that recur most in these documents and least elsewhere; best first."""
        census = Census(self._matrix, documents, np.zeros(len(documents), np.intp))
        fitness = np.minimum(self.fitness[census.terms], 1) * ~self.stated[census.terms]
        # A proper name belongs to one part of a theme, and a common noun to all of it.
        fitness /= 1 + 2 * self.candidates.proper[census.terms]
        scores = fitness * census.counts**2 / self._frequencies[census.terms]
        best: Ints = census.terms[highest(scores, min(most, int(np.count_nonzero(scores))))]
        return best

    def uses(self, stem: int) -> Ints:
        """Where a word stands, if it is a candidate."""
        found, single = self.candidates, self._singles[stem]
        return found.phrases[found.chosen[single]].starts if single >= 0 else np.zeros(0, np.intp)

    def true_phrases(self, documents: Ints, groups: Ints) -> Ints:
        """For each group, the best candidate that half of it holds and no other has; or -1."""
        options, sizes = self.options(documents, groups), np.bincount(groups)
        rows = (options.true & (2 * options.counts >= sizes[options.groups])).nonzero()[0]
        rows = rows[(-options.scores[rows]).argsort(kind="stable")]
        phrases, taken = [-1] * len(sizes), set()
        claims = zip(options.groups[rows].tolist(), options.candidates[rows].tolist(), strict=True)
        for group, candidate in claims:
            if phrases[group] < 0 and candidate not in taken:
                phrases[group] = candidate
                taken.add(candidate)
        return np.array(phrases, np.intp)

    def founders(self, census: Census) -> Ints:
        """The items that could make a topic.

        Of "car rental" and "rent a car" in one group, only the commoner can, or else the first.
        """
        items = self.fitness.take(census.terms, mode="clip").nonzero()[0]
        keys = self._word_sets[census.terms[items]] + census.groups[items]
        order = keys.argsort()
        items = items[order]
        return items[best_of_runs(keys[order], census.counts[items] - items / len(census.counts))]

    def variants(self, census: Census, items: Ints) -> tuple[Ints, Ints]:
        """The items that the words of each are, or -1; and how many members must have all."""
        terms, groups = self._words[census.terms[items]], census.groups[items]
        words, there = np.full(terms.shape, -1), (terms >= 0).nonzero()
        words[there] = census.find(terms[there], groups[there[0]])
        sizes = census.sizes[groups]
        lacking = ((sizes[:, None] - census.counts[words]) * (words >= 0)).sum(axis=1)
        return words, np.maximum(sizes - lacking, census.counts[items])

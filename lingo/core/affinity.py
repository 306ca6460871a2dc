"""How much each document is like each group that it shares a term with."""

from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import among, best_of_runs, ordering, ranks, tally
from lingo.core.blocks import by_groups, by_runs, joined
from lingo.core.census import Census
from lingo.core.corpus import Bools, Floats, Ints
from lingo.core.matrices import entry_rows, from_entries, from_rows, some_rows

ALIKE = 0.35
"""The share of a group's usual likeness that a document needs to join it, or a topic to be it."""
SECOND = 0.9
"""What a second group needs of the claim that a document's home has on it."""
MOST_GROUPS = 16
"""A term draws documents to only so many groups, or time would grow with the square of input."""


class Members(NamedTuple):
    """Parallel arrays with an item for each place of a document in a group."""

    documents: Ints
    groups: Ints
    matches: Floats
    """Cosines with the group's centroid."""
    holds: Bools
    """It has the group's phrase."""
    guests: Bools
    """Its home is another group."""

    def only(self, rows: Ints | Bools | slice) -> "Members":
        return Members._make([column[rows] for column in self])


NOBODY = Members._make([np.zeros(0, kind) for kind in (np.intp, np.intp, float, bool, bool)])


class Affinity:
    """Its arrays have an item for each document and group that it is in, or could be in."""

    def __init__(
        self, matrix: sparse.csr_array, homes: Ints, phrases: Ints, chance: Floats, strict: Bools
    ) -> None:
        """`homes` has each document's group, and `phrases` each group's column; -1 is none.

        `chance` is, for each group, the cosine that any two documents around it have. A `strict`
        group is a complaint: it is for all who make it, and for them alone.
        """
        self._phrases, self._strict, count = phrases, strict, len(phrases)
        self.sizes = sizes = np.bincount(homes + 1, minlength=count + 1)[1:]
        centroids, lengths, own = _centroids(matrix, homes, count)
        members = own.nonzero()[0]
        means = own[members] / (sizes - 1)[homes[members]] - chance[homes[members]]
        self.usual = np.bincount(homes[members], means, count) / np.maximum(sizes, 1)
        """For each group, the mean cosine of its members, beyond chance."""
        least = np.where(self.usual > 0, (ALIKE * self.usual + chance) * sizes, np.inf)
        of_rows = partial(_products, matrix, centroids, homes, least)
        documents, groups, products = by_runs(of_rows, matrix.indptr)

        self.documents, self.groups, self.homes = documents, groups, homes[documents]
        at_home = self.homes == groups
        others = np.maximum(sizes[groups] - at_home, 1)
        means = np.where(at_home, own[documents], products) / others - chance[groups]
        self._likeness = means * ((self.usual > 0) / np.maximum(self.usual, 1e-9))[groups]
        self._pull, self._matches = (
            means * np.sqrt(others),
            np.minimum(products / lengths[groups], 1),
        )
        owners = np.full(matrix.shape[1] + 1, -1)
        owners[phrases] = np.arange(count)
        held = (owners >= 0).take(matrix.indices).nonzero()[0]
        pairs = (matrix.indptr.searchsorted(held, "right") - 1) * count
        pairs += owners[matrix.indices[held]]
        self._holds = among(documents * count + groups, np.sort(pairs))
        self.fits: Bools = (self._likeness >= ALIKE) & (self._holds | ~strict[groups])

    def distinct(self, standing: Bools) -> Bools:
        """The `standing` groups, less each topic that is much the same as a commoner one."""
        count = len(standing)
        rows = ((self.homes >= 0) & (self.homes != self.groups)).nonzero()[0]
        rows = rows[standing[self.groups[rows]] & (self._phrases[self.homes[rows]] >= 0)]
        ones, others = self.homes[rows], self.groups[rows]
        pairs, _ = tally(ones * count + others)
        likeness = np.bincount(pairs, self._likeness[rows])[pairs] / self.sizes[ones]
        holders = np.bincount(self.groups, self._holds, count) - np.arange(count) / count
        same = likeness**2 * self.usual[others] >= ALIKE**2 * self.usual[ones]
        gone = np.bincount(ones, same & (holders[others] > holders[ones]), count)
        kept: Bools = standing & (gone == 0)
        return kept

    def members(self, allowed: Bools, copies: Ints) -> Members:
        """By group, best match first. Each document takes the `allowed` place that pulls hardest.

        It is also a guest where it holds the phrase and fits, if that group has a like claim or is
        strict.
        """
        rows: Ints = allowed.nonzero()[0]
        rows = self._truthful(rows[best_of_runs(self.documents[rows], self._pull[rows])], copies)
        at_home = np.full(self.documents.max(initial=0) + 1, np.inf)
        claims = self._pull * self._likeness
        at_home[self.documents[rows]] = claims[rows]
        guests = (claims >= SECOND * at_home[self.documents]) | self._strict[self.groups]
        guests &= self._holds & self.fits & np.isfinite(at_home)[self.documents]
        guests &= np.bincount(self.groups[rows], minlength=len(self.sizes))[self.groups] > 0
        guests[rows] = False
        rows = np.sort(np.concatenate([rows, guests.nonzero()[0]]))
        rows = rows[np.lexsort((-self._matches[rows], self.groups[rows]))]
        return Members(self.documents, self.groups, self._matches, self._holds, guests).only(rows)

    def _truthful(self, rows: Ints, copies: Ints) -> Ints:
        """Where under half hold a topic's phrase, with copies or without, the least like leave."""
        rows = rows[np.lexsort((-self._likeness[rows], ~self._holds[rows], self.groups[rows]))]
        groups, holds, counts = self.groups[rows], self._holds[rows], copies[self.documents[rows]]
        holders, places = np.bincount(groups, holds)[groups], ranks(groups)
        totals = counts.cumsum()
        totals -= (totals - counts)[np.arange(len(rows)) - places]
        true = (places < 2 * holders) & (totals <= 2 * np.bincount(groups, holds * counts)[groups])
        stays: Bools = (self._phrases[groups] < 0) | (holders > 1) & true
        return rows[stays]


class _Block(NamedTuple):
    """What is kept of the census of some groups."""

    items: tuple[Ints, Ints, Floats]
    """The term, group and sum of each."""
    documents: Ints
    links: sparse.csr_array
    """Documents by items: their links to the rest of their group."""


def _centroids(
    matrix: sparse.csr_array, homes: Ints, count: int
) -> tuple[sparse.csr_array, Floats, Floats]:
    """Terms by groups; their lengths; and each document's links to the rest of its group."""
    members = (homes >= 0).nonzero()[0]

    def counted(at: Ints | slice, first: int) -> _Block:
        census = Census(matrix, members[at], homes[members[at]] - first)
        values = census.values * (census.sums[census.items] - census.values)
        widths = np.bincount(census.members, minlength=len(members[at]))
        items, values = census.items.astype(np.int32), values.astype(np.float32)
        links = from_rows(widths, items, values, len(census.sums))
        return _Block((census.terms, census.groups + first, census.sums), members[at], links)

    blocks = by_groups(counted, homes[members])
    terms, groups, sums = joined(block.items for block in blocks)
    used, crowded = np.ones(len(sums), bool), (np.bincount(terms) > MOST_GROUPS)[terms].nonzero()[0]
    if len(crowded):
        ranked = crowded[np.lexsort((-sums[crowded], terms[crowded]))]
        used[ranked] = ranks(terms[ranked]) < MOST_GROUPS
    own, start = np.zeros(len(homes)), 0
    for _, documents, links in blocks:
        end = start + links.shape[1]
        own[documents], start = links @ used[start:end].astype(float), end
    order = ordering(terms)
    terms, groups, sums = (column[order[used[order]]] for column in (terms, groups, sums))
    centroids = from_entries(terms, groups, sums.astype(np.float32), (matrix.shape[1], count))
    return centroids, np.sqrt(np.bincount(groups, sums**2, count)), own


def _products(
    matrix: sparse.csr_array, centroids: sparse.csr_array, homes: Ints, least: Floats, rows: slice
) -> tuple[Ints, Ints, Floats]:
    """For a block of documents: those at home or with their group's `least`, and the products."""
    products = some_rows(matrix, rows) @ centroids
    documents, groups = entry_rows(products) + rows.start, products.indices
    kept = ((products.data >= least[groups]) | (homes[documents] == groups)).nonzero()[0]
    return documents[kept], groups[kept], products.data[kept]

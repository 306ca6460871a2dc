"""What the members of each group share."""

import numpy as np
from scipy import sparse

from lingo.core.arrays import recurring, row_entries
from lingo.core.corpus import Floats, Ints
from lingo.core.matrices import from_entries

HANDFUL = 4
"""Unlinked documents that every mean counts in, since a handful cannot show what is usual."""


class Census:
    """An item is a term that two members of a group hold; an entry is one member's use of it.

    Items are in the order of their terms, and entries in that of their members.
    """

    def __init__(self, matrix: sparse.csr_array, documents: Ints, groups: Ints) -> None:
        """Member m is the row `documents[m]`, in the group `groups[m]`."""
        self.sizes = np.bincount(groups, minlength=1)
        entries, widths = row_entries(matrix.indptr, documents)
        members = np.arange(len(documents)).repeat(widths)
        keys = matrix.indices.take(entries) * np.int64(len(self.sizes)) + groups.take(members)
        self._keys, self.counts, items = recurring(keys, matrix.shape[1] * len(self.sizes))
        kept = (items >= 0).nonzero()[0]
        self.members, self.items = members.take(kept), items.take(kept)
        self.values = matrix.data.take(entries.take(kept))
        self.sums: Floats = np.bincount(self.items, self.values)
        self.terms, self.groups = np.divmod(self._keys, len(self.sizes))
        self._shape = len(documents), len(self.counts)

    def find(self, terms: Ints, groups: Ints) -> Ints:
        """The items of these terms and groups, which must exist."""
        return self._keys.searchsorted(terms * len(self.sizes) + groups)

    def matrix(self, values: Floats) -> sparse.csr_array:
        """Members by items, so that no two groups share a column."""
        return from_entries(self.members, self.items, values, self._shape)

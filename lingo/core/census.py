"""The phrases that set each group apart from its siblings, and the members that hold them."""

from itertools import islice
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.arrays import firsts, ranges, row_entries
from lingo.core.corpus import Floats, Ints

CONTRAST = 2.0
"""How many times commoner a label is in its group than outside it."""
PRECISION = 0.65
"""How much it counts that a phrase is rare outside a group, beside being common in it."""
SHORTLIST = 24


class Option(NamedTuple):
    candidate: int
    merit: float
    """What each member is worth that it describes."""
    start: int
    end: int


class Census:
    """Members are numbered through all groups; an option's are `holders[start:end]`."""

    def __init__(
        self, matrix: sparse.csr_array, fitness: Floats, groups: list[Ints], parents: Ints
    ) -> None:
        """The first columns of `matrix` have a `fitness`. Groups of one parent stand together."""
        sizes, members = np.array(list(map(len, groups))), np.concatenate(groups)
        entries, widths = row_entries(matrix.indptr, members)
        columns, shift = matrix.indices[entries].astype(np.int64), len(members).bit_length()
        usable = np.append(fitness > 0, False).take(columns, mode="clip")
        keys = (columns << shift | np.arange(len(members)).repeat(widths))[usable]
        keys.sort()
        self.holders, columns = keys & ((1 << shift) - 1), keys >> shift
        owners = np.arange(len(groups)).repeat(sizes)[self.holders]
        starts = firsts(columns * len(groups) + owners).nonzero()[0]
        counts = np.diff(starts, append=len(keys))
        columns, owners = columns[starts], owners[starts]
        kin = firsts(columns * len(groups) + parents[owners]).cumsum() - 1
        totals = np.bincount(kin, counts)[kin]

        others = np.maximum(np.bincount(parents, sizes)[parents] - sizes, 1)
        outside = (totals - counts) / others[owners] * sizes[owners]
        merits = fitness[columns] * (counts / totals) ** PRECISION
        # Where nothing sets a group apart, a phrase that its siblings share is still true of it.
        self._apart = counts >= CONTRAST * outside
        merits[~self._apart] *= 1e-3
        order = (counts > 1).nonzero()[0]
        order = order[np.lexsort(((-merits * counts)[order], owners[order]))]
        bounds = owners[order].searchsorted(np.arange(len(groups) + 1))
        lengths = np.minimum(np.diff(bounds), SHORTLIST)
        best = order[ranges(bounds[:-1], lengths)]
        fields = columns[best], merits[best], starts[best], starts[best] + counts[best]
        options = map(Option._make, zip(*(field.tolist() for field in fields), strict=True))
        self.shortlists = [list(islice(options, length)) for length in lengths.tolist()]
        """For each group, its best options first."""
        self.apart = set(starts[best[self._apart[best]]].tolist())

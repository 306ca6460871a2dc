"""The phrases that set each group apart from its siblings, and the members that hold them."""

from itertools import islice

import numpy as np
from scipy import sparse

from lingo.core.arrays import firsts, ranges, row_entries
from lingo.core.candidates import SUBJECT, Candidates
from lingo.core.corpus import Ints

CONTRAST = 2.0
"""How many times commoner a label is in its group than outside it."""
SHORTLIST = 20

Option = tuple[float, int, bool, int, int]
"""A score, its candidate, whether that names a subject and sets the group apart, and the range of
its holders."""


class Census:
    """Members are numbered through all groups."""

    def __init__(
        self,
        matrix: sparse.csr_array,
        candidates: Candidates,
        groups: list[Ints],
        parents: Ints,
        length: int = SHORTLIST,
    ) -> None:
        """The first columns of `matrix` are the candidates. Groups of one parent stand together."""
        sizes, members = np.array(list(map(len, groups))), np.concatenate(groups)
        entries, widths = row_entries(matrix.indptr, members)
        columns, shift = matrix.indices[entries].astype(np.int64), len(members).bit_length()
        usable = np.append(candidates.fitness > 0, False).take(columns, mode="clip")
        keys = (columns << shift | np.arange(len(members)).repeat(widths))[usable]
        keys.sort()
        self.holders, columns = keys & ((1 << shift) - 1), keys >> shift
        owners = np.arange(len(groups)).repeat(sizes)[self.holders]
        starts = firsts(columns * len(groups) + owners).nonzero()[0]
        counts = np.append(starts[1:], len(keys))[: len(starts)] - starts
        kin = firsts(columns[starts] * len(groups) + parents[owners[starts]]).cumsum() - 1
        totals = np.bincount(kin, counts)[kin]

        starts, totals, counts = starts[counts > 1], totals[counts > 1], counts[counts > 1]
        columns, owners = columns[starts], owners[starts]
        others = np.maximum(np.bincount(parents, sizes)[parents] - sizes, 1)
        apart = counts >= CONTRAST * (totals - counts) * (sizes / others)[owners]
        fitness = candidates.fitness[columns]
        # Where nothing sets a group apart, a phrase that its siblings share is still true of it.
        scores = counts * fitness * np.sqrt(counts / totals) * np.where(apart, 1, 1e-3)
        order = np.lexsort((-scores, owners))
        bounds = owners[order].searchsorted(np.arange(len(groups) + 1))
        lengths = np.minimum(bounds[1:] - bounds[:-1], length)
        best = order[ranges(bounds[:-1], lengths)]
        fields = scores, columns, apart & (fitness >= SUBJECT), starts, starts + counts
        options = zip(*(field[best].tolist() for field in fields), strict=True)
        self.shortlists: list[list[Option]] = [list(islice(options, n)) for n in lengths.tolist()]
        """For each group, its best options first."""

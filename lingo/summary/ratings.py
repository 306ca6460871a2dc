"""Which field is a rating, and which clusters get more low ratings than chance explains."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from lingo.breakdown import chance
from lingo.breakdown.rows import FEWEST_TESTED, incidence
from lingo.breakdown.split import Partition
from lingo.clusters.cluster import Cluster
from lingo.core.corpus import Bools, Floats
from lingo.summary.content import LowRatings
from lingo.util.identifiers import words

RATING_NAMES = frozenset(
    (
        *("rating", "ratings", "star", "stars", "satisfaction", "csat", "nps"),
        *("ocena", "gwiazdki", "bewertung", "sterne", "etoiles", "estrellas", "valoracion"),
    )
)
SCORE_NAMES = ["score"], ["review", "score"]  # any other may as well be a score of risk


class Rating(NamedTuple):
    field: str
    numbers: Floats
    """Each document's, or NaN."""
    is_low: Bools

    def share(self, positions: list[int] | slice) -> float:
        """Of the low ratings, among those that were given."""
        return float(self.is_low[positions].sum() / np.isfinite(self.numbers[positions]).sum())

    def overall(self) -> LowRatings | None:
        low = self.numbers[self.is_low]
        return (
            LowRatings(self.field, float(low.max()), self.share(slice(None))) if len(low) else None
        )

    def are_low(self, clusters: Sequence[Cluster], repeats: Iterable[int]) -> Bools:
        """By the test behind a breakdown's marks, with all low ratings as one value."""
        rated = np.isfinite(self.numbers)
        rated[list(repeats)] = False
        low = self.is_low & rated
        members = incidence([cluster.documents for cluster in clusters], len(rated))
        sizes, lows = members @ rated, members @ low
        tested, found = sizes >= FEWEST_TESTED, np.zeros(len(clusters), bool)
        if tested.any():
            totals = low.sum()[None], int(rated.sum())
            found[tested] = chance.marks(lows[tested, None], sizes[tested], *totals)[:, 0] > 0
        return found


def rating_in(splits: Sequence[Partition]) -> Rating | None:
    """The first that is named and scaled like one. A low price or wait is no complaint."""
    for split in splits:
        name, numbers = words(split.field), split.numbers
        if numbers is not None and (RATING_NAMES.intersection(name) or name in SCORE_NAMES):
            least, most = np.nanmin(numbers), np.nanmax(numbers)
            if least >= 0 and most <= 10:
                # Of the scale, since the ratings that were given may all be high, or all low.
                middle = 0.5 if least == 0 and most <= 1 else 3 if most <= 5 else 5.5
                return Rating(split.field, numbers, numbers < middle)
    return None

"""Which regions are about one thing. The SVD finds regions in any input, even among strangers."""

import numpy as np

from lingo.core.blocks import by_groups
from lingo.core.candidates import SOME
from lingo.core.census import HANDFUL, Census
from lingo.core.corpus import Bools, Floats, Ints
from lingo.core.graph import Graph
from lingo.core.matrices import with_values
from lingo.core.terms import Terms

LINKED = 0.06
"""What a theme needs: a member's links beyond chance, over the root of the number of members.
A topic can do with fainter links, if they are spread the more evenly."""
STEPS = 20


def whole_regions(terms: Terms, homes: Ints) -> tuple[Ints, Bools]:
    """`homes` with -1 for each loose member, and for all members of a region that falls apart.

    Also which regions are linked so faintly that only a phrase can hold them together.
    """
    documents, matrix = (homes >= 0).nonzero()[0], terms.units
    found, faint = np.full(len(homes), -1), np.ones(homes.max(initial=-1) + 1, bool)
    links = Graph(with_values(matrix, matrix.data * terms.trust[matrix.indices])).degrees

    def judge(members: Ints | slice, first: int) -> None:
        own = documents[members]
        kept, strength = _whole(terms, links, own, homes[own] - first)
        found[own[kept]], faint[first : first + len(strength)] = homes[own[kept]], strength < LINKED

    if len(documents):
        by_groups(judge, homes[documents])
    return found, faint


def _whole(terms: Terms, links: Floats, documents: Ints, regions: Ints) -> tuple[Bools, Floats]:
    """Which members stay, and how strongly each region is linked."""
    census = Census(terms.units, documents, regions)
    values = census.values * terms.trust[census.terms][census.items]

    def beyond_chance(kept: Bools) -> tuple[Floats, Floats]:
        """Each member's links inside, less those it would have to as many outsiders; the means."""
        inside = _degrees(census.members, census.items, values * kept[census.members], len(kept))
        own = links[documents] * kept
        volumes = np.bincount(regions, own)[regions]
        beyond = inside - (own - inside) * (volumes - own) / (links.sum() - volumes + 1e-3)
        return beyond, np.bincount(regions, beyond) / np.maximum(np.bincount(regions, kept), 1)

    beyond, usual = beyond_chance(np.ones(len(documents), bool))
    kept = beyond > np.maximum(SOME * usual, 0)[regions]  # the rest are there by accident
    strength = beyond_chance(kept)[1] / np.sqrt(np.bincount(regions, kept) + HANDFUL)
    gaps = (terms.least_gap * np.maximum(LINKED / np.maximum(strength, 1e-3), 1) ** 2)[regions]
    kept &= gaps < 0.8  # only a few documents that are all linked have a wider one
    rows = census.matrix(census.values * kept[census.members])
    kept &= _hold_together(Graph(rows), regions, (gaps * kept).astype(np.float32))[regions]
    return kept, strength


def _degrees(rows: Ints, columns: Ints, values: Floats, count: int) -> Floats:
    return np.bincount(rows, values * (np.bincount(columns, values)[columns] - values), count)


def _hold_together(graph: Graph, regions: Ints, least_gap: Floats) -> Bools:
    """Whether each region has the spectral gap that `least_gap` asks of its members.

    One Chebyshev iteration serves all regions, since no link joins two.
    """
    scales = (graph.degrees > 1e-6) / np.maximum(graph.degrees, 1e-6)
    volumes = np.bincount(regions, graph.degrees) + 1e-30

    def walk(vector: Floats, gain: Floats, own: Floats) -> Floats:
        steps: Floats = gain * (graph.matrix @ (graph.transposed @ vector)) + own * vector
        return steps

    def centred(vector: Floats) -> Floats:
        """Without the first eigenvector, which is constant."""
        means = np.bincount(regions, vector * graph.degrees) / volumes
        return np.asarray(vector - means[regions], np.float32)

    # What has its eigenvalue below the edge stays small, and all else grows.
    edge = 1 - 1.25 * least_gap
    pace = 4 / (1 + edge) * scales
    lag = 2 * (1 - edge) / (1 + edge) - pace * graph.squares  # no document is linked to itself
    before = vector = centred(np.sin(np.arange(len(regions)) ** 2.0))
    for _ in range(STEPS):
        before, vector = vector, walk(vector, pace, lag) - before
    vector = centred(vector)
    excess = vector * graph.degrees * walk(vector, scales, least_gap - 1 - scales * graph.squares)
    return np.bincount(regions, excess) <= 0

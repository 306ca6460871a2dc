"""The broad regions of a collection: phrases are their seeds, placed among the SVD's concepts."""

from itertools import takewhile

import numpy as np

from lingo.core.arrays import softmax, spaced, unit_rows
from lingo.core.blocks import by_rows, inner_products, row_blocks
from lingo.core.concepts import TermConcepts, concept_space
from lingo.core.corpus import Floats, Ints
from lingo.core.graph import Graph
from lingo.core.groups import Progress
from lingo.core.matrices import some_rows, with_values
from lingo.core.membership import Membership
from lingo.core.merging import MOST_JOINED, joins
from lingo.core.terms import Terms
from lingo.util.threads import on_cores

SAMPLE = 50_000
"""The most documents that regions are found in; all are then placed."""
SEEDS = 3.0
"""Times the square root of the number of documents, which gives a region several."""
SHARPNESS = 10.0
"""How strongly a document prefers its nearest seed; each neighbour that it has adds one. Soft
shares keep the result steady."""
SMALLEST = 0.2
"""Times the square root of the number of documents."""
FOCUS = 0.3
"""Weighs a term by its focus to this power: a word of no subject links the wrong documents."""
COARSEST, NEIGHBOURS = 0.85, 22.0
"""The resolution is the first, and rises with the neighbours that a document has, per the second:
the more evidence, the finer the regions that it can carry."""


def find_regions(terms: Terms, fitness: Floats, progress: Progress) -> Ints:
    """Each document's region, or -1. `fitness` says how well each term would name a subject."""
    size = terms.matrix.shape[0]
    matrix = terms.matrix if size <= SAMPLE else terms.matrix[spaced(size, SAMPLE)]
    words = Graph(matrix)
    neighbours = terms.neighbours * words.size / size

    progress("finding concepts", 0.5)
    space = concept_space(words.levelled(), (fitness > 0) * terms.own, neighbours)
    concepts = TermConcepts(words, space)
    seeds = concepts.best(fitness, min(int(SEEDS * words.size**0.5), MOST_JOINED))
    if not len(seeds):
        return np.full(size, -1)

    progress("grouping", 0.6)
    weights = concepts.focus**FOCUS
    graph = words.with_values(matrix.data * weights[matrix.indices]).levelled()
    pulls = ((SHARPNESS + neighbours) * unit_rows(concepts.sums[seeds])).T
    linked, lengths = graph.degrees[:, None] > 1e-7, np.sqrt(graph.squares)[:, None]
    shares = by_rows(lambda at: softmax(space[at] @ pulls, linked[at]), words.size, len(seeds))
    sizes = np.ones(words.size, np.float32) @ shares
    links = inner_products(graph.centroids(shares)) - inner_products(shares, lengths)
    regions, resolution = _merged(np.maximum(links, 0, dtype=float), neighbours)
    # Small subjects are left to their phrases, which find them better.
    sizes = np.bincount(regions, sizes)
    large = (sizes >= min(SMALLEST * words.size**0.5, sizes.max())).nonzero()[0]
    joining = (regions[:, None] == large).astype(np.float32)
    shares = by_rows(lambda at: shares[at] @ joining, words.size, len(large))
    membership = Membership(graph, shares, resolution)

    progress("grouping", 0.8)
    if size <= SAMPLE:
        return _homes(membership.shares)

    def placed(rows: slice) -> Ints:
        some = some_rows(terms.matrix, rows)
        return _homes(membership.shares_of(with_values(some, some.data * weights[some.indices])))

    return np.concatenate(on_cores(placed, row_blocks(size, len(large)), list))


def _homes(shares: Floats) -> Ints:
    best = shares.argmax(axis=1)
    return np.where(shares[np.arange(len(best)), best] > 0, best, -1)


def _merged(links: Floats, neighbours: float) -> tuple[Ints, float]:
    """Each seed's region; and how many times more than by chance those of one are linked."""
    links = (links + links.T) / (2 * links.sum() + 1e-30)
    volumes = links.sum(axis=1) + 1e-12
    cohesion = max(links.trace() / (volumes @ volumes), 1)
    # It stays below the seeds' own cohesion, or in large input even copies of one would not join.
    resolution = float(min(COARSEST + neighbours * cohesion**0.5 / NEIGHBOURS, cohesion**0.75))
    regions = np.arange(len(links))
    for kept, gone, _ in [*takewhile(lambda j: j[2] > resolution, joins(links, volumes, 1))][::-1]:
        regions[gone] = regions[kept]
    return regions, resolution

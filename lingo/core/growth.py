"""Growing the tree. The description comes first: phrases are its seeds, and documents join them."""

from collections.abc import Iterator

import numpy as np

from lingo.core.arrays import softmax, spaced, unit_rows
from lingo.core.concepts import TermConcepts, concept_space, indicator
from lingo.core.corpus import Floats, Ints
from lingo.core.graph import Graph, row_squares, with_values
from lingo.core.groups import Progress
from lingo.core.membership import Members, Topics
from lingo.core.merging import merge_seeds
from lingo.core.terms import Terms
from lingo.core.tree import Tree, plant

SAMPLE = 50_000
"""The most documents that the tree grows from; all are then placed in it."""
BLOCK = 1024
CONNECTED = 1024
"""More documents than this are all connected, but for those that have no links at all."""
SEEDS = 3.0
"""Times the square root of the number of documents, which gives a topic several."""
FEWEST_SEEDS, MOST_SEEDS = 30, 400
SHARPNESS = 10.0
"""How strongly a document prefers its nearest seed; each neighbour that it has adds one. Soft
shares keep the result steady."""
FOCUS = 0.3
"""Weighs a term by its focus to this power: a word of no topic links the wrong documents."""


def grow_tree(terms: Terms, fitness: Floats, progress: Progress) -> Tree | None:
    """`fitness` says, for each term, how well it would name a topic."""
    size = terms.matrix.shape[0]
    matrix = terms.matrix if size <= SAMPLE else terms.matrix[spaced(size, SAMPLE)]
    words = Graph(matrix, matrix.T)
    neighbours = terms.neighbours * words.size / size

    progress("finding concepts", 0.5)
    space = concept_space(words.levelled(), fitness, neighbours)
    concepts = TermConcepts(words, space)
    seeds = concepts.best(fitness, min(max(int(SEEDS * words.size**0.5), FEWEST_SEEDS), MOST_SEEDS))
    if not len(seeds):
        return None

    progress("grouping", 0.6)
    weights = concepts.focus**FOCUS
    graph = words.with_values(matrix.data * weights[matrix.indices]).levelled()
    shares = softmax(
        space @ ((SHARPNESS + neighbours) * unit_rows(concepts.sums[seeds])).T, _reach(graph, seeds)
    )
    centroids = graph.transposed @ shares
    links = centroids.T @ centroids - shares.T @ (shares * graph.squares[:, None])
    merges = merge_seeds(np.maximum(links, 0, dtype=float), neighbours)
    topics = Topics(graph, shares, centroids, merges)

    progress("grouping", 0.8)
    # Seeds are in the order of their merit, so a topic's first is its main phrase.
    mains = indicator(seeds[topics.first_seeds], len(fitness))
    rows, own = graph.matrix, topics.shares if size <= SAMPLE else None
    if own is None:
        rows = with_values(terms.matrix, terms.matrix.data * weights[terms.matrix.indices])
    shared = (np.sqrt(row_squares(terms.matrix)) / terms.lengths).astype(np.float32)

    def placed() -> Iterator[Members]:
        for start in range(0, size, BLOCK):
            block = slice(start, start + BLOCK)
            part = rows[block] if size > BLOCK else rows
            found = topics.members(
                part, shared[block], part @ mains > 0, None if own is None else own[block]
            )
            yield found._replace(documents=found.documents + start)

    members = Members._make(map(np.concatenate, zip(*placed(), strict=True)))
    return plant(members.firm(merges.topics, terms.weak_match), merges, topics.least)


def _reach(graph: Graph, seeds: Ints) -> Floats:
    """Documents by seeds: whether a short chain of shared terms leads from one to the other."""
    if graph.size > CONNECTED:
        return graph.degrees[:, None] > 1e-7
    holders = graph.matrix @ indicator(seeds, graph.matrix.shape[1])
    reach: Floats = graph.matrix @ (graph.transposed @ graph.links(holders)) + holders > 1e-7
    return reach

"""Growing the tree. The description comes first: phrases are its seeds, and documents join them."""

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

SAMPLE = 25_000
"""The most documents that the tree grows from; all are then placed in it."""
SEEDS, FEWEST_SEEDS, MOST_SEEDS = 3.0, 30, 400
"""The first is times the square root of the number of documents: several for each concept."""
SHARPNESS = 10.0
"""How strongly a document prefers its nearest seed. Soft shares keep the result steady."""
FOCUS = 0.3
"""Weighs a term by its focus to this power."""
WEAK_MATCH = 0.25
"""A document with less than this share of its topic's usual match fits nowhere."""


def grow_tree(terms: Terms, fitness: Floats, progress: Progress) -> Tree | None:
    """`fitness` says, for each term, how well it would name a topic."""
    size = terms.matrix.shape[0]
    sample = spaced(size, SAMPLE)
    matrix = terms.matrix if size <= SAMPLE else terms.matrix[sample]
    words = Graph(matrix, matrix.T)
    neighbours = terms.neighbours * words.size / size

    progress("finding concepts", 0.5)
    space = concept_space(words.levelled(), fitness, neighbours)
    concepts = TermConcepts(words, space)
    seeds = concepts.best(fitness, int(np.clip(SEEDS * words.size**0.5, FEWEST_SEEDS, MOST_SEEDS)))
    if not len(seeds):
        return None

    progress("grouping", 0.6)
    weights = concepts.focus**FOCUS
    graph = words.with_values(matrix.data * weights[matrix.indices]).levelled()
    holders = concepts.holds @ indicator(seeds, len(fitness))
    nearness = space @ unit_rows(concepts.sums[seeds]).T
    related = _related(graph, holders)
    shares = softmax(np.where(related, (SHARPNESS + neighbours) * nearness, -1e9)) * related
    links = np.maximum(shares.T @ graph.links(shares), 0).astype(float)
    merges = merge_seeds(links, neighbours)
    topics = Topics(graph, shares, merges.topics, merges.resolution)

    progress("grouping", 0.8)
    # Seeds are in the order of their merit, so a topic's first is its main phrase.
    mains = indicator(seeds[np.unique(merges.topics, return_index=True)[1]], len(fitness))
    shared = np.sqrt(row_squares(terms.matrix)) / terms.lengths
    found = topics.members(graph.matrix, shared[sample], concepts.holds @ mains > 0, topics.shares)
    blocks = [found._replace(documents=sample[found.documents])]
    rest = np.delete(np.arange(size), sample)
    for start in range(0, len(rest), SAMPLE):
        block = rest[start : start + SAMPLE]
        rows = terms.matrix[block]
        rows = with_values(rows, rows.data * weights[rows.indices])
        found = topics.members(rows, shared[block], rows @ mains > 0, None)
        blocks.append(found._replace(documents=block[found.documents]))
    members = Members(*map(np.concatenate, zip(*blocks, strict=True)))
    return plant(_firm(members, merges.topics), merges, topics.least)


def _related(graph: Graph, holders: Floats) -> Floats:
    """Documents by seeds: whether a short chain of shared terms leads from one to the other."""
    related: Floats = graph.matrix @ (graph.transposed @ graph.links(holders)) + holders > 1e-7
    return related


def _firm(members: Members, of_seeds: Ints) -> Members:
    topics = of_seeds[members.seeds]
    usual = np.bincount(topics, members.support) / np.maximum(np.bincount(topics), 1)
    return members.only(members.support >= WEAK_MATCH * usual[topics])

"""Finding the topics, and how many there are."""

from typing import NamedTuple

import numpy as np

from lingo.core.concepts import concept_space, seed_groups, term_focus
from lingo.core.corpus import Bools, Floats
from lingo.core.graph import Graph, Partition
from lingo.core.grouping import largest, merge, move_by_breadth, move_by_links, split
from lingo.core.groups import Progress
from lingo.core.naming import Names
from lingo.core.terms import Terms
from lingo.profile.schema import ClusterSettings

# These three are multiples of the square root of the number of documents.
CONCEPTS = 0.7
SEEDS = 1.75
SMALLEST = 0.2
MIN_CONCEPTS, MAX_CONCEPTS = 7, 80
MAX_GROUPS = 400

BASE_RESOLUTION = 0.7
RESOLUTION_PER_NEIGHBOUR = 0.075
COHESION_LIMIT = 0.75
LEAKY = 0.3
"""A group dissolves if it keeps less than this times the usual share of its links inside."""
ENTANGLED = 0.42
"""Where groups keep less than this share of their links inside, they share their main words."""
MOVES = 3


class Tuning(NamedTuple):
    hub_damping: float
    """Documents that resemble everything would pull all groups together, so each is divided by
    its total similarity to this power. That also evens out their lengths."""
    resolution: float
    tightness: float
    """How strongly a group that is tighter than typical resists a merger, as an exponent."""


# Landmarks link a document to its nearest only, so groups are less linked to each other.
BY_WORDS, BY_MEANING = Tuning(0.35, 1, 0.1), Tuning(0.7, 0.8, 0.375)


def find_partition(
    terms: Terms, fitness: Floats | None, settings: ClusterSettings, progress: Progress
) -> Partition:
    """With no `fitness` of names, the terms hold meaning, and groups need not share a phrase."""
    tuning = BY_MEANING if fitness is None else BY_WORDS
    fineness = max(settings.granularity, 1) ** 0.5
    root = terms.matrix.shape[0] ** 0.5
    least, most = max(2, SMALLEST * root / fineness), int(MAX_GROUPS * fineness)

    progress("finding concepts", 0.5)
    graph = Graph(terms, terms.matrix.data, tuning.hub_damping)
    space = concept_space(
        graph, int(min(max(CONCEPTS * root, MIN_CONCEPTS) * fineness, MAX_CONCEPTS))
    )
    focus = term_focus(graph, space, terms.frequencies)
    graph = Graph(terms, terms.matrix.data * focus[terms.columns], tuning.hub_damping)

    progress("grouping", 0.6)
    # Too many seeds would each hold one document, and so seed nothing.
    count = min(SEEDS * root * fineness, max(SEEDS * root, graph.size / 2.5), most)
    seeds = seed_groups(space, int(count))
    partition = largest(graph, split(Partition(graph, seeds)), least, most)
    if partition.count:
        resolution = _resolution(terms, partition) * tuning.resolution * settings.granularity
        names = None if fitness is None else Names(partition, fitness, terms.frequencies)
        partition = merge(partition, resolution, tuning.tightness, settings.max_count, names)
        partition = _settle(partition, least, progress)

    strays = partition.groups == partition.count
    if np.count_nonzero(graph.degrees[strays] > 1e-6) >= least:  # linked to each other only
        groups = np.where(strays, partition.count + split(partition), partition.groups)
        partition = largest(graph, groups, least, most)
    if fitness is None:
        return partition
    regrouped = Names(partition, fitness, terms.frequencies).break_up_nameless()
    return partition if regrouped is None else largest(graph, regrouped, least, most)


def _settle(partition: Partition, least: float, progress: Progress) -> Partition:
    move = move_by_links if _inside(partition) > ENTANGLED else move_by_breadth
    for step in range(MOVES):
        progress("grouping", 0.7 + 0.2 * step / MOVES)
        partition, before = move(partition, _viable(partition, least)), partition
        if (partition.groups == before.groups).all():
            break
    return partition


def _resolution(terms: Terms, seeds: Partition) -> float:
    """How much more than by chance two groups must be linked, to be one topic.

    The more neighbours a document has, the finer the topics that the data can carry. The limit
    keeps that below how much the seeds are linked within themselves.
    """
    volumes = seeds.volumes[:-1]
    cohesion = seeds.inner[:-1].sum() * seeds.volumes.sum() / (volumes @ volumes)
    rising = BASE_RESOLUTION + RESOLUTION_PER_NEIGHBOUR * terms.neighbours
    return float(min(rising, max(cohesion, 1) ** COHESION_LIMIT))


def _inside(partition: Partition) -> float:
    return float(partition.inner[:-1].sum() / (partition.volumes[:-1].sum() + 1e-30))


def _viable(partition: Partition, least: float) -> Bools:
    tight = partition.inner >= LEAKY * _inside(partition) * partition.volumes
    viable: Bools = tight & (partition.sizes >= least)
    viable[-1] = False
    return viable

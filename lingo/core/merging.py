"""Joining the seeds, two at a time, into one tree."""

from typing import NamedTuple

import numpy as np

from lingo.core.corpus import Floats, Ints

COARSEST, NEIGHBOURS = 0.85, 22.0
"""The resolution is the first, and rises with the neighbours that a document has, per the second:
the more evidence, the finer the topics that it can carry."""
COHESION_LIMIT = 0.75
"""It stays below this power of the seeds' own cohesion, or even copies of a seed would not join."""
MAJORITY = 0.6
"""A topic of most documents says little, so it must be tighter by this much for each neighbour."""


class Merges(NamedTuple):
    order: Ints
    """The seeds, so arranged that every branch is a run of them."""
    steps: Ints
    """For each place in `order`, the step that joined its seed to the one before."""
    topics: Ints
    """For each seed, its topic."""
    resolution: float
    """How many times more than by chance the branches of a topic are linked."""
    lifts: Floats
    """The same for each two seeds."""


def merge_seeds(links: Floats, neighbours: float) -> Merges:
    """The closest branches join, by the `links` between their documents, until topics are whole.

    From there on the small ones join first, so that the last joins part the documents evenly.
    """
    count, links = len(links), (links + links.T) / (2 * links.sum() + 1e-30)
    volumes = links.sum(axis=1) + 1e-12
    cohesion = max(links.trace() / (volumes @ volumes), 1)
    resolution = min(COARSEST + neighbours * cohesion**0.5 / NEIGHBOURS, cohesion**COHESION_LIMIT)
    first_lifts = links / volumes / volumes[:, None]
    lifts = first_lifts + 1e-6  # in the end, even strangers join
    lifts.flat[:: count + 1] = 0
    runs = [[seed] for seed in range(count)]
    steps, whole, kept = np.full(count, count), count - 1, 0
    for step in range(count - 1):
        if step < whole:
            kept, gone = divmod(int(lifts.argmax()), count)
            excess = max(2 * (volumes[kept] + volumes[gone]) - 1, 0)
            if lifts[kept, gone] <= resolution + MAJORITY * neighbours * excess:
                whole = step
        if step >= whole:
            kept, gone = divmod(int((lifts / (volumes + volumes[:, None])).argmax()), count)
        share = volumes[gone] / (volumes[kept] + volumes[gone])
        row = (1 - share) * lifts[kept] + share * lifts[gone]
        row[kept] = 0
        lifts[kept] = lifts[:, kept] = row
        lifts[gone] = lifts[:, gone] = 0
        volumes[kept] += volumes[gone]
        steps[runs[gone][0]] = step
        runs[kept] += runs[gone]
    order, topics = np.array(runs[kept]), np.empty(count, np.intp)
    topics[order] = (steps[order] >= whole).cumsum() - 1
    return Merges(order, steps[order], topics, float(resolution), first_lifts)

"""Topics, phrase first: each is a phrase whose holders are alike, and the documents like them."""

import numpy as np

from lingo.core.affinity import NOBODY, Affinity, Members
from lingo.core.arrays import best_of_runs, ordering
from lingo.core.candidates import MOST
from lingo.core.census import HANDFUL, Census
from lingo.core.corpus import Bools, Floats, Ints
from lingo.core.graph import pair_sums, row_squares
from lingo.core.matrices import from_entries

PASSING = 0.08
"""A phrase that is less of a document's vector is only mentioned there. Passing over these
saves a sixth of the time on long texts."""
TIGHT, EASING = 0.3, 0.6
"""The least evidence for a topic, and the power of its size that counts towards it."""
ROUNDS = 3
"""Those whose phrase loses vote again."""


def gather(
    census: Census, fitness: Floats, own: Floats, stated: Bools, copies: Ints
) -> tuple[Members, Ints]:
    """The topics within each group of a census, and the term of each. Documents are its members.

    `fitness` multiplies the evidence for each item; one with none is no topic's phrase. `own` is
    the phrase's share of each item, `stated` marks the items that are complaints, and `copies` says
    how many documents each member is.
    """
    matrix = census.matrix(census.values)
    links = np.bincount(census.groups, pair_sums(census.items, census.values), len(census.sizes))
    chance = (links / (census.sizes + HANDFUL) ** 2)[census.groups]
    values = census.values * (own * (fitness > 0))[census.items]
    about = (values >= PASSING).nonzero()[0]
    counts = np.bincount(census.items[about], minlength=len(fitness))
    about = about[counts[census.items[about]] > 1]
    members, items, values = census.members[about], census.items[about], values[about]

    pairs = np.maximum(counts * (counts - 1), 1)
    order, ones = ordering(items), np.ones(len(items), np.float32)
    sums = row_squares(
        from_entries(items[order], members[order], ones, matrix.shape[::-1]) @ matrix
    )
    likeness = (sums - np.bincount(items, row_squares(matrix)[members], len(sums))) / pairs - chance
    # The phrase itself counts half: holders that share nothing else are often strangers.
    itself = pair_sums(items, values, len(fitness)) / pairs
    running = _is_enough((likeness - itself / 2) * fitness, counts)[items]
    homes = _elect(members[running], items[running], likeness * fitness, matrix.shape[0])

    phrases = np.bincount(homes + 1)[1:].nonzero()[0]
    if not len(phrases):
        return NOBODY, phrases
    homes[homes >= 0] = phrases.searchsorted(homes[homes >= 0])
    affinity = Affinity(matrix, homes, phrases, chance[phrases], stated[phrases])
    standing = affinity.distinct(_is_enough(affinity.usual * fitness[phrases], affinity.sizes))
    allowed = affinity.fits & standing[affinity.groups]
    return affinity.members(allowed, copies), census.terms[phrases]


def _is_enough(likeness: Floats, counts: Ints) -> Bools:
    enough: Bools = likeness * np.maximum(counts - 1, 0) ** EASING >= TIGHT
    return enough


def _elect(members: Ints, items: Ints, merits: Floats, count: int) -> Ints:
    """Each member's phrase, or -1. A phrase wins its voters if most of its holders vote for it."""
    chosen = np.full(count, -1)
    for _ in range(ROUNDS):
        if not len(items):
            break
        holders = np.bincount(items)
        votes = best_of_runs(members, merits[items] * (np.maximum(holders - 1.0, 0) ** 0.75)[items])
        tallies = np.bincount(items[votes], minlength=len(holders))
        won = (tallies > 1) & (tallies >= MOST * holders)
        votes = votes[won[items[votes]]]
        chosen[members[votes]] = items[votes]
        left = (chosen[members] < 0) & ~won[items]
        members, items = members[left], items[left]
    return chosen

"""Subclusters, made as in the published Lingo: a phrase first, then the members that hold it."""

import numpy as np

from lingo.core.candidates import Candidates
from lingo.core.census import Census
from lingo.core.groups import Group
from lingo.core.terms import Terms
from lingo.profile.schema import ClusterSettings

Parent = tuple[Group, set[int]]
"""A group, and the words of its own label and those above it."""

LEAST_PARENT = 8
LEAST_FITNESS = 0.5
SMALLEST_SHARE = 0.01
LARGEST_SHARE = 0.8
MOST_CHILDREN = 12


def add_subclusters(
    parents: list[Parent],
    terms: Terms,
    candidates: Candidates,
    settings: ClusterSettings,
    alternatives: int,
) -> None:
    for _ in range(1, settings.depth):
        parents = [parent for parent in parents if len(parent[0].documents) >= LEAST_PARENT]
        if not parents:
            break
        census = Census(terms, candidates, [group.documents for group, _ in parents])
        shares = census.counts / census.sizes[census.groups]
        fits = (census.counts >= settings.min_size) & (shares >= SMALLEST_SHARE)
        fits &= (shares <= LARGEST_SHARE) & (candidates.fitness[census.columns] >= LEAST_FITNESS)
        shortlists = census.shortlists(fits * census.counts * census.merits)
        children = []
        for (parent, said), shortlist in zip(parents, shortlists, strict=True):
            most = min(MOST_CHILDREN, max(3, int(len(parent.documents) ** 0.5)))
            for labels, holders in _cover(census, shortlist, said, most, settings, alternatives):
                members = np.array(sorted(holders))
                documents, matches = parent.documents[members], parent.matches[members]
                phrases = list(map(candidates.phrase, labels))
                child = Group(phrases, sum(matches.tolist()), documents, matches, [])
                parent.children.append(child)
                children.append((child, said | candidates.words_of(labels[0])))
            parent.children.sort(key=lambda child: -round(child.score, 4))
        parents = children


def _cover(
    census: Census,
    shortlist: list[tuple[float, int, int]],
    said: set[int],
    most: int,
    settings: ClusterSettings,
    alternatives: int,
) -> list[tuple[list[int], set[int]]]:
    """Phrases that say something new of mostly new members; the rest may be alternatives."""
    candidates = census.candidates
    parts: list[tuple[list[int], set[int]]] = []
    covered: set[int] = set()
    said = set(said)
    for _, pair, candidate in shortlist:
        if (words := candidates.words_of(candidate)) <= said:
            continue
        holders = set(census.holders(pair))
        new = holders - covered
        if len(new) >= max(settings.min_size, len(holders) / 2):
            if len(parts) == most:
                break
            if candidates.allows(candidate):
                parts.append(([candidate], holders if settings.overlap else new))
                covered |= holders
                said |= words
            continue
        for labels, members in parts:
            alike = 3 * len(holders & members) > len(holders) + len(members)
            if alike and len(labels) <= alternatives and candidates.allows(candidate):
                labels.append(candidate)
                said |= words
                break
    return parts

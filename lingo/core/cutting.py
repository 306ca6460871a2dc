"""Where the settings cut the tree."""

from typing import NamedTuple

import numpy as np

from lingo.core.corpus import Floats, Ints
from lingo.core.groups import Cut
from lingo.core.tree import Branch, Tree

LEAST_PARENT = 8
"""Fewer documents are read at a glance, and get no subclusters."""
MOST_CHILDREN = 12


class Part(NamedTuple):
    parent: int
    """Its number in the level above."""
    branch: Branch
    documents: Ints
    matches: Floats


def top_parts(tree: Tree | None, copies: Ints, cut: Cut) -> list[Part]:
    parts = []
    # Copies count once, so they make no topic; but a flood of them is not left in the rest.
    floods = copies >= max(2, copies.sum() ** 0.5)
    if tree:
        count = max(round(tree.topic_count * cut.granularity), min(tree.topic_count, 2))
        parts = _parts(tree, 0, tree.root, min(count, cut.max_count or count), cut)
        floods[tree.members.documents] = False
    for document in sorted(floods.nonzero()[0].tolist(), key=lambda d: -copies[d]):
        parts.append(Part(0, (0, 0), np.array([document]), np.ones(1)))
    return parts[: cut.max_count]


def child_parts(tree: Tree | None, number: int, parent: Part, cut: Cut) -> list[Part]:
    size, (first, end) = len(parent.documents), parent.branch
    if tree is None or size < LEAST_PARENT or end - first < 2:
        return []
    return _parts(tree, number, parent.branch, min(round(size ** (1 / 3)) + 1, MOST_CHILDREN), cut)


def _parts(tree: Tree, parent: int, branch: Branch, count: int, cut: Cut) -> list[Part]:
    return [Part(parent, b, *tree.members_of(b, cut.overlap)) for b in tree.split(branch, count)]

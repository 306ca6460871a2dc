"""The steps that turn rough groups into whole topics."""

import numpy as np

from lingo.core.corpus import Bools, Floats, Ints
from lingo.core.graph import Graph, Partition
from lingo.core.naming import Names

TYPICAL_COHESION = 3.0
CAPPED_RESOLUTION = 0.6
"""The share of the resolution that still applies while there are more groups than wanted."""
MARGIN = 0.15
"""What a document's links to a group must exceed those between groups by, as a share of chance."""
SPLIT_STEPS = 3
SURE = 1.25
"""A merger with this many times the resolution goes ahead even if no phrase names it."""


def split(partition: Partition) -> Ints:
    """Each document's piece, once groups part where no short chain of terms holds them together."""
    graph = partition.graph
    pieces = np.arange(graph.size, dtype=np.int32)
    lowest = np.full(graph.width * (partition.count + 1), graph.size, np.int32)
    cells, rows = partition.cells[graph.values > 0], graph.rows[graph.values > 0]
    for _ in range(SPLIT_STEPS):
        np.minimum.at(lowest, cells, pieces[rows])
        np.minimum.at(pieces, rows, lowest[cells])
        pieces = pieces[pieces]
    return pieces


def largest(graph: Graph, groups: Ints, least: float, most: int) -> Partition:
    """At most `most` of the groups, each with at least `least` members."""
    sizes = np.bincount(groups + 1)
    sizes[0] = 0
    if np.count_nonzero(sizes) > most:
        sizes[(-sizes).argsort(kind="stable")[most:]] = 0
    return Partition(graph, np.where(sizes[groups + 1] >= least, groups, -1))


def merge(
    partition: Partition,
    resolution: float,
    tightness: float,
    wanted: int | None,
    names: Names | None,
) -> Partition:
    """Join the two closest groups while they are linked `resolution` times more than by chance."""
    count, centroids = partition.count, partition.centroids
    weights = (centroids.T @ centroids)[:count, :count].astype(float)
    weights.flat[:: count + 1] = partition.inner[:count]
    weights /= max(weights.sum(), 1e-30)
    volumes = (weights.sum(axis=1) + 1e-12).tolist()

    def reach(group: int) -> float:
        volume = volumes[group]
        cohesion = weights.item(group, group) / volume**2
        return float(max(cohesion / TYPICAL_COHESION, 1) ** -tightness / volume)

    reaches = np.array(list(map(reach, range(count))))
    affinities = weights * reaches * reaches[:, None]
    affinities.flat[:: count + 1] = 0
    targets = np.arange(count + 1)
    targets[count] = -1
    left = count
    while left > 1:
        kept, gone = divmod(int(affinities.argmax()), count)
        crowded = wanted is not None and left > wanted
        needed = resolution * (CAPPED_RESOLUTION if crowded else 1)
        # One group says nothing, so the last two must be closer to each other than to themselves.
        if affinities[kept, gone] <= (needed if left > 2 else max(needed, 1)):
            break
        if names:
            sure = affinities[kept, gone] >= SURE * resolution
            if not (sure or names.could_name(kept, gone)):
                affinities[kept, gone] = affinities[gone, kept] = 0
                continue
            names.join(kept, gone)
        left -= 1
        row = weights[kept] + weights[gone]
        row[kept] += row[gone]
        weights[kept] = weights[:, kept] = row
        volumes[kept] += volumes[gone]
        reaches[kept], reaches[gone] = reach(kept), 0
        affinities[kept] = affinities[:, kept] = row * reaches * reaches[kept]
        affinities[gone] = affinities[:, gone] = affinities[kept, kept] = 0
        targets[targets == gone] = kept
    return Partition(partition.graph, targets[partition.groups])


def move_by_links(partition: Partition, open_groups: Bools) -> Partition:
    """Put each document where its links most exceed chance, which raises the modularity."""
    graph = partition.graph
    shares = partition.volumes / partition.volumes.sum()
    between = (1 - partition.inner.sum() / partition.volumes.sum()) / (1 - shares @ shares + 1e-9)
    expected = np.float32((between + MARGIN) / partition.volumes.sum()) * graph.degrees
    volumes = partition.volumes.astype(np.float32)
    moved = []
    for block, rows in graph.blocks():
        links, own = rows @ partition.centroids, (np.arange(rows.shape[0]), partition.groups[block])
        links[own] -= graph.squares[block] * 1.0001  # and the error of its rounding
        gains = links - expected[block, None] * volumes
        gains[own] += expected[block] * graph.degrees[block]
        moved.append(_best(gains, (links > 0) & open_groups))
    return Partition(graph, np.concatenate(moved))


def move_by_breadth(partition: Partition, open_groups: Bools) -> Partition:
    """Put each document where it matches many terms, however strong the group's main ones are."""
    roots, own_links = np.sqrt(partition.centroids), partition.own_links(root=True)
    lengths = np.sqrt(partition.centroids.sum(axis=0) + 1e-30)
    moved = []
    for block, rows in partition.graph.blocks():
        links = rows @ roots
        links[np.arange(len(links)), partition.groups[block]] = own_links[block]
        moved.append(_best(links / lengths, (links > 0) & open_groups))
    return Partition(partition.graph, np.concatenate(moved))


def _best(gains: Floats, possible: Bools) -> Ints:
    best = np.where(possible, gains, -np.inf).argmax(axis=1)
    return np.where(possible[np.arange(len(best)), best], best, -1)

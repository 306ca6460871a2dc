"""What the settings make of the topics and themes: fewer or more, and how many levels."""

from itertools import islice

import numpy as np

from lingo.core.affinity import Members
from lingo.core.corpus import Corpus, Flag
from lingo.core.forest import Grower, Node
from lingo.core.groups import Cut
from lingo.core.matrices import from_entries, with_values
from lingo.core.merging import MOST_JOINED, joins
from lingo.core.terms import IGNORED

RELATED = 0.05
"""The least links between two clusters that join, beyond chance, as a share of their own."""


def cut_forest(grower: Grower, roots: list[Node], corpus: Corpus, cut: Cut) -> list[Node]:
    nodes, wanted = roots, _spread([node.size for node in roots]) * cut.granularity
    if cut.granularity > 1:
        nodes = _finer(grower, nodes, wanted)
    if cut.granularity < 1:
        nodes = _coarser(grower, nodes, wanted)
    if cut.max_count and len(nodes) > cut.max_count:
        nodes = _coarser(grower, nodes, cut.max_count)
    nodes = nodes + _floods(roots, corpus)
    if cut.max_count:
        nodes.sort(key=lambda node: -corpus.copies[node.members.documents].sum())
    nodes = _deepened(grower, nodes[: cut.max_count], cut.depth - 1)
    return nodes if cut.overlap else _without_guests(nodes)


def _spread(sizes: list[int]) -> float:
    """The number of clusters, of which a long tail of small ones counts for little."""
    return sum(sizes) ** 2 / max(sum(size * size for size in sizes), 1)


def _finer(grower: Grower, nodes: list[Node], wanted: float) -> list[Node]:
    """The largest give way to their children, until there are enough or none has any."""
    while True:
        nodes = sorted(grower.divided(nodes), key=lambda node: -node.size)
        opened, taken = [], {node.phrase for node in nodes}
        total, squares = sum(n.size for n in nodes), sum(n.size**2 for n in nodes)
        for node in nodes:
            parts = _parts(node, taken) if node.children and total**2 < wanted * squares else [node]
            total += sum(part.size for part in parts) - node.size
            squares += sum(part.size**2 for part in parts) - node.size**2
            opened += parts
        if total**2 >= wanted * squares or all(node.children == [] for node in opened):
            return opened
        nodes = opened


def _parts(node: Node, taken: set[int]) -> list[Node]:
    """The children whose phrases are not `taken`; and what is left of a topic, if it is one."""
    children = [child for child in node.children or () if child.phrase not in taken]
    taken.update(child.phrase for child in children)
    below = [document for child in children for document in child.members.documents.tolist()]
    rest = node.members.only(~np.isin(node.members.documents, below))
    holders = np.count_nonzero(rest.holds & ~rest.guests)
    stays = holders > 1 and 2 * holders >= np.count_nonzero(~rest.guests)
    return [*children, Node(node.phrase, rest, [])] if stays else children


def _coarser(grower: Grower, nodes: list[Node], wanted: float) -> list[Node]:
    """The most related join in themes, for as long as any are linked beyond chance."""
    nodes = sorted(nodes, key=lambda node: -node.size)
    homes = [node.members.documents[~node.members.guests] for node in nodes[:MOST_JOINED]]
    if len(homes) < 3:
        return nodes
    counts, matrix = np.array(list(map(len, homes))), grower.linking.units
    owners, shape = np.arange(len(homes)).repeat(counts), (len(homes), matrix.shape[0])
    marks = from_entries(owners, np.concatenate(homes), np.ones(len(owners)), shape)
    centroids = marks @ with_values(matrix, matrix.data * grower.linking.trust[matrix.indices])
    links, pairs = (centroids @ centroids.T).toarray(), np.outer(counts, counts)
    # Some two clusters always have more links than the rest; it takes twice as many to relate them.
    other_links, other_pairs = ((both.sum() - both.trace()) / 2 - both for both in (links, pairs))
    beyond = links - 2 * pairs * other_links / other_pairs.clip(1)

    parts, sizes = [[node] for node in nodes], [node.size for node in nodes]
    for kept, gone, gain in joins(beyond, links.diagonal() + 1e-9, 0.5):
        if gain < RELATED or _spread(sizes) <= wanted:
            break
        parts[kept], parts[gone] = parts[kept] + parts[gone], []
        sizes[kept], sizes[gone] = sizes[kept] + sizes[gone], 0
    return [_theme(joined) if len(joined) > 1 else joined[0] for joined in parts if joined]


def _theme(nodes: list[Node]) -> Node:
    """Topics with the same phrase are one there."""
    namesakes: dict[int, list[Node]] = {}
    for node in nodes:
        for topic in node.children or () if node.is_theme else [node]:
            namesakes.setdefault(topic.phrase, []).append(topic)
    topics = [
        same[0] if len(same) == 1 else Node(p, _united(same)) for p, same in namesakes.items()
    ]
    return Node(-1, _united(nodes), topics)


def _united(nodes: list[Node]) -> Members:
    members = Members._make(map(np.concatenate, zip(*(n.members for n in nodes), strict=True)))
    members = members.only(members.guests.argsort(kind="stable"))
    members = members.only(np.unique(members.documents, return_index=True)[1])
    return members.only((-members.matches).argsort(kind="stable"))


def _floods(roots: list[Node], corpus: Corpus) -> list[Node]:
    """Copies count once, so they make no topic; but a flood of them is not left in the rest."""
    floods = corpus.copies >= max(2, corpus.size**0.5)
    if not floods.any():
        return []
    floods &= np.bincount(corpus.documents, ~corpus.has(IGNORED | Flag.NUMBER), corpus.size) > 0
    for node in roots:
        floods[node.members.documents] = False
    one, yes = np.ones(1), np.ones(1, bool)
    return [Node(-1, Members(d, 0 * d, one, yes, ~yes), []) for d in np.argwhere(floods)]


def _deepened(grower: Grower, nodes: list[Node], levels: int) -> list[Node]:
    """With so many levels below them. A theme keeps its topics, which it needs for its label."""
    if not levels:
        return [Node(n.phrase, n.members) if n.children and not n.is_theme else n for n in nodes]
    nodes = grower.divided(nodes)
    below = iter(_deepened(grower, [c for n in nodes for c in n.children or ()], levels - 1))
    return [Node(n.phrase, n.members, list(islice(below, len(n.children or ())))) for n in nodes]


def _without_guests(nodes: list[Node]) -> list[Node]:
    return [
        Node(n.phrase, n.members.only(~n.members.guests), _without_guests(n.children or []))
        for n in nodes
    ]

"""What the settings make of the topics and themes: fewer or more, and how many levels."""

from itertools import islice

import numpy as np

from lingo.core.affinity import Members
from lingo.core.corpus import Corpus, Flag, Ints
from lingo.core.forest import Grower, Node
from lingo.core.graph import from_entries, with_values
from lingo.core.groups import Cut, Group
from lingo.core.merging import joins
from lingo.core.regions import MOST_SEEDS
from lingo.core.terms import IGNORED
from lingo.core.wholeness import LINKED

MOST_NAMES = 3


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
        nodes = sorted(nodes, key=lambda n: -corpus.copies[n.members.documents].sum())[
            : cut.max_count
        ]
    nodes = _deepened(grower, nodes, cut.depth - 1)
    return nodes if cut.overlap else _without_guests(nodes)


def shown(groups: list[Group], copies: Ints, cut: Cut, level: int = 1) -> list[Group]:
    """A theme with no name of its own takes those of its largest topics; then the small ones go."""
    kept = []
    for group in groups:
        if cut.min_size > 2 and copies[group.documents].sum() < cut.min_size:
            continue
        if group.is_theme and not group.phrases:
            largest = sorted(group.children, key=lambda topic: -copies[topic.documents].sum())
            names = [phrase for topic in largest for phrase in topic.phrases]
            group = group._replace(phrases=names[:MOST_NAMES])
        if group.children:
            children = shown(group.children, copies, cut, level + 1) if level < cut.depth else []
            group = group._replace(children=children)
        kept.append(group)
    return kept


def _spread(sizes: list[int]) -> float:
    """The number of clusters, of which a long tail of small ones counts for little."""
    return sum(sizes) ** 2 / max(sum(size * size for size in sizes), 1)


def _finer(grower: Grower, nodes: list[Node], wanted: float) -> list[Node]:
    """The largest give way to their children. What is left of a topic stays, if it is one."""
    while True:
        nodes = sorted(grower.divided(nodes), key=lambda node: -node.size)
        opened, total, squares = [], sum(n.size for n in nodes), sum(n.size**2 for n in nodes)
        for node in nodes:
            parts = _parts(node) if node.children and total**2 < wanted * squares else [node]
            total += sum(part.size for part in parts) - node.size
            squares += sum(part.size**2 for part in parts) - node.size**2
            opened += parts
        if total**2 >= wanted * squares or all(node.children == [] for node in opened):
            return opened
        nodes = opened


def _parts(node: Node) -> list[Node]:
    children = node.children or []
    below = np.concatenate([child.members.documents for child in children])
    rest = node.members.only(~np.isin(node.members.documents, below))
    stays = not node.is_theme and 2 * rest.holds.sum() >= max(len(rest.holds), 4)
    return children + [Node(node.phrase, rest, [])] * bool(stays)


def _coarser(grower: Grower, nodes: list[Node], wanted: float) -> list[Node]:
    """The most linked join in themes, for as long as any are linked beyond chance."""
    nodes = sorted(nodes, key=lambda node: -node.size)
    sizes, large = [node.size for node in nodes], nodes[:MOST_SEEDS]
    if len(large) < 2:
        return nodes
    homes = [node.members.documents[~node.members.guests] for node in large]
    counts, matrix = np.array(list(map(len, homes)), float), grower.linking.units
    owners = np.arange(len(large)).repeat(list(map(len, homes)))
    marks = from_entries(
        owners, np.concatenate(homes), np.ones(len(owners)), (len(large), matrix.shape[0])
    )
    centroids = marks @ with_values(matrix, matrix.data * grower.linking.trust[matrix.indices])
    links, pairs = (centroids @ centroids.T).toarray(), np.outer(counts, counts)
    links -= pairs * (links.sum() - links.trace()) / (pairs.sum() - pairs.trace())
    parts = [[node] for node in nodes]
    for kept, gone, gain in joins(links, counts, 0.5):
        if gain < LINKED or _spread(sizes) <= wanted:
            break
        parts[kept], parts[gone] = parts[kept] + parts[gone], []
        sizes[kept], sizes[gone] = sizes[kept] + sizes[gone], 0
    return [_theme(joined) if len(joined) > 1 else joined[0] for joined in parts if joined]


def _theme(nodes: list[Node]) -> Node:
    members = Members._make(map(np.concatenate, zip(*(n.members for n in nodes), strict=True)))
    members = members.only(members.guests.argsort(kind="stable"))
    members = members.only(np.unique(members.documents, return_index=True)[1])
    members = members.only((-members.matches).argsort(kind="stable"))
    topics = [topic for n in nodes for topic in (n.children or [] if n.is_theme else [n])]
    return Node(-1, members, topics)


def _floods(roots: list[Node], corpus: Corpus) -> list[Node]:
    """Copies count once, so they make no topic; but a flood of them is not left in the rest."""
    floods = corpus.copies >= max(2, corpus.copies.sum() ** 0.5)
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

"""Keeping labels true and apart as clusters change."""

from collections.abc import Sequence
from dataclasses import replace

from lingo.clusters.cluster import Cluster
from lingo.clusters.placement import refuse_reserved
from lingo.clusters.themes import label_now, unnumbered
from lingo.errors import InputError
from lingo.util.terminal import printable

LONGEST_LABEL = 200


def typed_label(typed: str) -> str:
    """On one line."""
    label = " ".join(printable(typed).split()) if isinstance(typed, str) else ""
    if not 0 < len(label) <= LONGEST_LABEL:
        raise InputError(f"A label is text of 1 to {LONGEST_LABEL} characters.")
    refuse_reserved(label)
    return label


def told_apart(siblings: Sequence[Cluster], first: Cluster) -> list[Cluster]:
    """`first` keeps its label, and its namesakes get a number."""
    taken = {first.label.casefold()} if any(cluster is first for cluster in siblings) else set()
    return [c if c is first else distinct(c, c.label, taken) for c in siblings]


def namesakes(label: str, clusters: Sequence[Cluster]) -> int:
    """How many have made way for a sibling under this label."""
    own = [unnumbered(c.label).casefold() == label.casefold() for c in clusters]
    return max(sum(own) - 1, 0) + sum(namesakes(label, c.subclusters) for c in clusters)


def distinct(part: Cluster, whole: str, taken: set[str]) -> Cluster:
    """Under a label that is not taken, and that it then takes."""
    label, number = part.label, 1
    if label.casefold() in taken and label != whole:
        label = f"{whole}: {label}"
    while label.casefold() in taken:
        label = f"{part.label} ({(number := number + 1)})"
    taken.add(label.casefold())
    return replace(part, label=label, phrases=[label]) if label != part.label else part


def settled(before: Sequence[Cluster], after: Sequence[Cluster]) -> list[Cluster]:
    """With each theme that has lost a topic made true again."""
    topics = {cluster.label: {topic.label for topic in cluster.topics} for cluster in before}
    taken = {cluster.label.casefold() for cluster in after}

    def true(theme: Cluster) -> list[Cluster]:
        had = topics.get(theme.label, set())
        sizes = {topic.label: len(topic.documents) for topic in theme.topics}
        if not theme.is_theme or had <= sizes.keys():
            return [theme]
        if theme.typed:
            return [replace(theme, is_theme=bool(theme.topics))]
        taken.discard(theme.label.casefold())
        names = ", ".join(dict.fromkeys([*theme.label.split(", "), *theme.phrases]))
        if not (label := label_now(names, had, sizes)):
            return [distinct(topic, topic.label, taken) for topic in theme.topics]
        if label != names:
            theme = replace(theme, label=label, phrases=label.split(", "), alternatives=[])
        return [distinct(theme, theme.label, taken)]

    return [each for cluster in after for each in true(cluster)]

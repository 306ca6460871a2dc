"""From the algorithms' groups to clusters: labels as text, and positions in the input."""

from collections.abc import Iterator
from itertools import count, pairwise

import numpy as np

from lingo.clusters.cluster import Cluster
from lingo.core.groups import Group
from lingo.core.phrases import Phrase
from lingo.text.analysis import Encoded
from lingo.text.positions import Copies
from lingo.text.spelling import Speller
from lingo.util.collector import collector_paused

UNNAMED = "Unnamed "
"""With a number, for a cluster all of whose true labels are banned."""


@collector_paused()
def as_clusters(groups: list[Group], analysis: Encoded, speller: Speller) -> list[Cluster]:
    """All groups are converted at once, since there are many small ones."""
    every = list(_walk(groups))
    if not every:
        return []
    documents = np.concatenate([group.documents for group in every])
    counts = analysis.corpus.copies[documents]
    positions = Copies(analysis).positions(documents)
    matches = np.concatenate([group.matches for group in every], dtype=float)
    scores = matches.round(4).repeat(counts).tolist()
    ends = counts.cumsum()[np.cumsum([len(group.documents) for group in every]) - 1]
    parts = pairwise([0, *ends.tolist()])

    unnamed = count(1)

    def spelt(phrases: list[Phrase]) -> list[str]:
        # Forms with different stems can share a base form.
        return list(dict.fromkeys(filter(None, map(speller.label, phrases))))

    def siblings(groups: list[Group]) -> list[Cluster]:
        seen: dict[tuple[str, ...], int] = {}
        return [cluster(group, seen) for group in groups]

    def cluster(group: Group, seen: dict[tuple[str, ...], int]) -> Cluster:
        start, end = next(parts)
        phrases = spelt(group.phrases) or [f"{UNNAMED}{next(unnamed)}"]
        key = tuple(phrases)
        seen[key] = seen.get(key, 0) + 1
        if seen[key] > 1:
            phrases[-1] += f" ({seen[key]})"
        return Cluster(
            label=", ".join(phrases),
            phrases=phrases,
            documents=positions[start:end],
            score=round(group.score, 4),
            document_scores=scores[start:end],
            alternatives=spelt(group.alternatives),
            subclusters=siblings(group.children),
            is_theme=group.is_theme,
        )

    return siblings(groups)


def _walk(groups: list[Group]) -> Iterator[Group]:
    for group in groups:
        yield group
        yield from _walk(group.children)

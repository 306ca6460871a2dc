"""Collections in several languages."""

from collections import Counter

import numpy as np

from lingo.core.corpus import Ints
from lingo.core.groups import Group
from lingo.pipeline.prepared import Prepared

STRAYS = 0.05
"""A smaller share in other languages, or fewer than the root of the number, leaves it one."""


def language_ranks(prepared: Prepared) -> Ints | None:
    """For each document of the corpus, 0 for the main language, 1 for the next, and so on.

    None if all but a few strays are in one. English wins a tie, and else the first code does.
    """
    if len(prepared.text.parts) < 2:
        return None
    counts = Counter(prepared.languages)
    codes = sorted(counts, key=lambda code: (-counts[code], code != "en", code))
    ranks = np.zeros(prepared.corpus.size, np.intp)
    ranks[prepared.text.rows] = list(map(codes.index, prepared.languages))
    return ranks if np.count_nonzero(ranks) >= max(len(ranks) ** 0.5, STRAYS * len(ranks)) else None


def language_note(groups: list[Group], prepared: Prepared) -> list[str]:
    """A note, if languages meet in these groups less than half as often as by chance."""
    if (ranks := language_ranks(prepared)) is None:
        return []

    def strangers(own: Ints) -> float:
        """The sum of each document's chance that another is in another language."""
        counts = np.bincount(own)
        return float(counts @ (len(own) - counts)) / max(len(own) - 1, 1)

    members = [ranks[group.documents] for group in groups]
    chance = strangers(ranks) * sum(map(len, members)) / len(ranks)
    if 2 * sum(map(strangers, members)) >= chance:
        return []
    return ["The clusters follow the languages; the profile 'semantic' groups across them."]

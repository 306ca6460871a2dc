"""Endings are what many roots take in turn: "walk-s" and "walk-ed", "talk-s" and "talk-ed"."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import combinations

LONGEST, SHORTEST_ROOT = 4, 4
MOST_FORMS = 30
"""What has more continuations is a common beginning, such as "inter", and no root."""
SHARE, FEWEST = 0.05, 3
"""Two endings must alternate on this share of the roots of the commonest pair, and on so many."""
SHORTEST_PART, COMPOUNDS = 5, 0.03
"""A language joins its nouns if this share of its words are two others of so many letters."""


def endings_of(words: Iterable[str]) -> list[str]:
    """Commonest first."""
    tails = defaultdict(list)
    for word in sorted(words):
        for cut in range(max(SHORTEST_ROOT, len(word) - LONGEST), len(word) + 1):
            tails[word[:cut]].append(word[cut:])
    # Only where two words part, or the root's last letter would pass for the start of an ending.
    pairs = Counter(
        (one, other)
        for own in tails.values()
        if len(own) <= MOST_FORMS
        for one, other in combinations(own, 2)
        if one[:1] != other[:1]
    )
    least = max(SHARE * max(pairs.values(), default=0), FEWEST)
    found = (ending for pair, roots in pairs.most_common() if roots >= least for ending in pair)
    return list(filter(None, dict.fromkeys(found)))


def oblique_among(
    endings: Sequence[str], uses: Mapping[str, int], openings: Mapping[str, int]
) -> list[str]:
    """Those that seldom open a sentence, as a subject or a heading in its base form does."""

    def share(ending: str) -> float:
        words = [w for w in uses if w.endswith(ending) and len(w) >= len(ending) + SHORTEST_ROOT]
        return (sum(map(openings.__getitem__, words)) + 1) / (sum(map(uses.__getitem__, words)) + 1)

    usual = share("")
    return [ending for ending in endings if share(ending) < usual / 2]


def has_compounds(words: Set[str]) -> bool:
    joined = sum(
        any(
            word[:cut] in words and word[cut:] in words
            for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1)
        )
        for word in words
    )
    return joined > COMPOUNDS * len(words)

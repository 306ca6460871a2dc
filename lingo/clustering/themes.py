"""Keeping a theme's label true when its topics change."""

from collections.abc import Iterable, Mapping

from lingo.core.cutting import MOST_NAMES

FEWEST_TOPICS = 2


def mentions(label: str, names: Iterable[str]) -> bool:
    def spaced(text: str) -> str:
        return f" {' '.join(text.casefold().replace(',', ' ').split())} "

    return any(spaced(name) in spaced(label) for name in names)


def names_for(label: str, sizes: Mapping[str, int]) -> list[str]:
    """The largest of a theme's topics: as many as its old `label` named, and at least two."""
    count = min(max(len(label.split(", ")), FEWEST_TOPICS), MOST_NAMES)
    return sorted(sizes, key=sizes.__getitem__, reverse=True)[:count]

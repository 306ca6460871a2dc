"""Keeping a theme's label true when its topics change."""

import re
from collections.abc import Collection, Container, Mapping

from lingo.core.groups import FEWEST_TOPICS, MOST_NAMES


def label_now(label: str, had: Collection[str], sizes: Mapping[str, int]) -> str | None:
    """For a theme that `had` some topics and now has those in `sizes`; None if it gives way."""
    if len(sizes) < min(len(had), FEWEST_TOPICS):
        return None
    kept = set(map(unnumbered, sizes))
    rest = _spaced(" ".join(name for name in label.split(", ") if name not in kept))
    is_stale = any(_spaced(name) in rest for name in set(map(unnumbered, had)) - kept)
    return named_after(label, sizes) if is_stale else label


def named_after(label: str, sizes: Mapping[str, int]) -> str:
    """The largest of a theme's topics: as many as its old `label` named, and at least two."""
    count = min(max(len(label.split(", ")), FEWEST_TOPICS), MOST_NAMES)
    names = dict.fromkeys(map(unnumbered, sorted(sizes, key=sizes.__getitem__, reverse=True)))
    return ", ".join(list(names)[:count])


def unnumbered(label: str) -> str:
    """A number only tells namesakes apart, so a theme names its topics without it."""
    return re.sub(r" \(\d{1,3}\)$", "", label)


def _spaced(text: str) -> str:
    return f" {' '.join(text.casefold().replace(',', ' ').split())} "


def unused(label: str, taken: Container[str]) -> str:
    """The label, with a number if a topic has it already."""
    free, number = label, 1
    while free in taken:
        free = f"{label} ({(number := number + 1)})"
    return free

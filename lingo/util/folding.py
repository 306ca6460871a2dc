"""Long lists for people to read: the large items, and one line for the rest."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

SHOWN, SHOWN_BELOW = 20, 8
"""At the top level, and at each level under it."""
SHORTEST_TAIL = 5


def folded(
    items: Iterable[T], size: Callable[[T], float], level: int, whole: bool
) -> tuple[list[T], list[T]]:
    """The items to show and the tail, largest first. The top level is 0; `whole` has no tail."""
    ranked, most = sorted(items, key=size, reverse=True), SHOWN_BELOW if level else SHOWN
    if whole or len(ranked) < most + SHORTEST_TAIL:
        return ranked, []
    return ranked[:most], ranked[most:]


def tail_line(count: int, has_themes: bool) -> str:
    return f"… {count:,} smaller {'topics and themes' if has_themes else 'topics'}"

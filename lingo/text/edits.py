"""Making edits to texts, and finding the way back to the originals."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import zip_longest

from lingo.host.parts import Edit

Locate = Callable[[int, int], tuple[int, int]]
"""Maps a range of an edited text to the range that it came from."""


def apply(texts: list[str], edits: list[Edit]) -> None:
    """The edits are in order, and do not overlap."""
    parts: list[str] = []
    done = 0
    for (number, start, end, new), following in zip_longest(edits, edits[1:]):
        parts += texts[number][done:start], new
        done = end
        if not following or following[0] != number:
            texts[number] = "".join(parts) + texts[number][end:]
            parts, done = [], 0


def locator(edits: list[Edit]) -> Locate:
    """A range that touches a replacement grows to all that it replaced."""
    new_starts, growth = [], 0
    for _, start, end, new in edits:
        new_starts.append(start + growth)
        growth += len(new) - (end - start)

    def source(place: int) -> tuple[int, int]:
        if (last := bisect_right(new_starts, place) - 1) < 0:
            return place, place + 1
        _, start, end, new = edits[last]
        beyond = place - new_starts[last] - len(new)
        return (start, end) if beyond < 0 else (end + beyond, end + beyond + 1)

    return lambda start, end: (source(start)[0], source(end - 1)[1])


def through(steps: list[Locate]) -> Locate:
    """The way back through several rounds of edits."""

    def locate(start: int, end: int) -> tuple[int, int]:
        for step in reversed(steps):
            start, end = step(start, end)
        return start, end

    return locate

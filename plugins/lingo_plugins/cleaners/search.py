"""Searching a batch of texts in one pass.

Most texts are clean, so the cost is in finding nothing. The texts are joined, with a NUL before
and after each, and a pattern should open with one fixed character, to which `re` skips quickly.
What stands before that character is then found with `before`.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from lingo.host.parts import Edit

EDGE = 400
"""Characters at either end of a text within which its trimmings are sought."""


def find(pattern: re.Pattern[str], texts: Sequence[str], marks: str = "") -> Iterator[Edit]:
    """Each match as an edit that ignores it. With `marks`, every match holds one of them."""
    joined = "\0".join(["", *texts, ""])
    if marks and not any(mark in joined for mark in marks):
        return
    starts: list[int] = []
    for match in pattern.finditer(joined):
        starts = starts or list(accumulate([len(text) + 1 for text in texts], initial=1))
        start, end = match.span()
        start += joined[start] == "\0"
        number = bisect_right(starts, start) - 1
        if start < (end := min(end, starts[number + 1] - 1) if number < len(texts) else 0):
            yield number, start - starts[number], end - starts[number], ""


def before(pattern: re.Pattern[str], text: str, end: int, reach: int) -> int:
    """Where a pattern that closes with `\\Z` starts, if it reaches `end`; or else `end`."""
    match = pattern.search(text, max(end - reach, 0), end)
    return match.start() if match else end

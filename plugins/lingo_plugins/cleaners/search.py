"""Searching a batch of texts in one pass.

Most texts are clean, so the cost is in finding nothing. The texts are joined, with a NUL before
and after each, and a pattern opens with one fixed character, to which `re` skips ten times faster
than to one of a class. What stands before that character is then found with `before`.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, count
from operator import add
from typing import ClassVar

from lingo.host.parts import FORMULA, Edit

Pattern = re.Pattern[str] | str
"""Left as text, a pattern is compiled only if it proves needed, which keeps the start quick."""

EDGE = 400
"""Characters at either end of a text within which its trimmings are sought."""


class Batch:
    """Texts joined. Each cleaner gets the same tuple until one edits it, so the last is kept."""

    _last: ClassVar["Batch | None"] = None

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts, self.joined = texts, "\0".join(["", *texts, ""])

    @staticmethod
    def of(texts: Sequence[str]) -> "Batch":
        batch = Batch._last
        if not batch or batch.texts is not texts:
            batch = Batch._last = Batch(tuple(texts))
        return batch

    @cached_property
    def starts(self) -> list[int]:
        return list(map(add, accumulate(map(len, self.texts), initial=0), count(1)))

    @cached_property
    def heads(self) -> "Batch":
        return Batch([text[:EDGE] for text in self.texts]) if self._is_long else self

    @cached_property
    def tails(self) -> "Batch":
        return Batch([text[-EDGE:] for text in self.texts]) if self._is_long else self

    @cached_property
    def _is_long(self) -> bool:
        return max(map(len, self.texts), default=0) > EDGE

    def find(
        self, pattern: Pattern, marks: str = "", alike: str = "", cue: str = ""
    ) -> Iterator[Edit]:
        """Each match as an edit that ignores it as a formula.

        Every match holds one of `marks`, if any. The characters of `alike` are read as its first.
        Every match opens as the shorter pattern `cue` does; without that, `pattern` is not needed.
        """
        searched = joined = self.joined
        if marks and not any(map(joined.__contains__, marks)):
            return
        for character in alike[1:]:
            searched = searched.replace(character, alike[0])
        if not (first := re.search(cue, searched)):
            return
        for match in _compiled(pattern).finditer(searched, first.start()):
            start, end = match.span()
            start, starts = start + (joined[start] == "\0"), self.starts
            number = bisect_right(starts, start) - 1
            if number < len(self.texts) and start < (end := min(end, starts[number + 1] - 1)):
                yield number, start - starts[number], end - starts[number], FORMULA


def proposed(edits: Iterable[Edit]) -> Iterator[Edit]:
    """The same stretches, for the collection to decide on."""
    return ((number, start, end, "") for number, start, end, _ in edits)


def find(
    pattern: Pattern, texts: Sequence[str], marks: str = "", alike: str = ""
) -> Iterator[Edit]:
    return Batch.of(texts).find(pattern, marks, alike)


def find_near_end(
    pattern: Pattern, texts: Sequence[str], alike: str, cue: str = ""
) -> Iterator[Edit]:
    for number, start, end, _ in Batch.of(texts).tails.find(pattern, alike=alike, cue=cue):
        offset = max(len(texts[number]) - EDGE, 0)
        yield number, offset + start, offset + end, FORMULA


def before(pattern: Pattern, text: str, end: int, reach: int) -> int:
    """Where a pattern that closes with `\\Z` starts, if it reaches `end`; or else `end`."""
    match = _compiled(pattern).search(text, max(end - reach, 0), end)
    return match.start() if match else end


def _compiled(pattern: Pattern) -> re.Pattern[str]:
    """`re.compile` is slow to find that a pattern needs nothing."""
    return re.compile(pattern) if isinstance(pattern, str) else pattern

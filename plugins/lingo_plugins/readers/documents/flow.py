"""The lines of printed pages become paragraphs again."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from lingo_plugins.readers.documents.page import PAGE_BREAK, PARAGRAPH

SENTENCE_END = re.compile(r"[.?!:。？！؟।]\W{0,2}\Z")
UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]{2}")
SOFT_HYPHEN = "\xad"
FEWEST_REPEATS = 3
APART = 1.3  # times the usual step from line to line
FULL, FULL_IN_SENTENCE = 0.9, 0.7  # of the usual length of a line


class Line(NamedTuple):
    text: str
    height: float
    """Of its baseline, above the foot of the page."""


def without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    """Drops running heads and feet: on most pages, or on some and counting along with them."""

    def signs(number: int, text: str) -> set[tuple[str, int | None]]:
        words = " ".join(re.sub(r"\d+", " ", text).split())
        return {(text, None), *((words, int(n) - number) for n in re.findall(r"\b\d{1,4}\b", text))}

    ends = [
        {at: signs(number, lines[at].text) for at in (0, len(lines) - 1)} if lines[2:] else {}
        for number, lines in enumerate(pages)
    ]
    counts = Counter(sign for page in ends for sign in set().union(*page.values()))
    running = {
        sign
        for sign, count in counts.items()
        if count >= FEWEST_REPEATS and (sign[1] is not None or count > len(pages) / 2)
    }
    return [
        [line for at, line in enumerate(lines) if running.isdisjoint(page.get(at, ()))]
        for lines, page in zip(pages, ends, strict=True)
    ]


def flowed(pages: list[list[Line]]) -> Iterator[str]:
    """A paragraph ends at a wider step, or at a short line that no sentence runs on from."""
    placed = [(number, line) for number, lines in enumerate(pages) for line in lines]
    full = sorted(len(line.text) for _, line in placed)[len(placed) * 3 // 4]
    steps = [a.height - b.height for (_, a), (_, b) in pairwise(placed) if a.height > b.height + 5]
    widest = APART * median_low(steps or [0])
    yield PAGE_BREAK * placed[0][0] + placed[0][1].text
    for (page, line), (next_page, following) in pairwise(placed):
        enough = FULL if SENTENCE_END.search(line.text[-3:]) else FULL_IN_SENTENCE
        is_short = len(line.text) < enough * full and not following.text[0].islower()
        is_apart = page == next_page and line.height - following.height > widest
        if line.text.endswith(SOFT_HYPHEN):
            joint = ""
        elif is_short or is_apart:
            joint = PARAGRAPH
        else:
            joint = "" if UNSPACED.match(line.text[-1] + following.text[0]) else " "
        yield joint + PAGE_BREAK * (next_page - page) + following.text

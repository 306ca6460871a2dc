"""The lines of printed pages become paragraphs again."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from lingo.documents import PAGE_BREAK, PARAGRAPH
from lingo_plugins.readers.signs import SENTENCE_END

UNSPACED = re.compile("[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]{2}")
HYPHEN = "\ufffe"  # at a line's end
WORD = re.compile(rf"[\w{HYPHEN}-]+")
FEWEST_REPEATS = 3
APART, FAR_APART = 1.3, 3  # times the usual step from line to line
FULL, FULL_IN_SENTENCE = 0.9, 0.7  # of the usual length of a line


class Line(NamedTuple):
    text: str
    height: float
    """Of its baseline, above the foot of the page."""
    is_in_margin: bool
    reaches_right: bool


def without_margins(pages: list[list[Line]], notes: list[str]) -> list[list[Line]]:
    """Drops running heads and feet: on most pages, or on some and counting along with them.

    A form repeats its first and last lines too, so they must also stand apart.
    """
    step = _usual_step(pages)

    def is_apart(line: Line, lines: list[Line]) -> bool:
        gap = min(abs(line.height - other.height) for other in lines if other is not line)
        return gap > step * (APART if line.is_in_margin or line.text.isdigit() else FAR_APART)

    def signs(number: int, text: str) -> set[tuple[str, int | None]]:
        words = " ".join(re.sub(r"\d+", " ", text).split())
        return {(text, None), *((words, int(n) - number) for n in re.findall(r"\b\d{1,4}\b", text))}

    ends = [
        {
            at: signs(number, lines[at].text)
            for at in (0, len(lines) - 1)
            if lines[2:] and is_apart(lines[at], lines)
        }
        for number, lines in enumerate(pages)
    ]
    counts = Counter(sign for page in ends for sign in set().union(*page.values()))
    running = {
        sign
        for sign, count in counts.items()
        if count >= FEWEST_REPEATS and (sign[1] is not None or count > len(pages) / 2)
    }
    kept: list[list[Line]] = [[] for _ in pages]
    dropped: list[Line] = []
    for lines, page, body in zip(pages, ends, kept, strict=True):
        for at, line in enumerate(lines):
            (body if running.isdisjoint(page.get(at, ())) else dropped).append(line)
    if dropped:
        longest = max((line.text for line in dropped), key=len)
        notes.append(f"passed over {len(dropped):,} running heads and feet, as “{longest[:60]}”.")
    return kept


def flowed(pages: list[list[Line]]) -> str:
    """A hyphen at a line's end stays, unless the document's other words speak against it."""
    text = "".join(_joined(pages))
    words = set(WORD.findall(text.lower()))
    is_known = [word.replace(HYPHEN, "") in words for word in words if HYPHEN in word]
    breaks_words = sum(is_known) > len(is_known) / 5

    def mended(word: re.Match[str]) -> str:
        whole, compound = word[0].replace(HYPHEN, ""), word[0].replace(HYPHEN, "-")
        may_be_whole = breaks_words and "-" not in whole and compound.lower() not in words
        return whole if may_be_whole or whole.lower() in words else compound

    return WORD.sub(mended, text) if is_known else text


def _joined(pages: list[list[Line]]) -> Iterator[str]:
    """A paragraph ends at a wider step, or at a short line that no sentence runs on from."""
    placed = [(number, line) for number, lines in enumerate(pages) for line in lines]
    # On a page of columns, those of the last one give the length.
    lengths = sorted(len(line.text) for _, line in placed if line.reaches_right)
    full = lengths[len(lengths) * 3 // 4] if lengths else math.inf
    widest = APART * _usual_step(pages)
    yield PAGE_BREAK * placed[0][0] + placed[0][1].text
    for (page, line), (next_page, following) in pairwise(placed):
        has_end = line.text.endswith(":") or re.search(SENTENCE_END, line.text[-4:])
        enough = FULL if has_end else FULL_IN_SENTENCE
        is_short = len(line.text) < enough * full and not following.text[0].islower()
        is_apart = page == next_page and line.height - following.height > widest
        if line.text.endswith(HYPHEN):
            joint = ""
        elif is_short or is_apart:
            joint = PARAGRAPH
        else:
            joint = "" if UNSPACED.match(line.text[-1] + following.text[0]) else " "
        yield joint + PAGE_BREAK * (next_page - page) + following.text


def _usual_step(pages: list[list[Line]]) -> float:
    steps = (a.height - b.height for lines in pages for a, b in pairwise(lines))
    return median_low([step for step in steps if step > 5] or [0])

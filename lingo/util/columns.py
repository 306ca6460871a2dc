"""Aligned columns on a terminal."""

import sys
import unicodedata
from collections.abc import Iterator, Sequence

MAX_COLUMN = 50  # one long cell must not widen every row


def aligned(rows: Sequence[Sequence[str]], numbers_from: int = sys.maxsize) -> Iterator[str]:
    """The rows as lines. The columns from `numbers_from` on are set to the right."""
    widths = [min(max(map(_width, column)), MAX_COLUMN) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = (" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True))
        cells = enumerate(zip(row, gaps, strict=True))
        yield "  ".join(c + gap if x < numbers_from else gap + c for x, (c, gap) in cells).rstrip()


def _width(text: str) -> int:
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in visible)

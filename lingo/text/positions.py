"""From the corpus back to the user's documents and their text."""

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.corpus import Bools, Flag, Ints
from lingo.text.analysis import Encoded
from lingo.text.words import Words


class Copies:
    """The user's documents that each document of the corpus stands for."""

    def __init__(self, text: Encoded) -> None:
        self._counts = text.corpus.copies
        self._starts = self._counts.cumsum() - self._counts
        self._positions = text.rows.argsort(kind="stable")

    def positions(self, rows: Ints) -> list[int]:
        """Those of each row in turn."""
        slots = ranges(self._starts[rows], self._counts[rows])
        positions: list[int] = self._positions[slots].tolist()
        return positions


def hyphenated(words: Words) -> Bools:
    """Which words a hyphen ties to the one before. Their pieces are numbered in a row."""
    pieces = words.pieces[words.firsts]
    following = (pieces == np.roll(words.pieces[words.lasts], 1) + 1) & (
        words.flags & Flag.RUN_START == 0
    )
    spelt = {p: words.lexicon.spell([p - 1, p]) for p in np.unique(pieces[following]).tolist()}
    tied = [piece for piece, text in spelt.items() if "-" in text and " " not in text]
    joined: Bools = following & np.isin(pieces, tied)
    return joined

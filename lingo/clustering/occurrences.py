"""From the corpus back to the user's documents and their text."""

from collections.abc import Sequence

import numpy as np

from lingo.clustering.origin import Origin
from lingo.core.arrays import ranges
from lingo.core.corpus import Bools, Flag, Ints
from lingo.documents import PARAGRAPH, Span
from lingo.text.analysis import Analysis
from lingo.text.lexicon import NEGATED
from lingo.text.matches import spans_of, terms_in
from lingo.text.words import Words


class Copies:
    """The user's documents that each document of the corpus stands for."""

    def __init__(self, text: Analysis) -> None:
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


def phrase_spans(origin: Origin, stems: Sequence[str], position: int) -> list[Span]:
    """Each place where the terms follow one another."""
    document, wanted = origin.documents[position], [s.lower().rstrip(NEGATED) for s in stems]
    dictionary = origin.clusterer.dictionary(origin.languages[position])
    words = terms_in(document, dictionary, origin.clusterer.cleaning)
    terms = [word[0].lower() for word in words]
    runs = [
        ("", first[1], first[2], last[3])
        for n, (first, last) in enumerate(zip(words, words[len(wanted) - 1 :], strict=False))
        if terms[n : n + len(wanted)] == wanted and first[1] == last[1]
    ]
    return [
        span
        for span in spans_of(runs, {""})
        if PARAGRAPH not in getattr(document, span.field)[span.start : span.end]
    ]

"""From the corpus back to the user's documents and their text."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from lingo.clustering.origin import Origin
from lingo.core.arrays import ranges
from lingo.core.corpus import Bools, Flag, Ints
from lingo.documents import PARAGRAPH, Span
from lingo.text.analysis import Encoded
from lingo.text.lexicon import NEGATED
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


def phrase_spans(origin: Origin, stems: Sequence[str], position: int) -> list[Span]:
    """Each place where the terms follow one another. One stretch of text can be several terms."""
    document, (first, *rest) = origin.documents[position], [_bare(stem) for stem in stems]
    words = origin.terms_in(document, origin.languages[position])
    starts = sorted({(field, start) for _, field, start, _ in words})
    ends = {(term.lower(), field, start): end for term, field, start, end in words}

    def extended(run: Span, term: str) -> Span | None:
        for field, start in starts[(n := bisect_left(starts, (run.field, run.end))) : n + 1]:
            if field == run.field and (end := ends.get((term, field, start))):
                return run._replace(end=end)
        return None

    runs = [Span(field, start, end) for (term, field, start), end in ends.items() if term == first]
    for term in rest:
        runs = [longer for run in runs if (longer := extended(run, term))]
    whole = [r for r in runs if PARAGRAPH not in getattr(document, r.field)[r.start : r.end]]
    return sorted(whole, key=lambda run: (run.field != "title", run.start))


def _bare(stem: str) -> str:
    return stem.lower().rstrip(NEGATED)

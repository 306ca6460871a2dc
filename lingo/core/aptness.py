"""A model's name for a theme, where it finds one that is true."""

import numpy as np

from lingo.core.arrays import spaced, unit_rows
from lingo.core.candidates import SOME
from lingo.core.corpus import Ints
from lingo.core.meaning import MAX_LANDMARKS, Meaning
from lingo.core.naming import Namer

NEARLY_ALL = 0.9
"""So many members must be nearer to the name than so many of the other documents are."""


def theme_name(documents: Ints, namer: Namer, meaning: Meaning) -> int | None:
    """A candidate, but no proper name: a model finds a whole sport near to one of its teams."""
    others = np.delete(np.arange(len(meaning.vectors)), documents)
    options = namer.options(documents, np.zeros(len(documents), np.intp))
    names = options.candidates[~namer.candidates.proper[options.candidates]].tolist()
    if meaning.embed is None or not names or not len(others):
        return None
    vectors, centre = (
        meaning.embed(list(map(namer.candidates.phrase, names))),
        meaning.vectors.mean(0),
    )
    inside, outside = (
        unit_rows(meaning.vectors[rows[spaced(len(rows), MAX_LANDMARKS)]] - centre) @ vectors.T
        for rows in (documents, others)
    )
    true = (inside > np.quantile(outside, NEARLY_ALL, axis=0)).mean(axis=0) >= NEARLY_ALL
    # The name of a part is much nearer to that part than to the rest.
    usual, nearest = np.quantile(inside, [1 / 2, 1 - SOME / 2], axis=0)
    true &= 2 * usual >= nearest
    return int(names[(usual * true).argmax()]) if true.any() else None

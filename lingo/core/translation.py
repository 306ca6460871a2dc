"""Several languages read as one: a word and its translations share a stem."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from lingo.core.arrays import ordering, ranks, unit_rows
from lingo.core.candidates import SOME
from lingo.core.corpus import Corpus, Flag, Floats, Ints
from lingo.core.phrases import Phrase
from lingo.core.terms import IGNORED, stem_counts

VOCABULARY = 500
"""The commonest words of each language. The model must read each, and rarer ones seldom match."""
SAME_WORD, RIVALRY = 0.2, 0.07
"""The likeness that a translation needs: the first, and the second times the logarithm of the
rarer word's rank. Among the many rare words, some are alike by chance."""
ACCENT = {"text": 0.3, "word": 1.0}
"""The most of its vectors' squared length that a language's mean can owe to the language alone.
Beyond that, it is what those documents are about. Words show their language more than texts."""


def without_accents(vectors: Floats, languages: Ints, unit: str) -> Floats:
    """Less the mean of each language, which would make its texts one another's neighbours."""
    centred: Floats = vectors - vectors.mean(axis=0)
    for language in np.unique(languages):
        own = centred[languages == language]
        mean = own.mean(axis=0)
        share = len(own) * (mean @ mean) / (np.vdot(own, own) + 1e-30)
        centred[languages == language] -= max(1 - (share / ACCENT[unit]) ** 2, 0) * mean
    return centred


def translated(
    corpus: Corpus, languages: Ints, vectors: Floats, embed: Callable[[list[Phrase]], Floats]
) -> Corpus:
    """Two words are one if each is the other's nearest, both in itself and by its documents.

    A model knows single words too poorly, and documents alone would join any two of a subject.
    """
    words = ~corpus.has(IGNORED | Flag.NUMBER)
    holds = stem_counts(corpus, words, 1).sign().T.tocsr()
    counts = holds @ np.eye(languages.max() + 1)[languages]
    totals = counts.sum(axis=1)
    written = counts >= SOME * totals[:, None]
    homes = written.argmax(axis=1)  # a name that several write alike belongs to the first
    stems = np.lexsort((-totals, homes))
    stems = stems[(ranks(homes[stems]) < VOCABULARY) & (totals[stems] > 0)]
    homes, totals, table = homes[stems], totals[stems], np.arange(corpus.stem_count)
    if not homes.any():
        return corpus
    places = words.nonzero()[0][ordering(corpus.stems[words])]
    bounds = corpus.stems[places].searchsorted([stems, stems + 1]).T
    said = embed([Phrase(places[start:end], 1) for start, end in bounds])
    senses = unit_rows(without_accents(said, homes, "word"))
    contexts = unit_rows(holds[stems] @ unit_rows(vectors))
    rivalry = np.zeros(len(stems))
    for language in np.unique(homes):
        own = (homes == language).nonzero()[0]
        rivalry[own] = RIVALRY * np.log((-totals[own]).searchsorted(-totals[own], "right"))
        # A word that this language writes too is its own translation.
        known = (
            ~written[stems, language] & (homes < language) & (table[stems] == stems)
        ).nonzero()[0]
        if len(known):
            sense, context = ((each[own] @ each[known].T).clip(0) for each in (senses, contexts))
            likeness = np.sqrt(sense * context) - np.maximum.outer(rivalry[own], rivalry[known])
            nearest, best = likeness.argmax(axis=1), likeness.max(axis=1)
            same = (best >= SAME_WORD) & (best == likeness.max(axis=0)[nearest])
            table[stems[own[same]]] = stems[known[nearest[same]]]
    joined = np.where(words, table[corpus.stems], corpus.stems)
    return replace(corpus, stems=joined, languages=languages)

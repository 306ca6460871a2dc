"""The function words of a language that has no list, told by how its texts use them."""

from collections.abc import Container

import numpy as np

from lingo.core.arrays import renumber
from lingo.core.corpus import Bools, Flag, Floats, Ints
from lingo.core.roles import following
from lingo.lang.catalog import UNDETERMINED
from lingo.lang.scripts import is_spelt
from lingo.text.joining import FUNCTION, among_terms
from lingo.text.words import Words

WEIGHTS, BIAS = (-5.3, -1.4, -6.6, 2.3, 0.6), -1.5
"""For the traits in `function_odds`. Fitted to the shipped lists on texts in ten languages, with
the loss of a noun counted as worse than a function word that is missed."""
SHORTEST_NOUN = 3
"""With fewer letters, the odds alone decide."""
USUAL_USES = 2
"""Made-up uses that every share counts in, since a few cannot show a habit."""


def stop_function_words(words: Words, terms: Container[str] | None) -> None:
    """Makes them stop words in `und`. The `terms` of saved topics take the collection's place."""
    vocabulary = words.dictionary.vocabulary
    spec = vocabulary.language.spec
    if spec.code != UNDETERMINED or spec.stop_words != "folder" or not len(words.stems):
        return
    if terms is None:
        stems = _spare_subjects(words, *function_odds(words))
    else:
        stems = np.unique(words.stems)
        stems = stems[among_terms(terms, words, stems, FUNCTION)]
    stems = stems[~among_terms(vocabulary.kept, words, stems)]
    words.flags[np.isin(words.stems, stems)] |= Flag.STOP | Flag.LINK | Flag.LEARNT


def _spare_subjects(words: Words, stems: Ints, odds: Floats) -> Ints:
    """The likely ones, less those that most of their texts need in order to be grouped at all.

    In a handful of texts, "car" is as short and as common as "the".
    """
    documents, uses = words.texts >> 1, np.bincount(words.stems)
    needy = np.ones(documents[-1] + 1, bool)
    needy[documents[np.isin(words.stems, stems[odds <= 0])]] = False
    likely = stems[odds.argsort(kind="stable")][np.sort(odds) > 0]
    places, subjects = needy[documents].nonzero()[0], []
    doubted = np.bincount(words.stems[places], minlength=len(uses)) * 2 > uses
    for stem in likely[doubted[likely]].tolist():
        holders = documents[places[words.stems[places] == stem]]
        if (
            2 * needy[holders].sum() > uses[stem]
            and len(words.lexicon.stems.keys[stem]) >= SHORTEST_NOUN
        ):
            subjects.append(stem)
            needy[holders] = False
    return np.setdiff1d(likely, subjects)


def function_odds(words: Words) -> tuple[Ints, Floats]:
    """The stems that could be function words, and the log odds that each is one."""
    numbers, stems = renumber(words.stems)
    names = [words.lexicon.stems.keys[stem] for stem in stems.tolist()]
    uses, lengths = np.bincount(numbers), np.array(list(map(len, names)))
    opens = words.flags & Flag.RUN_START != 0

    def share(marked: Bools) -> Floats:
        counts: Floats = np.bincount(numbers, marked) + USUAL_USES * marked.mean()
        return counts / (uses + USUAL_USES)

    def distinct(others: Ints) -> Ints:
        pairs = np.unique(others.astype(np.int64) * len(stems) + numbers)
        return np.bincount(pairs % len(stems))

    traits = [
        np.log(lengths / lengths.mean()),
        np.log((share(following(opens)) + 0.01) / (opens.mean() + 0.01)),  # it ends no clause
        share(words.flags & (Flag.CAPITAL | Flag.SENTENCE_START) == Flag.CAPITAL),
        distinct(np.where(opens, len(stems), np.roll(numbers, 1))) / uses,  # it follows any word
        np.log(uses / len(numbers)),
    ]
    recurs = (distinct(words.texts >> 1) > 1) & np.array(list(map(is_spelt, names)))
    return stems[recurs], (WEIGHTS @ np.array(traits) + BIAS)[recurs]

"""Finishing a name that only the limit on words has cut."""

import numpy as np

from lingo.core.candidates import SOME
from lingo.core.corpus import Bools, Corpus, Flag, Ints
from lingo.core.naming import Namer
from lingo.core.phrases import MAX_WORDS, Phrase

LINK, NO_NAME = Flag.STOP | Flag.LINK, Flag.STOP | Flag.VERB | Flag.BOILERPLATE


def completed(phrase: Phrase, namer: Namer) -> Phrase:
    """With the words that nearly all its uses run on, or back, into; unless there are too many."""
    (starts, length), corpus = phrase, namer.candidates.corpus
    flags, stems, size = corpus.flags.data, corpus.stems.data, corpus.flags.size
    for step in 1, -1:
        while length <= 2 * MAX_WORDS:
            offset = (length - 1) * (step > 0)
            edge, reach = starts.data[0] + offset, step
            while (further := flags[(edge + reach) % size]) & LINK == LINK:
                reach += step
            if length + reach * step <= MAX_WORDS or further & NO_NAME:
                break
            nexts = [stems[(start + offset + reach) % size] for start in starts.data[:4]]
            if nexts.count(nexts[0]) < max(len(nexts) - SOME * len(starts), 2):
                break  # most end here, at little cost
            same = _runs_on(corpus, starts + offset, edge, reach)
            if same.mean() < 1 - SOME:
                break
            # Texts from one template run on alike too. A name has capitals, or is also used apart.
            if reach == step and flags[edge] & Flag.CAPITAL:
                is_name = further & Flag.CAPITAL
            elif reach == -1:  # the word before would take over as its head
                break
            else:
                uses = _runs_on(corpus, namer.uses(stems[edge]), edge, reach)
                is_name = uses.sum() > max(len(same), len(uses) / 2)
            if not is_name:
                break
            starts, length = starts[same] + min(reach, 0), length + reach * step
    return Phrase(starts, length) if phrase.length < length <= 2 * MAX_WORDS else phrase


def _runs_on(corpus: Corpus, words: Ints, model: int, reach: int) -> Bools:
    """Which words have the same `reach` words after them as `model` has; before, if negative."""
    span = np.arange(min(reach, 0), max(reach, 0) + 1)
    places = (np.concatenate([[model], words])[:, None] + span) % len(corpus.stems)
    same: Bools = (corpus.stems[places] == corpus.stems[places[0]]).all(axis=1)
    same &= (corpus.flags[places[:, 1:]] & Flag.RUN_START == 0).all(axis=1)
    return same[1:]

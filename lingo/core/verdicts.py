"""Praise in any words is one phrase, and scorn is another."""

from dataclasses import replace

import numpy as np

from lingo.core.corpus import Corpus, Flag


def join_verdicts(corpus: Corpus) -> Corpus:
    """Read "nice service" as "good service", and keep "poor service" from sharing its noun."""
    words = corpus.has(Flag.PRAISE | Flag.SCORN).nonzero()[0]
    flags, after = corpus.flags[words], corpus.flags.take(words + 1, mode="wrap")
    plain = flags & (Flag.ADJECTIVE | Flag.VERB | Flag.QUERY) == Flag.ADJECTIVE
    # A capital on the next word makes a name of both.
    words = words[plain & (after & (Flag.RUN_START | Flag.STOP | Flag.CAPITAL) == 0)]
    if len(words) < 2:
        return corpus
    stems, flags, count = corpus.stems.copy(), corpus.flags.copy(), corpus.stem_count
    flags[words] |= Flag.GENERIC
    praised, scorned = (words[flags[words] & kind != 0] for kind in (Flag.PRAISE, Flag.SCORN))
    for alike in praised, scorned:
        stems[alike] = np.bincount(stems[alike], minlength=1).argmax()
    uses = [np.bincount(stems[alike + 1], minlength=count) for alike in (praised, scorned)]
    disputed = np.minimum(*uses) > 1
    nouns = scorned[disputed[stems[scorned + 1]]] + 1
    stems[nouns] = count + (disputed.cumsum() - 1)[stems[nouns]]
    families = np.append(corpus.families, count + np.arange(disputed.sum()))
    return replace(corpus, stems=stems, flags=flags, families=families)

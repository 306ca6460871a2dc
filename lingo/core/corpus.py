"""The input of the algorithms: every word of every document as integers."""

from dataclasses import dataclass
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[Any]  # numpy's stubs take weighted counts for integers
Bools = NDArray[np.bool_]


class Flag:
    """The bits of `Corpus.flags`."""

    STOP: Final = 1
    GENERIC: Final = 2
    NUMBER: Final = 4
    """A word that means little alone: a number, a letter, or a particle bound to its verb."""
    VERB: Final = 8
    """A verb or an adverb; together with ADJECTIVE, a gerund."""
    DETERMINER: Final = 16
    LINK: Final = 32
    """A stop word that may stand inside a label."""
    CAPITAL: Final = 64
    UPPER: Final = 128
    PUNCTUATION: Final = 256
    QUERY: Final = 512
    TITLE: Final = 1024
    BOILERPLATE: Final = 2048
    SENTENCE_START: Final = 4096
    RUN_START: Final = 8192
    """First in a sentence or after punctuation: no phrase reaches back past this word."""
    PARTICLE: Final = 16384
    """A stop word that can complete a verb, as in "sign up"."""
    VERB_LEAD: Final = 65536
    ADJECTIVE: Final = 131072
    OBLIQUE: Final = 262144
    """In a grammatical case that a label should not start in."""
    FOLLOWS_NOUN: Final = 524288
    """An adjective that can end a noun phrase, as in "linie lotnicze"."""
    LABEL_LEAD: Final = 1048576
    """A stop word that belongs before a label, as in "too expensive"."""
    PRAISE: Final = 2097152
    SCORN: Final = 4194304
    FOREIGN: Final = 8388608
    """A stop word of some language, which need not be the document's."""
    LEARNT: Final = 16777216
    """A stop word that no list has, but that the collection uses as one."""


@dataclass(frozen=True)
class Corpus:
    """Parallel arrays with one item a word, in reading order."""

    stems: Ints
    flags: Ints
    documents: Ints
    families: Ints
    """For each stem, a number that it shares with the stems that begin alike."""
    copies: Ints
    """For each document, how many of the user's it stands for."""
    weights: Floats | None = None
    """For each word, how much its field counts, if fields differ; besides a title's weight."""
    languages: Ints | None = None
    """For each document, if stems are translated: its language's rank, 0 for the main one."""

    @property
    def size(self) -> int:
        return len(self.copies)

    @property
    def stem_count(self) -> int:
        return len(self.families)

    def counts_of(self, words: Ints | Bools, title_weight: float) -> Floats:
        """How many times each of these words counts."""
        counts = np.where(self.flags[words] & Flag.TITLE, float(title_weight), 1.0)
        return counts if self.weights is None else counts * self.weights[words]

    def has(self, flags: int) -> Bools:
        """Which words have any of `flags`."""
        return (self.flags & flags).astype(bool)

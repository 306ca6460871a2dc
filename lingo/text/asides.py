"""The one rule above the cleaners: they propose, and the collection decides.

A sentence is set aside only if its document has something else to be grouped by, and its words are
not a subject elsewhere.
"""

from collections.abc import Container
from functools import partial

import numpy as np

from lingo.core.corpus import Bools, Flag, Ints
from lingo.host.parts import Guess
from lingo.text.cleaning import Ruling
from lingo.text.joining import among_terms
from lingo.text.words import STAND_IN, Words

IDLE = Flag.STOP | Flag.NUMBER | Flag.GENERIC | Flag.QUERY
"""The words that no document is grouped by."""


def settle(words: Words, copies: Ints, terms: Container[str] | None) -> Words:
    """Gives the doubtful asides that stay back to their texts, and drops the others.

    The `terms` of saved topics take the place of the collection.
    """
    if not words.doubtful:
        return words
    hearing = Hearing(words, copies, terms)
    needed, subject = hearing.needed(), hearing.subject()
    stays = hearing.with_stand_ins(needed | subject)
    rulings = map(_ruling, needed.tolist(), subject.tolist())
    for aside, ruling in zip(words.doubtful, rulings, strict=True):
        aside.ruling = ruling
    asides = [aside for aside in words.doubtful if aside.cleaner != STAND_IN]
    texts, first = hearing.texts, hearing.first
    words = words._replace(texts=texts, asides=words.asides + asides, doubtful=[])
    if not stays.any():
        return words.only(slice(first))
    kept = np.append(np.arange(first), first + stays[hearing.owners].nonzero()[0])
    return words.only(kept[texts[kept].argsort(kind="stable")])


def _ruling(is_needed: bool, is_subject: bool) -> Ruling:
    return Ruling.SUBJECT if is_subject else Ruling.NEEDED if is_needed else Ruling.SPARE


class Hearing:
    """What the collection shows of each doubtful aside."""

    def __init__(self, words: Words, copies: Ints, terms: Container[str] | None) -> None:
        asides, size = words.doubtful, int(words.stems.max(initial=0)) + 1
        homes = np.array([aside.text for aside in asides], words.texts.dtype)
        self.first = first = int(words.texts.searchsorted(2 * len(copies)))
        self.owners = words.texts[first:] - 2 * len(copies)
        self.texts = np.append(words.texts[:first], homes[self.owners])
        self._asides, self._homes, self._is_saved = asides, homes >> 1, terms is not None
        self._is_stand_in = np.array([aside.cleaner == STAND_IN for aside in asides])
        self._by_stem = partial(np.bincount, minlength=size)
        self._by_aside = partial(np.bincount, minlength=len(asides))

        inside = (words.flags[first:] & IDLE == 0) & ~self._is_stand_in[self.owners]
        self._stems, self._owners = words.stems[first:][inside], self.owners[inside]
        flags, documents = words.flags[:first], words.texts[:first] >> 1
        outside = flags & IDLE == 0
        stems, holders = words.stems[:first][outside], documents[outside]
        self._uses_outside = self._by_stem(stems)
        self._uses_as_subject = self._by_stem(stems, _names_things(flags)[outside])
        if terms is None:
            shared = _shared_stems(stems, holders, copies, size)
        else:
            shared, used = np.zeros(size, bool), np.union1d(stems, self._stems)
            shared[used] = among_terms(terms, words, used)
        self._shared = shared

        def have(holders: Ints) -> Bools:
            """Which asides have their home among these documents."""
            found = np.zeros(len(copies), bool)
            found[holders] = True
            return found.take(self._homes)

        self._has_words = have(documents[flags & Flag.STOP == 0])
        self._has_content = have(holders)
        self._has_shared = have(holders[shared[stems] & (flags[outside] & Flag.VERB == 0)])

    def needed(self) -> Bools:
        """Its document has nothing else, and its words are not spare in most that have them."""
        proposals = [aside.proposal for aside in self._asides]
        guessed = np.array([isinstance(proposal, Guess) for proposal in proposals])
        has_more = np.where(guessed, self._has_shared, self._has_content)
        has_more |= np.array(list(map(bool, map(str.strip, proposals)))) & ~self._has_words
        balance = self._by_stem(self._stems, np.where(has_more[self._owners], 1, -1))
        counts = self._shared if self._is_saved else balance <= 0
        needed: Bools = ~has_more & (self._by_aside(self._owners, counts[self._stems]) > 0)
        return needed

    def subject(self) -> Bools:
        """Its words are mostly those that have most of their uses outside any aside."""
        inside, outside = self._by_stem(self._stems)[self._stems], self._uses_outside[self._stems]
        as_subject = self._uses_as_subject[self._stems]
        free = self._by_aside(self._owners, as_subject >= np.maximum(inside, outside / 2))
        confined = self._by_aside(self._owners, inside > np.maximum(outside, 1))
        subject: Bools = (free >= np.maximum(confined, 1)) & (not self._is_saved)
        return subject

    def with_stand_ins(self, stays: Bools) -> Bools:
        has_words = self._has_words | np.isin(self._homes, self._homes[stays])
        read: Bools = stays | self._is_stand_in & ~has_words
        return read


def _names_things(flags: Ints) -> Bools:
    """Nouns. A word of praise or scorn is one only beside another: "parking fine", "trash can"."""
    kinds = flags & (Flag.STOP | Flag.VERB | Flag.ADJECTIVE)
    nouns = (kinds == 0) | (kinds == Flag.VERB | Flag.ADJECTIVE)
    verdicts = (flags & (Flag.PRAISE | Flag.SCORN)).nonzero()[0]
    after = np.minimum(verdicts + 1, len(flags) - 1)
    follows = nouns[verdicts - 1] & (flags[verdicts] & Flag.RUN_START == 0)
    leads = (
        nouns[verdicts] & (flags[after] & (Flag.STOP | Flag.RUN_START) == 0) & (after > verdicts)
    )
    nouns[verdicts] = follows | leads
    named: Bools = nouns
    return named


def _shared_stems(stems: Ints, documents: Ints, copies: Ints, size: int) -> Bools:
    """Which stems are in several of the user's documents."""
    holder = np.zeros(size, documents.dtype)
    holder[stems] = documents
    others = (holder[stems] != documents) | (copies[documents] > 1)
    shared: Bools = np.bincount(stems, others, size) > 0
    return shared

"""Choosing the phrases of each group's label."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.aptness import LONG_LIST, by_meaning
from lingo.core.candidates import Candidates, label_candidates
from lingo.core.census import SHORTLIST, Census, Option
from lingo.core.corpus import Bools, Ints
from lingo.core.groups import Wording
from lingo.core.meaning import Meaning
from lingo.core.phrases import Phrase, find_phrases

MOST_PHRASES = 3
MOST = 0.66
"""A label that two members in three hold needs no further phrase."""
LEAST_GAIN = 0.05
"""The share of the members that a further phrase must add, or it names a corner of the group."""

Words = frozenset[int]


class Label(NamedTuple):
    phrases: list[Phrase]
    alternatives: list[Phrase]
    truth: float
    """The share of the members that hold one of its phrases, if they name subjects."""
    said: list[Words]
    """The words of each of its phrases, and of those of the labels above it."""


@dataclass(frozen=True)
class Labeller:
    matrix: sparse.csr_array
    """Its first columns are the candidates."""
    candidates: Candidates
    meaning: Meaning | None
    wording: Wording

    def labels(
        self, groups: list[Ints], parents: Ints, above: list[Label], wanted: int
    ) -> list[Label]:
        """For the first `wanted` groups. None repeats a sibling, or its parent among `above`."""
        # Only the top level has the model's opinion: phrases cost as much to embed as short texts.
        meaning = None if above[0].said else self.meaning
        length = LONG_LIST if meaning else SHORTLIST
        census = Census(self.matrix, self.candidates, groups, parents, length)
        shortlists = census.shortlists[:wanted]
        if meaning:
            shortlists = by_meaning(shortlists, groups[:wanted], self.candidates, meaning)
        taken = [list(label.said) for label in above]
        left = np.ones(sum(map(len, groups)), bool)
        labels = {}
        # The group with the stronger claim gets a phrase that two would choose.
        for group in sorted(range(wanted), key=lambda group: shortlists[group][:1], reverse=True):
            parent, size = parents.item(group), len(groups[group])
            chosen, held = self._cover(shortlists[group], taken[parent], census.holders, left, size)
            phrases = list(map(self.candidates.phrase, chosen))
            words = list(map(self.candidates.words, chosen))
            others = self._others(shortlists[group], words, taken[parent])
            if not chosen:
                phrases, words = self._from_document(groups[group].item(0), taken[parent])
            taken[parent] += words[:1]
            labels[group] = Label(phrases, others, held / size, above[parent].said + words)
        return [labels[group] for group in range(wanted)]

    def _cover(
        self, options: list[Option], taken: list[Words], holders: Ints, left: Bools, size: int
    ) -> tuple[list[int], int]:
        """Each phrase is the best for the members that the earlier ones leave."""
        chosen: list[int] = []
        said: set[int] = set()
        held = 0
        while len(chosen) < MOST_PHRASES and held < MOST * size:
            best: Option = (0, -1, False, 0, 0)
            for score, candidate, names, start, end in options:
                if score <= best[0]:
                    break
                if chosen:
                    gain = int(np.count_nonzero(left[holders[start:end]])) if names else 0
                    score *= gain / (end - start) * (gain >= LEAST_GAIN * size)
                if score > best[0] and self._is_free(candidate, said, taken):
                    best = score, candidate, names, start, end
            score, candidate, names, start, end = best
            chosen += [candidate] if score else []
            if not names:
                break
            held += int(np.count_nonzero(left[holders[start:end]]))
            left[holders[start:end]] = False
            said |= self.candidates.words(candidate)
        return chosen, held

    def _others(
        self, options: list[Option], words: list[Words], taken: list[Words]
    ) -> list[Phrase]:
        others: list[Phrase] = []
        said = set().union(*words)
        for _, candidate, names, _, _ in options:
            if len(others) == self.wording.alternatives:
                break
            if (
                names
                and not (new := self.candidates.words(candidate)) <= said
                and self._is_free(candidate, set(), taken)
            ):
                others.append(self.candidates.phrase(candidate))
                said |= new
        return others

    def _is_free(self, candidate: int, said: set[int], taken: list[Words]) -> bool:
        words, allows = self.candidates.words(candidate), self.wording.allows
        if words in taken or not said.isdisjoint(words):
            return False
        return allows is None or allows(self.candidates.phrase(candidate))

    def _from_document(self, document: int, taken: list[Words]) -> tuple[list[Phrase], list[Words]]:
        """The best phrase of one document, for a group in which none recurs."""
        corpus, allows = self.candidates.corpus, self.wording.allows
        start, end = corpus.documents.searchsorted([document, document + 1])
        stems, flags, documents = (
            a[start:end] for a in (corpus.stems, corpus.flags, corpus.documents)
        )
        text = replace(corpus, stems=stems, flags=flags, documents=documents)
        phrases = find_phrases(text, self.wording.max_words, 1)
        own = label_candidates(text, phrases, np.arange(len(phrases)))
        scores = own.fitness * phrases.counts
        for candidate in (-scores).argsort(kind="stable")[: np.count_nonzero(scores)].tolist():
            starts, length = own.phrase(candidate)
            phrase, words = Phrase(starts + start, length), own.words(candidate)
            if words not in taken and (allows is None or allows(phrase)):
                return [phrase], [words]
        return [], []

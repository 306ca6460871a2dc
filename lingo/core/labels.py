"""Choosing the phrases of each group's label."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy import sparse

from lingo.core.candidates import SUBJECT, Candidates, label_candidates
from lingo.core.census import Census, Option
from lingo.core.corpus import Bools, Ints
from lingo.core.groups import Wording
from lingo.core.meaning import Meaning
from lingo.core.phrases import Phrase, find_phrases

MOST_PHRASES = 3
MOST = 0.66
"""A label that this share of the members hold needs no further phrase."""
LEAST_GAIN = 0.05
"""The share of the members that a further phrase must add."""
PREFERRED = 1e9
"""The fitness of a label that the user prefers: it wins wherever it recurs."""


class Label(NamedTuple):
    phrases: list[Phrase]
    alternatives: list[Phrase]
    truth: float
    """The share of the members that hold one of its phrases, if they name subjects."""
    said: list[set[int]]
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
        fitness = np.where(self.candidates.preferred, PREFERRED, self.candidates.fitness)
        census = Census(self.matrix, fitness, groups, parents)
        shortlists = census.shortlists[:wanted]
        if self.meaning:
            shortlists = self._by_meaning(shortlists, groups, self.meaning)
        taken = [list(label.said) for label in above]
        left = np.ones(sum(map(len, groups)), bool)
        labels = {}
        # The group with the stronger claim gets a phrase that two would choose.
        claims = [sum(map(_score, shortlist[:1])) for shortlist in shortlists]
        for group in sorted(range(wanted), key=lambda group: -claims[group]):
            parent, size = parents.item(group), len(groups[group])
            chosen, held = self._cover(census, shortlists[group], taken[parent], left, size)
            words = list(map(self.candidates.words, chosen))
            others = self._others(shortlists[group], words, taken[parent])
            phrases = list(map(self.candidates.phrase, chosen))
            if not chosen:
                phrases, words = self._from_document(groups[group].item(0), taken[parent])
            taken[parent] += words[:1]
            labels[group] = Label(phrases, others, held / size, above[parent].said + words)
        return [labels[group] for group in range(wanted)]

    def _cover(
        self, census: Census, options: list[Option], taken: list[set[int]], left: Bools, size: int
    ) -> tuple[list[int], int]:
        """Each phrase is the best for the members that the earlier ones leave."""
        chosen: list[int] = []
        said: set[int] = set()
        held = 0
        while len(chosen) < MOST_PHRASES and held < MOST * size:
            best, best_score, best_gain, subject = None, 0.0, 0, False
            for option in options:
                if _score(option) <= best_score:
                    break
                names = (
                    option.start in census.apart
                    and self.candidates.fitness.item(option.candidate) >= SUBJECT
                )
                if chosen and not names:
                    continue
                gain = int(np.count_nonzero(left[census.holders[option.start : option.end]]))
                if gain < LEAST_GAIN * size * bool(chosen) or gain * option.merit <= best_score:
                    continue
                words = self.candidates.words(option.candidate)
                if not words & said and words not in taken and self._allows(option):
                    best, best_score, best_gain, subject = option, gain * option.merit, gain, names
            if best is None:
                break
            chosen.append(best.candidate)
            if not subject:
                break
            left[census.holders[best.start : best.end]] = False
            said |= self.candidates.words(best.candidate)
            held += best_gain
        return chosen, held

    def _others(
        self, options: list[Option], words: list[set[int]], taken: list[set[int]]
    ) -> list[Phrase]:
        others: list[Phrase] = []
        said = set().union(*words)
        for option in options:
            if len(others) == self.wording.alternatives:
                break
            if self.candidates.fitness.item(option.candidate) < SUBJECT:
                continue
            new = self.candidates.words(option.candidate)
            if not new <= said and new not in taken and self._allows(option):
                others.append(self.candidates.phrase(option.candidate))
                said |= new
        return others

    def _allows(self, option: Option) -> bool:
        return self.wording.allows is None or self.wording.allows(
            self.candidates.phrase(option.candidate)
        )

    def _from_document(
        self, document: int, taken: list[set[int]]
    ) -> tuple[list[Phrase], list[set[int]]]:
        """The best phrase of one document, for a group in which none recurs."""
        corpus = self.candidates.corpus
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
            if words not in taken and (self.wording.allows is None or self.wording.allows(phrase)):
                return [phrase], [words]
        return [], []

    def _by_meaning(
        self, shortlists: list[list[Option]], groups: list[Ints], meaning: Meaning
    ) -> list[list[Option]]:
        phrases = [[self.candidates.phrase(o.candidate) for o in best] for best in shortlists]
        return [
            sorted(
                (o._replace(merit=o.merit * f) for o, f in zip(best, factors, strict=True)),
                key=_score,
                reverse=True,
            )
            for best, factors in zip(
                shortlists, meaning.closeness(groups[: len(phrases)], phrases), strict=True
            )
        ]


def _score(option: Option) -> float:
    return option.merit * (option.end - option.start)

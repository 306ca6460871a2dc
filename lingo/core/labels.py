"""Choosing a label for each topic."""

from dataclasses import replace

import numpy as np

from lingo.core.candidates import Candidates, label_candidates
from lingo.core.census import Census
from lingo.core.corpus import Corpus, Ints
from lingo.core.groups import Allows
from lingo.core.meaning import Meaning
from lingo.core.phrases import Phrase, find_phrases
from lingo.core.terms import Terms

Shortlist = list[tuple[float, int]]
"""Scores and candidates, best first."""

ALTERNATIVE = 0.25
"""The score that alternatives after the first need, as a share of the label's."""


def choose_labels(
    terms: Terms, candidates: Candidates, groups: list[Ints], meaning: Meaning | None, others: int
) -> list[list[int]]:
    """For each group, its label and up to `others` more; nothing if no phrase describes it."""
    census = Census(terms, candidates, groups)
    # A phrase speaks in part for members that hold its words in another order.
    scores = np.sqrt(census.counts * census.word_counts()) * census.merits
    shortlists = [
        [(s, candidate) for s, _, candidate in best] for best in census.shortlists(scores)
    ]
    if meaning:
        shortlists = _by_meaning(shortlists, candidates, groups, meaning)
    chosen: list[list[int]] = [[] for _ in groups]
    taken: list[set[int]] = []
    # The group with the stronger claim gets a phrase that two would choose.
    for group in sorted(range(len(groups)), key=lambda g: shortlists[g][:1], reverse=True):
        for _, candidate in shortlists[group]:
            words = candidates.words_of(candidate)
            if words not in taken and candidates.allows(candidate):
                chosen[group].append(candidate)
                taken.append(words)
                break
    for labels, shortlist in zip(chosen, shortlists, strict=True):
        said = candidates.words_of(labels[0]) if labels else set()
        for score, candidate in shortlist if labels else ():
            if len(labels) > others or (len(labels) > 1 and score < ALTERNATIVE * shortlist[0][0]):
                break
            words = candidates.words_of(candidate)
            if not words <= said and words not in taken and candidates.allows(candidate):
                labels.append(candidate)
                said |= words
    return chosen


def label_from(corpus: Corpus, document: int, max_words: int, allows: Allows) -> Phrase | None:
    """The best phrase of one document, for a group in which no phrase recurs."""
    start, end = corpus.documents.searchsorted([document, document + 1])
    stems, flags, documents = (a[start:end] for a in (corpus.stems, corpus.flags, corpus.documents))
    text = replace(corpus, stems=stems, flags=flags, documents=documents)
    phrases = find_phrases(text, max_words, 1)
    fitness = label_candidates(text, phrases, np.arange(len(phrases)), allows).fitness
    scores = fitness * phrases.lengths * phrases.counts
    ranked = (phrases[phrase] for phrase in (-scores).argsort(kind="stable") if scores[phrase])
    return next(filter(allows, (Phrase(starts + start, length) for starts, length in ranked)), None)


def _by_meaning(
    shortlists: list[Shortlist], candidates: Candidates, groups: list[Ints], meaning: Meaning
) -> list[Shortlist]:
    phrases = [[candidates.phrase(candidate) for _, candidate in best] for best in shortlists]
    return [
        sorted(((s * f, c) for (s, c), f in zip(best, factors, strict=True)), reverse=True)
        for best, factors in zip(shortlists, meaning.closeness(groups, phrases), strict=True)
    ]

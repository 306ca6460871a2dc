"""Choosing a label for each topic."""

from lingo.core.census import Census

EXACT = 0.55
"""How much it counts that members hold a phrase whole, against holding its words anywhere."""
ALTERNATIVE = 0.25
"""The score that alternatives after the first need, as a share of the label's."""


def choose_labels(census: Census, alternatives: int) -> list[list[int]]:
    """For each group, its label and the alternatives; nothing if no phrase describes it."""
    candidates = census.candidates
    scores = census.counts**EXACT * census.word_counts() ** (1 - EXACT) * census.merits
    shortlists = list(census.shortlists(scores))
    chosen: list[list[int]] = [[] for _ in shortlists]
    taken: set[frozenset[int]] = set()
    # The group with the stronger claim gets a phrase that two would choose.
    for group in sorted(range(len(chosen)), key=lambda g: [-s for s, _, _ in shortlists[g][:1]]):
        for _, _, candidate in shortlists[group]:
            words = candidates.words_of(candidate)
            if words not in taken and candidates.allows(candidate):
                chosen[group].append(candidate)
                taken.add(words)
                break
    for labels, shortlist in zip(chosen, shortlists, strict=True):
        said = set(candidates.words_of(labels[0])) if labels else set()
        for score, _, candidate in shortlist if labels else ():
            weak = len(labels) > 1 and score < ALTERNATIVE * shortlist[0][0]
            if weak or len(labels) > alternatives:
                break
            words = candidates.words_of(candidate)
            if not words <= said and words not in taken and candidates.allows(candidate):
                labels.append(candidate)
                said |= words
    return chosen

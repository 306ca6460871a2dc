"""Texts that were sent many times over."""

import numpy as np

from lingo.core.candidates import label_candidates
from lingo.core.corpus import Corpus
from lingo.core.groups import Allows, Group
from lingo.core.phrases import Phrase, find_phrases
from lingo.profile.schema import Profile


def groups_of_copies(
    corpus: Corpus, topics: list[Group], profile: Profile, allows: Allows
) -> list[Group]:
    """Copies count once, so they make no topic; but a flood of them is not left in the rest."""
    floods = corpus.copies >= max(profile.clusters.min_size, corpus.copies.sum() ** 0.5)
    for topic in topics if floods.any() else ():
        floods[topic.documents] = False
    groups = []
    for document in sorted(floods.nonzero()[0].tolist(), key=lambda d: -corpus.copies[d]):
        start, end = corpus.documents.searchsorted([document, document + 1])
        words = slice(start, end)
        text = Corpus(corpus.stems[words], corpus.flags[words], corpus.documents[words], corpus.families, corpus.copies)
        phrases = find_phrases(text, profile.labels.max_words, 1)
        fitness = label_candidates(text, phrases, np.arange(len(phrases)), allows).fitness
        scores = fitness * phrases.lengths * phrases.counts
        ranked = (phrases[p] for p in (-scores).argsort(kind="stable") if scores[p])
        placed = (Phrase(phrase.starts + start, phrase.length) for phrase in ranked)
        if label := next(filter(allows, placed), None):
            groups.append(Group([label], 0.0, np.array([document]), np.ones(1), []))
    return groups

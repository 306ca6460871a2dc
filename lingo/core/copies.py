"""Texts that were sent many times over."""

import numpy as np

from lingo.core.corpus import Corpus
from lingo.core.groups import Allows, Group
from lingo.core.labels import label_from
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
        if label := label_from(corpus, document, profile.labels.max_words, allows):
            groups.append(Group([label], 0.0, np.array([document]), np.ones(1), []))
    return groups

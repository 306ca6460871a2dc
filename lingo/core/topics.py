"""The default algorithm: whole topics on top, and the phrases within them as subclusters."""

import numpy as np

from lingo.core.candidates import label_candidates
from lingo.core.census import Census
from lingo.core.copies import groups_of_copies
from lingo.core.corpus import Corpus
from lingo.core.groups import Allows, Group, Progress
from lingo.core.labels import choose_labels
from lingo.core.meaning import Meaning
from lingo.core.membership import Membership
from lingo.core.partition import find_partition
from lingo.core.phrases import bind_particles, find_phrases
from lingo.core.subclusters import add_subclusters
from lingo.core.terms import term_matrix
from lingo.profile.schema import Profile


def topic_groups(
    corpus: Corpus, meaning: Meaning | None, profile: Profile, allows: Allows, progress: Progress
) -> list[Group]:
    progress("finding phrases", 0.3)
    corpus = bind_particles(corpus)
    groups = _topics(corpus, meaning, profile, allows, progress)
    groups += groups_of_copies(corpus, groups, profile, allows)
    return groups[: profile.clusters.max_count]


def _topics(
    corpus: Corpus, meaning: Meaning | None, profile: Profile, allows: Allows, progress: Progress
) -> list[Group]:
    settings, alternatives = profile.clusters, profile.labels.alternatives
    phrases = find_phrases(corpus, profile.labels.max_words, 2)
    terms = term_matrix(corpus, phrases, profile.text.title_weight)
    if not len(terms.phrases):
        return []
    partition = find_partition(terms, settings, progress)
    if not partition.count:
        return []

    progress("labelling", 0.9)
    membership = Membership(terms, partition)
    members = membership.members()
    candidates = label_candidates(corpus, phrases, terms.phrases, allows)
    census = Census(terms, candidates, [group.documents for group in members])
    labels = choose_labels(census, alternatives)
    if settings.overlap:
        members = membership.members(np.array([chosen[0] if chosen else -1 for chosen in labels]))
    topics = [
        (Group(list(map(candidates.phrase, chosen)), float(matches.sum()), documents, matches, []), candidates.words_of(chosen[0]))
        for chosen, (documents, matches) in zip(labels, members, strict=True)
        if chosen and corpus.copies[documents].sum() >= settings.min_size
    ]
    topics.sort(key=lambda topic: -round(topic[0].score, 4))
    add_subclusters(topics, terms, candidates, settings, alternatives)
    return [group for group, _ in topics]

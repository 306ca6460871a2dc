"""The default algorithm: whole topics on top, and the phrases within them as subclusters."""

from lingo.core.candidates import label_candidates
from lingo.core.copies import groups_of_copies
from lingo.core.corpus import Corpus
from lingo.core.groups import Allows, Group, Progress
from lingo.core.labels import choose_labels, label_from
from lingo.core.meaning import Meaning, with_meaning
from lingo.core.membership import Membership
from lingo.core.partition import find_partition
from lingo.core.phrases import bind_particles, find_phrases
from lingo.core.subclusters import Parent, add_subclusters
from lingo.core.terms import term_matrix
from lingo.profile.schema import Profile


def topic_groups(
    corpus: Corpus, meaning: Meaning | None, profile: Profile, allows: Allows, progress: Progress
) -> list[Group]:
    corpus = bind_particles(corpus)
    groups = _topics(corpus, meaning, profile, allows, progress)
    groups += groups_of_copies(corpus, groups, profile, allows)
    return groups[: profile.clusters.max_count]


def _topics(
    corpus: Corpus, meaning: Meaning | None, profile: Profile, allows: Allows, progress: Progress
) -> list[Group]:
    settings, alternatives = profile.clusters, profile.labels.alternatives
    progress("finding phrases", 0.3)
    phrases = find_phrases(corpus, profile.labels.max_words, 2)
    terms = term_matrix(corpus, phrases, profile.text.title_weight)
    if meaning and corpus.size > 1:
        terms = with_meaning(terms, meaning.vectors, profile.semantic.weight)
    if not terms.matrix.nnz:
        return []
    candidates = label_candidates(corpus, phrases, terms.phrases, allows)
    partition = find_partition(terms, None if meaning else candidates.fitness, settings, progress)
    if not partition.count:
        return []

    progress("labelling", 0.9)
    membership = Membership(terms, partition)
    labels = choose_labels(terms, candidates, membership.own_members(), meaning, alternatives)
    open_labels = [chosen[0] if chosen and settings.overlap else -1 for chosen in labels]
    topics: list[Parent] = []
    for chosen, (documents, matches) in zip(labels, membership.members(open_labels), strict=True):
        if corpus.copies[documents].sum() < settings.min_size:
            continue
        named = list(map(candidates.phrase, chosen))
        if meaning and not named:
            named += filter(
                None, [label_from(corpus, documents[0], profile.labels.max_words, allows)]
            )
        if named:
            topic = Group(named, float(matches.sum()), documents, matches, [])
            topics.append((topic, candidates.words_of(chosen[0]) if chosen else set()))
    add_subclusters(topics, terms, candidates, settings, alternatives)
    return sorted((topic for topic, _ in topics), key=lambda topic: -round(topic.score, 4))

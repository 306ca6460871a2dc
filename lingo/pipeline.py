"""The stages of a clustering, in order."""

from collections.abc import Callable, Sequence

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.classic import classic_groups
from lingo.core.corpus import Flag
from lingo.core.groups import Group, Progress
from lingo.core.phrases import find_phrases
from lingo.documents import Document
from lingo.profile import Profile
from lingo.result import Cluster
from lingo.text.analysis import Analysis, analyze
from lingo.text.dictionary import Dictionary
from lingo.text.spelling import Speller


def find_clusters(
    documents: Sequence[Document],
    languages: Sequence[str],
    dictionary_for: Callable[[str], Dictionary],
    query: str | None,
    profile: Profile,
    progress: Progress,
) -> list[Cluster]:
    analysis = analyze(documents, languages, dictionary_for, query)
    corpus = analysis.corpus
    phrases = find_phrases(corpus, profile.labels.max_words, 2, corpus.has(Flag.BOILERPLATE))
    speller = Speller(analysis, phrases)
    groups = classic_groups(corpus, phrases, profile, speller.allows)
    return _clusters(groups, analysis, speller)


def _clusters(groups: list[Group], analysis: Analysis, speller: Speller) -> list[Cluster]:
    copies = analysis.corpus.copies
    positions = analysis.rows.argsort(kind="stable")
    starts = copies.cumsum() - copies

    def cluster(group: Group) -> Cluster:
        label, *alternatives = filter(None, map(speller.label, group.labels))
        counts = copies[group.documents]
        return Cluster(
            label=label,
            documents=positions[ranges(starts[group.documents], counts)].tolist(),
            score=round(group.score, 4),
            document_scores=np.round(group.matches.astype(float), 4).repeat(counts).tolist(),
            alternatives=alternatives,
            subclusters=list(map(cluster, group.children)),
        )

    return list(map(cluster, groups))

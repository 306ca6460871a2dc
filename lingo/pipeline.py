"""The stages of a clustering, in order."""

from collections.abc import Callable, Sequence

import numpy as np

from lingo.core.arrays import ranges
from lingo.core.classic import classic_groups
from lingo.core.corpus import Floats
from lingo.core.groups import Group, Progress
from lingo.core.meaning import Meaning
from lingo.core.topics import topic_groups
from lingo.embedding import corpus_vectors
from lingo.errors import InputError
from lingo.origin import Origin
from lingo.result import Cluster
from lingo.text.analysis import Analysis
from lingo.text.spelling import Speller
from lingo.threads import one_blas_thread


def find_clusters(
    origin: Origin, embed: Callable[[Sequence[str]], Floats] | None, progress: Progress
) -> list[Cluster]:
    profile = origin.clusterer.profile
    analysis = origin.analyze(lambda done: progress("finding words", 0.3 * done))
    speller = Speller(analysis)
    meaning = None
    if origin.vectors is not None:
        meaning = Meaning(
            corpus_vectors(origin.vectors, analysis.rows),
            embed and (lambda phrases: embed([speller.label(phrase) or "" for phrase in phrases])),
        )
    with one_blas_thread():
        if profile.algorithm == "topics":
            groups = topic_groups(analysis.corpus, meaning, profile, speller.allows, progress)
        elif meaning:
            raise InputError("The classic algorithm cannot use embeddings.")
        else:
            groups = classic_groups(analysis.corpus, profile, speller.allows)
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

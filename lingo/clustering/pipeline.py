"""The stages of a clustering, in order."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, pairwise

import numpy as np
from msgspec.structs import asdict

from lingo.clustering.embedding import corpus_vectors
from lingo.clustering.origin import Origin
from lingo.clustering.result import Cluster
from lingo.core.arrays import ranges
from lingo.core.classic import Thresholds, classic_groups
from lingo.core.corpus import Floats
from lingo.core.groups import Cut, Group, Progress, Wording
from lingo.core.meaning import Meaning
from lingo.core.phrases import Phrase
from lingo.core.topics import learn, topic_groups
from lingo.errors import InputError
from lingo.text.analysis import Analysis
from lingo.text.spelling import Speller
from lingo.util.threads import one_blas_thread


def find_clusters(
    origin: Origin, embed: Callable[[Sequence[str]], Floats] | None, progress: Progress
) -> list[Cluster]:
    profile = origin.clusterer.profile
    progress("finding words", 0.0)
    analysis = origin.analyze(lambda done: progress("finding words", 0.3 * done))
    speller = Speller(analysis)
    meaning = None
    if origin.vectors is not None:
        meaning = Meaning(
            corpus_vectors(origin.vectors, analysis.rows),
            profile.semantic.weight,
            embed and (lambda phrases: embed([speller.label(phrase) or "" for phrase in phrases])),
        )
    corpus, title_weight = analysis.corpus, profile.text.title_weight
    cut = Cut(**asdict(profile.clusters))
    wording = Wording(profile.labels.max_words, profile.labels.alternatives, speller.allows)
    with one_blas_thread():
        if profile.algorithm == "topics":
            model = learn(corpus, title_weight, meaning, progress)
            progress("labelling", 0.9)
            groups = topic_groups(model, cut, wording)
        elif meaning:
            raise InputError("The classic algorithm cannot use embeddings.")
        else:
            thresholds = Thresholds(**asdict(profile.classic))
            groups = classic_groups(corpus, title_weight, thresholds, cut, wording)
    return _clusters(groups, analysis, speller)


def _clusters(groups: list[Group], analysis: Analysis, speller: Speller) -> list[Cluster]:
    """Groups in the user's terms. All are converted at once, since there are many small ones."""
    every = list(_walk(groups))
    if not every:
        return []
    copies = analysis.corpus.copies
    documents = np.concatenate([group.documents for group in every])
    counts = copies[documents]
    slots = ranges((copies.cumsum() - copies)[documents], counts)
    positions = analysis.rows.argsort(kind="stable")[slots].tolist()
    matches = np.concatenate([group.matches for group in every], dtype=float)
    scores = matches.round(4).repeat(counts).tolist()
    ends = counts.cumsum()[np.cumsum([len(group.documents) for group in every]) - 1]
    parts = pairwise([0, *ends.tolist()])

    unnamed = count(1)

    def spelt(phrases: list[Phrase]) -> list[str]:
        return list(filter(None, map(speller.label, phrases)))

    def cluster(group: Group) -> Cluster:
        start, end = next(parts)
        phrases = spelt(group.phrases) or [f"Unnamed {next(unnamed)}"]
        return Cluster(
            label=", ".join(phrases),
            phrases=phrases,
            documents=positions[start:end],
            score=round(group.score, 4),
            document_scores=scores[start:end],
            alternatives=spelt(group.alternatives),
            subclusters=list(map(cluster, group.children)),
        )

    return list(map(cluster, groups))


def _walk(groups: list[Group]) -> Iterator[Group]:
    for group in groups:
        yield group
        yield from _walk(group.children)

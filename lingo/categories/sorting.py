"""From documents and what a user gives of the categories to a cluster for each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy import sparse

from lingo.categories.checking import check_of, notes_on
from lingo.categories.given import EMPTY, Given
from lingo.clusters.cluster import Cluster
from lingo.core.groups import Progress
from lingo.documents import Document
from lingo.editing.reshaping import holding
from lingo.learning.centroids import NONE
from lingo.learning.sorting import sort
from lingo.pipeline.findings import Findings
from lingo.pipeline.prepared import Prepared
from lingo.util.threads import one_blas_thread

SUREST = 0.999
"""Only a filled cell scores 1."""
JOINT = re.compile(r"_|(?<=[a-z]{3})(?=[A-Z][a-z]{2})")


@one_blas_thread()
def categorized(prepared: Prepared, given: Given, other: bool, progress: Progress) -> Findings:
    names, count = list(given.categories), len(prepared.documents)
    clusters = [Cluster(name, [], 0, [], typed=True) for name in names]
    if not count:
        return Findings(clusters, prepared)
    seeds, owners, describes = zip(*_seeds(given), strict=True)
    whole = _with_seeds(prepared, seeds).with_words(progress)
    progress("sorting", 0.4)

    # Copies of a text are one row, which has the label of most of them.
    rows, cells = whole.text.rows, np.array([*given.cells, *owners])
    shape = whole.text.corpus.size, len(names)
    votes = sparse.csr_array(((cells >= 0) * 1.0, (rows, cells.clip(0))), shape)
    totals = votes.sum(axis=1)
    tells = np.bincount(whole.text.corpus.documents, minlength=len(totals)) > 0
    if whole.vectors is not None:
        tells[rows[whole.vectors.any(axis=1)]] = True
    known = np.where((totals > 0) & tells, votes.argmax(axis=1), NONE)
    is_name = np.zeros(len(totals), bool)
    is_name[rows[count:][list(describes)]] = True
    is_name &= tells
    found = sort(whole.describer(), known, is_name, len(names), other)

    agreed = votes.max(axis=1).toarray().ravel() / totals.clip(1)
    homes = np.where(known >= 0, known, np.where(found.fits | (not other), found.homes, NONE))
    scores = np.where(known >= 0, agreed, found.chances).clip(1 - SUREST, SUREST).round(4)
    rows, cells = rows[:count], cells[:count]
    homes = np.where(cells == EMPTY, homes[rows], cells)
    scores = np.where(cells == EMPTY, scores[rows], 1).tolist()
    for number, cluster in enumerate(clusters):
        own = (homes == number).nonzero()[0].tolist()
        clusters[number] = holding(cluster, {position: scores[position] for position in own})
    clusters.sort(key=lambda cluster: -len(cluster.documents))

    check = check_of(found, np.where(is_name, NONE, known), rows, cells, names)
    in_seeds = prepared.read_alike(seeds, whole.languages[count:]).ignored
    ignored = whole.text._replace(ignored=whole.text.ignored - in_seeds).note(count)
    told = [prepared.works.note(count), ignored, *given.notes]
    notes = [*filter(None, told), *(notes_on(check, prepared.documents) if check else ())]
    return Findings(clusters, prepared, tuple(notes), check=check)


def _seeds(given: Given) -> Iterator[tuple[str, int, bool]]:
    """Each text that came with a category, its number, and whether it only describes it."""
    for number, (name, category) in enumerate(given.categories.items()):
        told = filter(None, [JOINT.sub(" ", name), category.description])
        yield from ((text, number, True) for text in told)
        yield from ((text, number, False) for text in category.examples)


def _with_seeds(prepared: Prepared, seeds: tuple[str, ...]) -> Prepared:
    """They are too short to tell their language, so they are read in the commonest."""
    documents, vectors = [Document(text=seed) for seed in seeds], prepared.vectors
    if vectors is not None:
        model = prepared.embedded_as  # with none, the vectors are the caller's
        more = prepared.toolkit.vectors(documents, model, None) if model else None
        blank = np.zeros((len(seeds), vectors.shape[1]), np.float32)
        vectors = np.vstack([vectors, blank if more is None else more])
    [(language, _)] = Counter(prepared.languages).most_common(1)
    return replace(
        prepared,
        documents=[*prepared.documents, *documents],
        languages=[*prepared.languages, *[language] * len(seeds)],
        vectors=vectors,
    )

"""Clustering many collections, on any executor."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import islice, repeat, tee
from typing import TYPE_CHECKING, Any, NamedTuple

from lingo.clustering.intake import Documents, collect, frame_of, query_of
from lingo.clustering.origin import Origin
from lingo.clustering.parallel import Texts, ordered_map
from lingo.clustering.result import Cluster, Result
from lingo.core.corpus import Floats
from lingo.documents import Document
from lingo.errors import InputError

if TYPE_CHECKING:
    from lingo.clustering.clusterer import Clusterer

DOCUMENTS_PER_TASK = 1000
MOST_PER_TASK = 8


class Job(NamedTuple):
    documents: Sequence[Document]
    query: str | None
    frame: tuple[str | None, Any]


def cluster_many(
    clusterer: Clusterer,
    collections: Iterable[Documents],
    queries: Iterable[str | None] | None,
    language: str | None,
    executor: Executor | None,
    in_flight: int | None,
) -> Iterator[Result]:
    sent, kept = tee(
        _tasks(_jobs(clusterer, collections, queries), MOST_PER_TASK if executor else 1)
    )
    tasks = ([(Texts.of(job.documents), job.query) for job in task] for task in sent)
    for answers in ordered_map(partial(_work, clusterer, language), tasks, executor, in_flight):
        for (clusters, codes, vectors), job in zip(answers, next(kept), strict=True):
            yield Result(
                clusters, Origin(clusterer, job.documents, codes, job.query, vectors, *job.frame)
            )


def _jobs(
    clusterer: Clusterer, collections: Iterable[Documents], queries: Iterable[str | None] | None
) -> Iterator[Job]:
    if isinstance(queries, str):
        raise InputError("Expected a query for each collection, not one string.")
    remaining = repeat(None) if queries is None else iter(queries)
    for documents in collections:
        if not (query := list(islice(remaining, 1))):
            raise InputError("There are fewer queries than collections.")
        collected = collect(documents, clusterer.profile.fields)
        yield Job(collected, query_of(documents, query[0]), frame_of(documents))


def _tasks(jobs: Iterable[Job], most: int) -> Iterator[list[Job]]:
    """Small jobs travel together, since one takes hardly longer to do than to send."""
    task: list[Job] = []
    for job in jobs:
        task.append(job)
        if len(task) == most or sum(len(held.documents) for held in task) >= DOCUMENTS_PER_TASK:
            yield task
            task = []
    if task:
        yield task


def _work(
    clusterer: Clusterer, language: str | None, task: list[tuple[Texts, str | None]]
) -> list[tuple[list[Cluster], Sequence[str], Floats | None]]:
    results = (
        clusterer.cluster(texts.documents(), query=q, language=language) for texts, q in task
    )
    return [(r.clusters, r.origin.languages, r.origin.vectors) for r in results]

"""Working on many collections, on any executor."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import islice, repeat, tee
from typing import TypeVar

from lingo.documents import Document
from lingo.duplicates.works import Works
from lingo.errors import InputError
from lingo.io.batches import Texts
from lingo.io.intake import Documents, Intake, take_in
from lingo.pipeline.toolkit import Toolkit
from lingo.util.parallel import ordered_map

R = TypeVar("R")
Task = Callable[[list[Document], str | None, Works], R]
Parcel = tuple[Intake, Works]

DOCUMENTS_PER_TASK = 1000
MOST_PER_TASK = 8


def take_in_each(
    collections: Iterable[Documents], toolkit: Toolkit, queries: Iterable[str | None] | None
) -> Iterator[Intake]:
    if isinstance(queries, str):
        raise InputError("Expected a query for each collection, not one string.")
    remaining = repeat(None) if queries is None else iter(queries)
    for documents in collections:
        if not (query := list(islice(remaining, 1))):
            raise InputError("There are fewer queries than collections.")
        yield take_in(documents, toolkit, query[0])


def spread(
    work: Task[R],
    items: Iterable[Parcel],
    executor: Executor | None,
    in_flight: int | None,
    weighted: Iterable[str],
) -> Iterator[tuple[Parcel, R]]:
    """Each item with what `work` makes of its documents, query and works, lazily and in order."""
    sent, kept = tee(_tasks(items, MOST_PER_TASK if executor else 1))
    tasks = (
        [(Texts.of(intake.documents, weighted), intake.query, works) for intake, works in task]
        for task in sent
    )
    for answers in ordered_map(partial(_do, work), tasks, executor, in_flight):
        yield from zip(next(kept), answers, strict=True)


def _tasks(items: Iterable[Parcel], most: int) -> Iterator[list[Parcel]]:
    """Small collections travel together, since one takes hardly longer to do than to send."""
    task: list[Parcel] = []
    for item in items:
        task.append(item)
        if len(task) == most or sum(len(held.documents) for held, _ in task) >= DOCUMENTS_PER_TASK:
            yield task
            task = []
    if task:
        yield task


def _do(work: Task[R], task: list[tuple[Texts, str | None, Works]]) -> list[R]:
    return [work(texts.documents(), query, works) for texts, query, works in task]

"""Working on many collections, on any executor."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import islice, repeat, tee
from typing import TypeVar

from lingo.clustering.intake import Documents, Intake, take_in
from lingo.clustering.parallel import Texts, ordered_map
from lingo.documents import Document
from lingo.errors import InputError
from lingo.profile.io import Fields

R = TypeVar("R")
Work = Callable[[list[Document], str | None], R]

DOCUMENTS_PER_TASK = 1000
MOST_PER_TASK = 8


def take_in_each(
    collections: Iterable[Documents], fields: Fields, queries: Iterable[str | None] | None
) -> Iterator[Intake]:
    if isinstance(queries, str):
        raise InputError("Expected a query for each collection, not one string.")
    remaining = repeat(None) if queries is None else iter(queries)
    for documents in collections:
        if not (query := list(islice(remaining, 1))):
            raise InputError("There are fewer queries than collections.")
        yield take_in(documents, fields, query[0])


def spread(
    work: Work[R],
    intakes: Iterable[Intake],
    executor: Executor | None,
    in_flight: int | None,
    weighted: Iterable[str],
) -> Iterator[tuple[Intake, R]]:
    """Each intake with what `work` makes of its documents and query, lazily and in order."""
    sent, kept = tee(_tasks(intakes, MOST_PER_TASK if executor else 1))
    tasks = (
        [(Texts.of(intake.documents, weighted), intake.query) for intake in task] for task in sent
    )
    for answers in ordered_map(partial(_do, work), tasks, executor, in_flight):
        yield from zip(next(kept), answers, strict=True)


def _tasks(intakes: Iterable[Intake], most: int) -> Iterator[list[Intake]]:
    """Small collections travel together, since one takes hardly longer to do than to send."""
    task: list[Intake] = []
    for intake in intakes:
        task.append(intake)
        if len(task) == most or sum(len(held.documents) for held in task) >= DOCUMENTS_PER_TASK:
            yield task
            task = []
    if task:
        yield task


def _do(work: Work[R], task: list[tuple[Texts, str | None]]) -> list[R]:
    return [work(texts.documents(), query) for texts, query in task]

"""Running work on any `concurrent.futures` executor, in order and in bounded memory."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future
from functools import cached_property
from itertools import islice, repeat
from typing import Any, NamedTuple, TypeVar

from lingo.clustering.intake import Documents, as_documents, check_fields, records_of
from lingo.documents import Collection, Document
from lingo.profile.io import Fields
from lingo.text.weights import weighted_fields

T = TypeVar("T")
R = TypeVar("R")

KEPT_COPIES = 8
STEP = 500


class Texts(NamedTuple):
    """What a worker needs of some documents; the user's other fields stay at home."""

    titles: list[str]
    texts: list[str]
    urls: list[str | None]
    languages: list[str | None]
    weighted: list[dict[str, str]]
    """The fields that have a weight; empty if none has."""

    @classmethod
    def of(cls, documents: Sequence[Document], weighted: Iterable[str] = ()) -> "Texts":
        return cls(
            [d.title for d in documents],
            [d.text for d in documents],
            [d.url for d in documents],
            [d.language for d in documents],
            [weighted_fields(d, weighted) for d in documents] if weighted else [],
        )

    def documents(self) -> list[Document]:
        # These never reach the user, so they can share one empty record, which is quicker.
        columns = self.titles, self.texts, self.urls, repeat(None), self.languages
        return list(map(Document, *columns, self.weighted or repeat({})))


def ordered_map(
    function: Callable[[T], R],
    items: Iterable[T],
    executor: Executor | None,
    in_flight: int | None = None,
) -> Iterator[R]:
    """Like `executor.map`, which would read all of `items` at once."""
    if executor is None:
        yield from map(function, items)
        return
    in_flight = in_flight or 4 * (os.cpu_count() or 1)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(executor.submit(function, item))
            if len(pending) >= in_flight:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def batches(
    documents: Documents, fields: Fields, size: int, characters: int, weighted: Iterable[str] = ()
) -> Iterator[Texts]:
    """About `size` documents at a time, or fewer once they hold `characters`."""
    batch, held, values = Texts.of([]), 0, iter(records_of(documents))
    checked = False
    if isinstance(documents, Collection) and documents.picked_by not in (None, Fields()):
        fields = Fields()  # new documents may keep their text elsewhere, and their reader was told
    while more := list(islice(values, STEP)):
        if set(map(type, more)) == {str}:  # one process feeds all others, so it must do little
            nothing: list[str | None] = [None] * len(more)
            texts = Texts(
                [""] * len(more), more, nothing, nothing, [{}] * len(more) if weighted else []
            )
        else:
            more = list(as_documents(more, fields))
            if not checked:
                check_fields(more, fields)
            texts, checked = Texts.of(more, weighted), True
        for column, added in zip(batch, texts, strict=True):
            column.extend(added)  # type: ignore[attr-defined]
        held += sum(map(len, texts.titles)) + sum(map(len, texts.texts))
        if len(batch.texts) >= size or held >= characters:
            yield batch
            batch, held = Texts.of([]), 0
    if batch.texts:
        yield batch


class Portable:
    """An immutable object that is costly to build, and so is built once in each worker."""

    def _recipe(self) -> tuple[Any, ...]:
        """A function that builds this object again, and its arguments."""
        raise NotImplementedError

    @cached_property
    def _token(self) -> bytes:
        return os.urandom(16)

    def __reduce__(self) -> tuple[Any, ...]:
        return _revive, (self._token, *self._recipe())


_copies: dict[bytes, Portable] = {}
_copies_lock = threading.RLock()


def _revive(token: bytes, build: Callable[..., Portable], *arguments: Any) -> Portable:
    with _copies_lock:
        _copies[token] = copy = _copies.pop(token, None) or build(*arguments)
        copy._token = token
        if len(_copies) > KEPT_COPIES:
            del _copies[next(iter(_copies))]
        return copy

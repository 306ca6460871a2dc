"""Running work on any `concurrent.futures` executor, in order and in bounded memory."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from functools import cached_property
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

KEPT_COPIES = 8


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

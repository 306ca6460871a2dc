"""Lingo's use of the cores: threads of its own for large work, and none of BLAS's.

Those cost more than they give on our thin matrices, fight with worker processes, and change the
rounding of sums.
"""

import functools
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

S = TypeVar("S")
T = TypeVar("T")
R = TypeVar("R")

MOST_THREADS = 8
"""Each holds a block in memory, and more would only wait for the interpreter."""
NAME = "lingo-block"

_lock = threading.Lock()
_holders = 0
_limit: Any = None


def on_cores(work: Callable[[S], T], items: Sequence[S], take: Callable[[Iterator[T]], R]) -> R:
    """`take(map(work, items))`, for work that spends its time in arrays."""
    threads = min(len(items), MOST_THREADS, cores()) if len(items) > 1 else 1
    if threads < 2 or not _may_start_threads():
        return take(map(work, items))
    with ThreadPoolExecutor(threads, NAME) as pool:
        return take(pool.map(work, items))


def _may_start_threads() -> bool:
    """Not within such work; nor once the main thread has ended, when a pool refuses."""
    is_nested = threading.current_thread().name.startswith(NAME)
    return not is_nested and threading.main_thread().is_alive()


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@functools.cache
def _blas() -> Any:
    return ThreadpoolController().select(user_api="blas")


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The setting is the whole process's, so the last of concurrent callers restores it."""
    global _holders, _limit
    with _lock:
        if not _holders:
            _limit = _blas().limit(limits=1)
        _holders += 1
    try:
        yield
    finally:
        with _lock:
            _holders -= 1
            if not _holders:
                _limit.restore_original_limits()

"""A worker's last pieces of work, so that an edit or the slider does not start from the file."""

import hashlib
import warnings
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from lingo.server.messages import encoded

T = TypeVar("T")

KEPT = 2
"""Of each kind: say a collection and one group of it. The limits on a request bound their size."""


def fingerprint(value: object) -> str:
    return hashlib.sha256(encoded(value)).hexdigest()


class Recent:
    """A value is found only by all that it was made from, so a caller gets back its own."""

    def __init__(self) -> None:
        self._shelves = defaultdict[str, dict[str, tuple[Any, list[warnings.WarningMessage]]]](dict)

    def get(self, shelf: str, asked: object, make: Callable[[], T]) -> T:
        kept, key = self._shelves[shelf], fingerprint(asked)
        if not (entry := kept.pop(key, None)):
            with warnings.catch_warnings(record=True, action="always") as caught:
                entry = make(), caught or []
            if len(kept) == KEPT:
                del kept[next(iter(kept))]
        kept[key] = entry
        for warning in entry[1]:  # the page shows them with every result
            warnings.warn(warning.message, stacklevel=2)
        value: T = entry[0]
        return value

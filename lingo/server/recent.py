"""A worker's last analyses, so that moving the slider does not read the documents again."""

import hashlib
import warnings
from collections.abc import Callable

from lingo.clustering.analysis import Analysis

KEPT = 2
"""A collection and one group of it. The service's limits on a request bound the size of each."""


class Recent:
    """An analysis is found only by all that it was made from, so a caller gets back its own."""

    def __init__(self) -> None:
        self._kept: dict[bytes, tuple[Analysis, list[warnings.WarningMessage]]] = {}

    def get(self, asked: bytes, analyze: Callable[[], Analysis]) -> Analysis:
        key = hashlib.sha256(asked).digest()
        if not (entry := self._kept.pop(key, None)):
            if len(self._kept) == KEPT:
                del self._kept[next(iter(self._kept))]
            with warnings.catch_warnings(record=True, action="always") as caught:
                entry = analyze(), caught or []
        self._kept[key] = entry
        for warning in entry[1]:  # the page shows them with every result
            warnings.warn(warning.message, stacklevel=2)
        return entry[0]

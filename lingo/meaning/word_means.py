"""A text's vector as the weighted mean of those of its words, each of which is embedded once."""

import re
import threading
from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np
import regex
from scipy import sparse

from lingo.core.arrays import unit_rows
from lingo.core.corpus import Floats
from lingo.meaning.word_cache import WordCache

UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}]"
WORD = regex.compile(rf"(?V1){UNSPACED}{{1,2}}|[[\p{{L}}\p{{M}}]--{UNSPACED}]{{2,30}}")
"""Letters alone, so that no number or code is kept on the disk."""
ASCII_WORD = re.compile("[a-z]{2,30}")
"""The same for such text, in a third of the time."""
MAX_REMEMBERED = 100_000


class WordMeans:
    """Embeds texts by their words, which `cache` keeps from one process to the next."""

    def __init__(self, embed: Callable[[Sequence[str]], Floats], cache: WordCache | None) -> None:
        self._embed, self._cache = embed, cache
        self._remembered: dict[str, bytes] = {}
        self._lock = threading.Lock()

    def __call__(self, texts: Sequence[str]) -> Floats:
        split = [(ASCII_WORD if t.isascii() else WORD).findall(t.lower()) for t in texts]
        # In a fixed order, so that a text's sum rounds alike in any company.
        numbers = {word: n for n, word in enumerate(sorted({""}.union(*split)))}
        steps = np.frombuffer(b"".join(self._look_up(list(numbers))), np.int8)
        vectors = unit_rows(steps.reshape(len(numbers), -1).astype(np.float32))
        # A word that says little lies near the empty text, in every language.
        weights = (1 - np.einsum("ij,j->i", vectors, vectors[0])) ** 2
        columns = np.fromiter(map(numbers.__getitem__, chain.from_iterable(split)), np.int32)
        bounds = np.cumsum([0, *map(len, split)])
        ones, shape = np.ones(len(columns), np.float32), (len(texts), len(numbers))
        counts = sparse.csr_array((ones, columns, bounds), shape)
        counts.sum_duplicates()
        counts.data = np.sqrt(counts.data) * weights[counts.indices]
        return unit_rows(counts @ vectors)

    def _look_up(self, words: list[str]) -> list[bytes]:
        with self._lock:
            if len(self._remembered) > MAX_REMEMBERED:
                self._remembered.clear()
            known = self._remembered
            if self._cache and (unknown := [word for word in words if word not in known]):
                known.update(self._cache.read(unknown))
            if unknown := [word for word in words if word not in known]:
                new = dict(zip(unknown, _packed(self._embed(unknown)), strict=True))
                known.update(new)
                if self._cache:
                    self._cache.write(new)
            return list(map(known.__getitem__, words))


def _packed(vectors: Floats) -> list[bytes]:
    """A byte for each number. New words are rounded too, so that the cache changes no result."""
    peaks = np.abs(vectors).max(axis=1, keepdims=True) + 1e-30
    return [row.tobytes() for row in np.round(vectors / peaks * 127).astype(np.int8)]

"""What gives a language away in a text, from the language's own lists."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from lingo.core.corpus import Ints

WORD = re.compile(r"[^\W\d_]+")


class Signs:
    """A language's stop words and its telling letters."""

    def __init__(self, words: Iterable[str] = (), letters: str = "") -> None:
        self.words = frozenset(words)
        self.letters = letters
        self._log_chance = lru_cache(10_000)(self._find_log_chance)

    def __bool__(self) -> bool:
        return bool(self.words or self.letters)

    def count(self, texts: Sequence[str]) -> Ints:
        shared = self.words.intersection
        counts = [len(shared(text.split())) for text in texts]
        if self.letters:
            find = re.compile(rf"[{re.escape(self.letters)}]\w*").findall
            # Two distinct words at most: foreign names must not outweigh a sentence.
            counts = [n + min(len({*find(t)}), 2) for n, t in zip(counts, texts, strict=True)]
        return np.array(counts)

    def likeness(self, text: str) -> float:
        """The mean log probability of a letter, if the text is spelt as the stop words are."""
        spelt = _spaced(WORD.findall(text))
        return sum(map(self._log_chance, spelt, spelt[1:])) / len(spelt)

    def _find_log_chance(self, first: str, second: str) -> float:
        """Smoothed, since a few hundred words show only some of the pairs."""
        letters, pairs = self._spelling
        alone = (letters[second] + 3) / (letters.total() + 100)
        return math.log((pairs[first, second] + 10 * alone) / (letters[first] + 10))

    @cached_property
    def _spelling(self) -> tuple[Counter[str], Counter[tuple[str, str]]]:
        spelt = _spaced(self.words)
        return Counter(spelt), Counter(pairwise(spelt))


def _spaced(words: Iterable[str]) -> str:
    return f" {' '.join(words)} "

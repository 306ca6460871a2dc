"""What gives a language away in a text."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain


class Signs:
    """A language's stop words and its telling letters."""

    def __init__(self, words: Iterable[str] = (), letters: str = "") -> None:
        self._words = frozenset(words)
        self.letters = letters

    def count(self, texts: Sequence[str]) -> list[int]:
        shared = self._words.intersection
        counts = [len(shared(text.split())) for text in texts]
        if self.letters:
            find = re.compile(rf"[{re.escape(self.letters)}]\w*").findall
            # Two distinct words at most: foreign names must not outweigh a sentence.
            counts = [n + min(len({*find(t)}), 2) for n, t in zip(counts, texts, strict=True)]
        return counts


def apparent_signs(texts: list[str]) -> Signs:
    """Stand-ins for the signs of a language that is not installed."""
    words = Counter(chain.from_iterable(text.split() for text in texts[:1000]))
    letters = {letter for word in words for letter in word if letter > "\x7f" and letter.isalpha()}
    return Signs([word for word, _ in words.most_common(100)], "".join(letters))

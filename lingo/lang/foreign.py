"""The stop words of all languages at once, to tell a sentence that is in another."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from lingo.errors import LingoError
from lingo.host.spec import LanguageSpec

StopWordIndex = Mapping[str, Sequence[int]]
"""For each stop word, the numbers of the languages that have it."""


@lru_cache(8)
def stop_word_index(folders: tuple[Path, ...]) -> StopWordIndex:
    """Straight from the folders' lists: putting each language together takes ten times as long."""
    index: dict[str, list[int]] = {}
    for number, folder in enumerate(folders):
        with suppress(LingoError):  # reported if that language proves to be needed
            for word in set(LanguageSpec(code="", folder=folder).words("stop_words")):
                index.setdefault(word.lower(), []).append(number)
    return index

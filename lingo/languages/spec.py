"""What `language.yaml` holds, and the shapes of a language's parts."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import msgspec

from lingo.datafiles import read_list

Segmenter = Callable[[Sequence[str]], Iterable[Sequence[str]]]
"""For each text, its sentences: substrings of it, in order."""

Tokenizer = Callable[[Sequence[str]], Iterable[Sequence[str]]]
"""For each chunk of text between spaces, its tokens: substrings of it, in order.

A token with no letter or digit is punctuation, which no phrase crosses. Phrases do cross the
characters that are left out, such as a hyphen.
"""

Stemmer = Callable[[Sequence[str]], Iterable[str | None]]
"""For each lower-case word, its stem; None or "" makes the word its own stem."""


class LanguageSpec(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A language, with its parts named as `lingo plugins` lists them."""

    code: str
    names: tuple[str, ...] = ()
    stemmer: str = "none"
    stop_words: str = "folder"
    tokenizer: str = "words"
    segmenter: str = "punctuation"
    verb_endings: tuple[str, ...] = ()
    """Endings of words that should not end a label."""
    determiners: tuple[str, ...] = ()
    """Words that start a noun phrase: a word that often comes just before one is a verb."""
    label_links: tuple[str, ...] = ()
    """The stop words that read well inside a label; when empty, all do."""
    folder: Path | None = None

    def words(self, name: str) -> list[str]:
        """The words in the folder's `<name>.txt`, if there is one."""
        if self.folder is None or not (path := self.folder / f"{name}.txt").exists():
            return []
        return " ".join(read_list(path)).split()

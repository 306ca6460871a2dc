"""Whether two records that share an identifier or a title agree in the rest."""

from difflib import SequenceMatcher
from functools import cached_property

from lingo.duplicates.citations import Citations, letters, words

SHORT_WORD = 3
TELLING_LETTERS = 25
"""In its longer words, "Introduction to the special issue" has 24."""
IDEOGRAPH_LETTERS = 3
FEWEST_TITLE_WORDS = 3
FEWEST_TEXT_WORDS = 8
RELATED, SAME = 0.4, 0.8
"""Shares of the shorter text's words that the other has."""
COMPARED_LETTERS, SAME_LETTERS = 200, 0.9
NO_NAMES = {"and", "et", "al", "anonymous", "no", "author", "name", "available"}
"""What joins authors, and what databases write for none."""


class Citation:
    """One citation, read only as far as a comparison needs."""

    def __init__(self, citations: Citations, position: int) -> None:
        self._citations, self.position = citations, position
        self._title, self._text = citations.titles[position], citations.documents[position].text

    def fits_identifier_of(self, other: "Citation") -> bool:
        """The chapters of a book and the abstracts of a congress can share one DOI."""
        if not (self._title_words and other._title_words):
            return _overlap(self._words, other._words) >= SAME
        titles = _overlap(*(_telling(c._title_words) or {*c._title_words} for c in (self, other)))
        if titles >= SAME or self._has_text_of(other) or self._is_spelt_like(other):
            return True
        # A title may be translated, but one surname is common to many.
        names = len(self._names & other._names)
        same_authors = names > 1 and _overlap(self._names, other._names) >= SAME
        return same_authors or (names > 0 and titles >= RELATED)

    def fits_title_of(self, other: "Citation") -> bool:
        if len(self._title_words) < FEWEST_TITLE_WORDS or self._has_other_authors(other):
            return False
        volumes = self._citations.volumes
        if len({volumes[self.position], volumes[other.position]} - {""}) > 1:
            return False
        lengths = (max(len(word), IDEOGRAPH_LETTERS) for word in _telling(self._title_words))
        are_citations = all(self._citations.is_such(c.position) for c in (self, other))
        title_suffices = sum(lengths) >= TELLING_LETTERS and are_citations
        return (title_suffices and not self.says_something_else(other)) or self._has_text_of(other)

    def says_something_else(self, other: "Citation") -> bool:
        """Than `other`, in a text that is no abstract."""
        if self._text == other._text or self._text == self._citations.value(
            self.position, "abstract"
        ):
            return False
        return bool(self._words and other._words) and _overlap(self._words, other._words) < RELATED

    def _is_spelt_like(self, other: "Citation") -> bool:
        first, second = (letters(c._title)[:COMPARED_LETTERS] for c in (self, other))
        return SequenceMatcher(None, first, second, autojunk=False).ratio() >= SAME_LETTERS

    def _has_other_authors(self, other: "Citation") -> bool:
        return bool(self._names and other._names) and self._names.isdisjoint(other._names)

    def _has_text_of(self, other: "Citation") -> bool:
        fewest = min(len(self._words), len(other._words))
        return fewest >= FEWEST_TEXT_WORDS and _overlap(self._words, other._words) >= SAME

    @cached_property
    def _title_words(self) -> list[str]:
        return words(self._title)

    @cached_property
    def _words(self) -> set[str]:
        return _telling(words(self._text))

    @cached_property
    def _names(self) -> set[str]:
        names = words(self._citations.value(self.position, "authors"))
        return {name for name in names if len(name) > 1 or not name.isascii()} - NO_NAMES


def _telling(found: list[str]) -> set[str]:
    return {w for w in found if len(w) > SHORT_WORD or w.isdigit() or w >= "\u2e80"}


def _overlap(first: set[str], second: set[str]) -> float:
    return len(first & second) / min(len(first), len(second)) if first and second else 1

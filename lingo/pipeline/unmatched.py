"""The entries of a profile's dictionary that match nothing in some documents."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from lingo.core.phrases import find_phrases
from lingo.documents import Document
from lingo.pipeline.toolkit import Toolkit
from lingo.profile.dictionary import WordLists, phrases
from lingo.profile.wordlists import Entry
from lingo.text.analysis import analyze
from lingo.text.dictionary import Ban, Dictionary
from lingo.text.occurrences import Occurrences
from lingo.text.spelling import Speller

WHOLE = ("preferred_labels", "regex")
"""The lists in which a comma separates nothing."""


def unmatched(
    entries: Iterable[Entry], documents: Sequence[Document], toolkit: Toolkit
) -> Iterator[tuple[Entry, str]]:
    """Each word, phrase or pattern that no document in its language has, with its entry."""
    catalog, by_language = toolkit.catalog, dict[str, list[Document]]()
    languages = toolkit.identify(documents, toolkit.profile.language)
    for code, document in zip(languages, documents, strict=True):
        by_language.setdefault(code, []).append(document)
    texts = {code: _Text(own, code, toolkit) for code, own in by_language.items()}
    for entry in entries:
        only = entry.language and catalog.code(entry.language)
        searched = [text for code, text in texts.items() if only in (None, code)]
        for part in entry.texts if entry.kind in WHOLE else phrases(entry.texts):
            for wanted in part.split() if entry.kind == "keep_words" else [part]:
                if not any(text.has(entry.kind, wanted) for text in searched):
                    yield entry, wanted


class _Text:
    """The documents of one language, read with no dictionary, so that no entry hides another."""

    def __init__(self, documents: list[Document], code: str, toolkit: Toolkit) -> None:
        self._plain = Dictionary(toolkit.catalog.get(code), WordLists())
        self._analysis = analyze(documents, [code] * len(documents), lambda code: self._plain)
        self._occurrences = Occurrences(self._analysis)
        self._max_words = toolkit.profile.labels.max_words

    def has(self, kind: str, wanted: str) -> bool:
        if kind in ("glob", "regex"):
            return any(map(Ban(kind, wanted).matches, self._labels))
        terms = self._plain.terms(wanted)
        if kind == "keep_words" and len(terms) > 1:
            return False  # it is compared with single words, and the tokenizer cuts this one
        return bool(len(self._occurrences.find(terms, self._plain)))

    @cached_property
    def _labels(self) -> list[str]:
        """Every phrase that recurs, as a label would spell it."""
        found = find_phrases(self._analysis.corpus, self._max_words, 2)
        spell = Speller(self._analysis).label
        return [spell(found[number]) or "" for number in range(len(found))]

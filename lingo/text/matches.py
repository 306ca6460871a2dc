"""Finding, in a document's original text, the words that tie it to a cluster."""

import re
from collections.abc import Iterator

import numpy as np

from lingo.core.corpus import Flag
from lingo.documents import Document, Span
from lingo.text.analysis import Analysis
from lingo.text.dictionary import Dictionary
from lingo.text.lexicon import offsets
from lingo.text.markup import clean, locator

CHUNK = re.compile(r"[^\s\0-\x20]+")
SHOWN_TERMS = 3

Found = tuple[str, str, int, int]
"""A term, its field, and its start and end in that field's cleaned text."""


def terms_in(document: Document, dictionary: Dictionary) -> list[Found]:
    found: list[Found] = []
    for field, text in ("title", document.title), ("text", document.text):
        chunks = list(CHUNK.finditer(clean([text])[0]))
        analyzed = dictionary.vocabulary.analyze([chunk[0] for chunk in chunks])
        words: list[Found] = []
        for chunk, tokens in zip(chunks, analyzed, strict=True):
            base, places = chunk.start(), offsets(chunk[0], [token[0] for token in tokens])
            for (_, stem, _), (start, end) in zip(tokens, places, strict=True):
                words.append((stem, field, base + start, min(base + end, chunk.end())))
        found += _with_synonyms(words, dictionary) if dictionary.synonyms else words
    return found


def spans_of(found: list[Found], terms: set[str], document: Document) -> list[Span]:
    locators = {"title": locator(document.title), "text": locator(document.text)}
    return [
        Span(field, *locators[field](start, end))
        for term, field, start, end in found
        if term in terms and start < end
    ]


def _with_synonyms(words: list[Found], dictionary: Dictionary) -> Iterator[Found]:
    stems, first = [word[0] for word in words], 0
    while first < len(words):
        term, length = dictionary.synonym_at(stems, first, len(stems)) or (stems[first], 1)
        yield term, words[first][1], words[first][2], words[first + length - 1][3]
        first += length


def shared_terms(analysis: Analysis, positions: list[int]) -> dict[str, float]:
    """The terms that a cluster's documents share, weighted by how particular they are to it."""
    corpus, names = analysis.corpus, analysis.stem_names()
    inside = np.zeros(corpus.size, bool)
    inside[analysis.rows[positions]] = True
    words = inside[corpus.documents] & ~corpus.has(Flag.STOP | Flag.QUERY | Flag.BOILERPLATE)
    counts = np.bincount(corpus.stems[words], minlength=corpus.stem_count)
    weights = counts**2 / np.maximum(np.bincount(corpus.stems, minlength=corpus.stem_count), 1)
    kin = np.bincount(corpus.families, counts)[corpus.families]
    return {names[stem].lower(): weights[stem] for stem in ((counts > 0) & (kin > 1)).nonzero()[0]}

"""Finding, in a document's original text, the words that tie it to a cluster."""

import re
from collections.abc import Iterator

import numpy as np

from lingo.core.corpus import Flag
from lingo.documents import Document, Span
from lingo.text.analysis import Analysis
from lingo.text.dictionary import Dictionary
from lingo.text.encoding import offsets
from lingo.text.markup import clean, locator

CHUNK = re.compile(r"\S+")
SHOWN_TERMS = 3


def terms_in(document: Document, dictionary: Dictionary) -> Iterator[tuple[str, Span]]:
    """Each term of a document, with where it stands."""
    for field, text in ("title", document.title), ("text", document.text):
        chunks, locate = list(CHUNK.finditer(clean(text))), locator(text)
        stems, places = [], []
        for chunk, tokens in zip(chunks, dictionary.vocabulary.analyze([c[0] for c in chunks]), strict=True):
            for (word, stem, flags), (start, end) in zip(tokens, offsets(chunk[0], tokens), strict=True):
                stems.append(stem)
                stop = flags & Flag.PUNCTUATION or flags & (Flag.STOP | Flag.UPPER) == Flag.STOP
                places.append((chunk.start() + start, min(chunk.start() + end, chunk.end()), stop))
        word = 0
        while word < len(stems):
            synonym = dictionary.synonyms and dictionary.synonym_at(stems, word, len(stems))
            term, length = synonym or (stems[word], 1)
            (start, _, stop), (_, end, _) = places[word], places[word + length - 1]
            if start < end and (synonym or not stop):
                yield term, Span(field, *locate(start, end))
            word += length


def shared_terms(analysis: Analysis, positions: list[int]) -> dict[str, float]:
    """The terms that a cluster's documents share, weighted by how particular they are to it."""
    corpus, names = analysis.corpus, list(analysis.stem_ids)
    inside = np.zeros(corpus.size, bool)
    inside[analysis.rows[positions]] = True
    words = inside[corpus.documents] & ~corpus.has(Flag.STOP | Flag.QUERY | Flag.BOILERPLATE)
    counts = np.bincount(corpus.stems[words], minlength=corpus.stem_count)
    weights = counts**2 / np.maximum(np.bincount(corpus.stems, minlength=corpus.stem_count), 1)
    kin = np.bincount(corpus.families, counts)[corpus.families]
    return {names[stem].lower(): weights[stem] for stem in ((counts > 0) & (kin > 1)).nonzero()[0]}

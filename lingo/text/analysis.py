"""From documents to the corpus."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from lingo.core.corpus import Corpus, Flag, Ints
from lingo.documents import Document
from lingo.text.dictionary import Dictionary
from lingo.text.encoding import Encoded, encode, numbering, numbers

FAMILY_LETTERS = 5
"""Stems that begin with the same letters are often kin that the stemmer missed, or compounds."""


class Part(NamedTuple):
    """The words of one language: the tokens of `encoded` from `firsts[w]` to `lasts[w]`."""

    dictionary: Dictionary
    encoded: Encoded
    firsts: Ints
    lasts: Ints


class Analysis(NamedTuple):
    """A corpus, and what leads from it back to the user's documents."""

    corpus: Corpus
    stem_ids: dict[str, int]
    rows: Ints
    """For each of the user's documents, its document in the corpus."""
    parts: list[Part]


def analyze(
    documents: Sequence[Document],
    languages: Sequence[str],
    dictionary_for: Callable[[str], Dictionary],
    query: str | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> Analysis:
    """Encode each distinct document once, in an order that does not depend on the input's."""
    keys = [(code, d.title, d.text) for code, d in zip(languages, documents, strict=True)]
    row_of = {key: row for row, key in enumerate(sorted(set(keys)))}
    rows = np.fromiter(map(row_of.__getitem__, keys), np.intp, len(keys))
    stem_ids, parts, columns = numbering(), [], []
    done = 0

    def advance(texts: int) -> None:
        nonlocal done
        done += texts
        progress(done / (2 * len(row_of)))

    for code, group in groupby(row_of, itemgetter(0)):
        dictionary, first_row = dictionary_for(code), done // 2
        texts = list(chain.from_iterable(key[1:] for key in group))
        encoded = encode(texts, dictionary.vocabulary, stem_ids, advance)
        part, stems, flags = _words(encoded, dictionary, stem_ids)
        for term in dictionary.terms(query) if query else ():
            for spelling in stem_ids.keys() & {term, term.upper()}:  # an acronym is its own stem
                flags[stems == stem_ids[spelling]] |= Flag.QUERY
        word_texts = encoded.texts[part.firsts]
        flags[word_texts & 1 == 0] |= Flag.TITLE
        parts.append(part)
        columns.append((stems, flags, (word_texts >> 1) + first_row))
    stems, flags, word_rows = map(np.concatenate, zip(*columns, strict=True))
    families = numbers([stem[:FAMILY_LETTERS] for stem in stem_ids], numbering())
    corpus = Corpus(stems, flags, word_rows, families, np.bincount(rows))
    return Analysis(corpus, stem_ids, rows, parts)


def _words(
    encoded: Encoded, dictionary: Dictionary, stem_ids: defaultdict[str, int]
) -> tuple[Part, Ints, Ints]:
    """The tokens less punctuation, with acronyms recognised and synonyms merged."""
    places = (encoded.flags & Flag.PUNCTUATION == 0).nonzero()[0]
    stems, flags = encoded.stems[places], encoded.flags[places]
    flags[1:][places[1:] - places[:-1] > 1] |= Flag.RUN_START
    sentences = (encoded.flags & Flag.SENTENCE_START != 0).cumsum(dtype=np.int32)[places]
    flags[:1] |= Flag.SENTENCE_START | Flag.RUN_START
    flags[1:][sentences[1:] != sentences[:-1]] |= Flag.SENTENCE_START

    # A stop word in capitals is an acronym, unless a word beside it is shouted too.
    acronyms = (flags & (Flag.UPPER | Flag.STOP) == Flag.UPPER | Flag.STOP).nonzero()[0]
    if len(acronyms):
        before = (flags[acronyms - 1] & Flag.UPPER != 0) & (flags[acronyms] & Flag.RUN_START == 0)
        after = flags.take(acronyms + 1, mode="wrap") & (Flag.UPPER | Flag.RUN_START) == Flag.UPPER
        acronyms = acronyms[~(before | after)]
        stems[acronyms] = [stem_ids[encoded.words[p]] for p in encoded.pieces[places[acronyms]]]
        flags[acronyms] &= ~(Flag.STOP | Flag.LINK | Flag.DETERMINER | Flag.PARTICLE)

    if not dictionary.synonyms:
        return Part(dictionary, encoded, places, places), stems, flags
    kept, lasts = np.ones(len(places), bool), places.copy()
    names = list(stem_ids)
    words = [names[stem].lower() for stem in stems.tolist()]
    openers = {phrase[0] for phrase in dictionary.synonyms}
    run_ends = np.concatenate([(flags & Flag.RUN_START).nonzero()[0], [len(words)]])
    for start in (w for w, word in enumerate(words) if word in openers and kept[w]):
        end = int(run_ends[run_ends.searchsorted(start, "right")])
        if found := dictionary.synonym_at(words, start, end):
            term, length = found
            stems[start], lasts[start] = stem_ids[term], places[start + length - 1]
            flags[start] &= ~(Flag.STOP | Flag.GENERIC | Flag.NUMBER | Flag.PARTICLE)
            flags[start] |= Flag.PREFERRED * ((term,) in dictionary.preferred)
            kept[start + 1 : start + length] = False
    return Part(dictionary, encoded, places[kept], lasts[kept]), stems[kept], flags[kept]

"""From documents to the corpus."""

from collections.abc import Callable, Sequence
from itertools import chain, groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import renumber
from lingo.core.corpus import Corpus, Flag, Ints
from lingo.documents import Document
from lingo.text.dictionary import Dictionary
from lingo.text.lexicon import Lexicon
from lingo.text.words import Words, find_words


class Analysis(NamedTuple):
    """A corpus, and what leads from it back to the user's documents."""

    corpus: Corpus
    rows: Ints
    """For each of the user's documents, its document in the corpus."""
    parts: list[Words]
    """The words of each language, in the order of the corpus."""
    lexicon: Lexicon
    stems: Ints
    """For each stem of the corpus, its number in the lexicon."""

    def stem_names(self) -> list[str]:
        return list(map(self.lexicon.stems.keys.__getitem__, self.stems.tolist()))


def analyze(
    documents: Sequence[Document],
    languages: Sequence[str],
    dictionary_for: Callable[[str], Dictionary],
    query: str | None = None,
    progress: Callable[[float], None] = lambda done: None,
    texts_of: Callable[[Document], tuple[str, str]] = attrgetter("title", "text"),
) -> Analysis:
    """Encode each distinct document once, in an order that does not depend on the input's."""
    keys = [(code, *texts_of(d)) for code, d in zip(languages, documents, strict=True)]
    row_of = {key: row for row, key in enumerate(sorted(set(keys)))}
    rows = np.fromiter(map(row_of.__getitem__, keys), np.intp, len(keys))
    parts: list[Words] = []
    texts: list[str] = []
    columns, first_row = [], 0

    def advance(done: float) -> None:
        progress((first_row + done * len(texts) / 2) / len(row_of))

    for code, group in groupby(row_of, itemgetter(0)):
        first_row += len(texts) // 2
        texts = list(chain.from_iterable(map(itemgetter(1, 2), group)))
        parts.append(words := find_words(texts, dictionary_for(code), advance))
        words.flags[words.texts & 1 == 0] |= Flag.TITLE
        if query:
            _mark_query(words, query)
        columns.append(
            (_stems_in(parts[0].lexicon, words), words.flags, (words.texts >> 1) + first_row)
        )
    stems, flags, word_rows = map(np.concatenate, zip(*columns, strict=True))

    # The lexicon's numbers depend on what it met before, and the result must not.
    stems, distinct = renumber(stems)
    families, _ = renumber(parts[0].lexicon.families(distinct))
    corpus = Corpus(stems, flags, word_rows, families, np.bincount(rows))
    return Analysis(corpus, rows, parts, parts[0].lexicon, distinct)


def _mark_query(words: Words, query: str) -> None:
    terms, numbers = words.dictionary.terms(query), words.lexicon.stems.numbers
    for stem in {*terms, *map(str.upper, terms)}:  # an acronym is its own stem
        if stem in numbers:
            words.flags[words.stems == numbers.get(stem)] |= Flag.QUERY


def _stems_in(lexicon: Lexicon, words: Words) -> Ints:
    """Stems that are spelt alike in two languages are one term."""
    if words.lexicon is lexicon:
        return words.stems
    stems, distinct = renumber(words.stems)
    return lexicon.stem_numbers([words.lexicon.stems.keys[stem] for stem in distinct.tolist()])[
        stems
    ]

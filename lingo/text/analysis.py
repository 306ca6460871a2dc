"""From documents to the corpus."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, filterfalse, groupby
from operator import attrgetter, itemgetter, ne
from sys import maxsize
from typing import NamedTuple

import numpy as np

from lingo.core.arrays import renumber, tally
from lingo.core.blocks import joined
from lingo.core.corpus import Bools, Corpus, Flag, Ints
from lingo.documents import Document
from lingo.text.asides import settle
from lingo.text.bilingual import stop_foreign_words
from lingo.text.cleaning import MARKUP_ONLY, STAYING, Cleaning
from lingo.text.compounds import with_parts
from lingo.text.dictionary import Dictionary
from lingo.text.function_words import stop_function_words
from lingo.text.joining import bind_negations, join_hyphens, join_spellings
from lingo.text.lexicon import Lexicon
from lingo.text.words import Words, find_words

TextKey = tuple[str, str, str]
"""A language's code, a title and a text."""
CLEANER = attrgetter("cleaner")
OPENING = 10
"""Words that are enough to tell most texts apart. Only the others are read to their end."""


class Encoded(NamedTuple):
    """A corpus, and what leads from it back to the user's documents."""

    corpus: Corpus
    rows: Ints
    """For each of the user's documents, its document in the corpus."""
    parts: list[Words]
    """The words of each language, in the order of the corpus."""
    first_rows: list[int]
    """For each part, its first document in the corpus."""
    lexicon: Lexicon
    stems: Ints
    """For each stem of the corpus, its number in the lexicon."""
    ignored: Counter[str]
    """For each cleaner, the number of the user's documents that it ignored part of."""

    def note(self, count: int) -> str | None:
        """What was ignored in `count` documents, in one line."""
        ranked = sorted((+self.ignored).items(), key=lambda item: (-item[1], item[0]))
        kinds = [f"{name.replace('non_', 'non-').replace('_', ' ')} in {n:,}" for name, n in ranked]
        if not kinds:
            return None
        return f"Ignored for grouping: {', '.join(kinds)} of {count:,} documents."

    def stem_names(self) -> list[str]:
        return list(map(self.lexicon.stems.keys.__getitem__, self.stems.tolist()))


def analyze(
    documents: Sequence[Document],
    languages: Sequence[str],
    dictionary_for: Callable[[str], Dictionary],
    query: str | None = None,
    progress: Callable[[float], None] = lambda done: None,
    cleaning: Cleaning = MARKUP_ONLY,
    roots: Sequence[str] | None = None,
) -> Encoded:
    """Encode each distinct document once, in an order that does not depend on the input's."""
    keys = [(code, d.title, d.text) for code, d in zip(languages, documents, strict=True)]
    # Under saved topics, no document's reading may depend on the others that come with it.
    distinct_keys, rows = _distinct(keys, exactly=cleaning.terms is not None)
    parts: list[Words] = []
    texts: list[str] = []
    columns, first_rows, first_row, copies = [], [], 0, np.bincount(rows)
    ignored: Counter[str] = Counter()

    def advance(done: float) -> None:
        progress((first_row + done * len(texts) / 2) / len(distinct_keys))

    for code, group in groupby(distinct_keys, itemgetter(0)):
        first_row += len(texts) // 2
        texts = list(chain.from_iterable(map(itemgetter(1, 2), group)))
        words = find_words(texts, dictionary_for(code), cleaning, advance)
        if "foreign_words" in cleaning.steps:
            stop_foreign_words(words, alone=cleaning.terms is not None)
        stop_function_words(words, cleaning.terms)
        same = cleaning.same_stems(words.dictionary.vocabulary.language)
        if query:
            _mark_query(words, query, same)
        words = settle(words, copies[first_row : first_row + len(texts) // 2], cleaning.terms)
        words = with_parts(words, roots)
        if query and words.dictionary.vocabulary.language.spec.compounds:
            _mark_query(words, query, same)  # among the new parts too
        words.flags[:] |= (~words.texts & 1) * Flag.TITLE
        if same:
            words = join_spellings(words, same, cleaning.terms)
        if "hyphens" in cleaning.steps:
            words = join_hyphens(words, cleaning.terms)
        if "negations" in cleaning.steps:
            words = bind_negations(words, cleaning.terms)
        parts.append(words)
        first_rows.append(first_row)
        for name, own in groupby(sorted(words.asides, key=CLEANER), CLEANER):
            gone = {first_row + aside.text // 2 for aside in own if aside.ruling not in STAYING}
            ignored[name] += int(copies[list(gone)].sum())
        columns.append(
            (_stems_in(parts[0].lexicon, words), words.flags, (words.texts >> 1) + first_row)
        )
    stems, flags, word_rows = joined(columns)

    # The lexicon's numbers depend on what it met before, and the result must not.
    stems, distinct = renumber(stems)
    families, _ = renumber(tally(parts[0].lexicon.families(distinct))[0])
    corpus = Corpus(stems, flags, word_rows, families, copies)
    return Encoded(corpus, rows, parts, first_rows, parts[0].lexicon, distinct, ignored)


def _distinct(keys: list[TextKey], exactly: bool) -> tuple[list[TextKey], Ints]:
    """One of each set of copies, in order; and the number of each key's set.

    Copies may differ in spacing and letter case. The one with the fewest capitals stands for all.
    """
    readings = list(map("\0".join, keys)) if exactly else _readings(keys, OPENING)
    order, is_new = _sorted(readings, range(len(keys)))
    alike = order[~(is_new & np.append(is_new[1:], True))].tolist()
    if alike and not exactly:
        whole = dict(
            zip(some := list({keys[at] for at in alike}), _readings(some, maxsize), strict=True)
        )
        for at in alike:
            readings[at] = whole[keys[at]]
        order, is_new = _sorted(readings, order.tolist())
    rows = np.empty(len(keys), np.intp)
    rows[order] = is_new.cumsum() - 1
    chosen = list(map(keys.__getitem__, order[is_new].tolist()))
    for at, row in zip(alike, rows[alike].tolist(), strict=True):
        chosen[row] = max(chosen[row], keys[at])
    return chosen, rows


def _sorted(readings: list[str], places: Iterable[int]) -> tuple[Ints, Bools]:
    """The places in the order of their readings; and which differ from the one before."""
    order = sorted(places, key=readings.__getitem__)
    ordered = list(map(readings.__getitem__, order))
    differs = np.fromiter(map(ne, ordered, chain([None], ordered)), bool, len(order))
    return np.array(order, np.intp), differs


def _readings(keys: list[TextKey], words: int) -> list[str]:
    """So many words of each, in small letters and with single spaces."""
    return [
        " ".join(f"{code} {title} \0 {text}".split(None, words)[:words]).lower()
        for code, title, text in keys
    ]


def _mark_query(words: Words, query: str, same: dict[str, str]) -> None:
    spellings = f"{query} {query.replace('-', '')}" if "-" in query else query
    terms, numbers = set(words.dictionary.terms(spellings)), words.lexicon.stems.numbers
    if not (same.keys().isdisjoint(terms) and terms.isdisjoint(same.values())):
        terms.update(*filterfalse(terms.isdisjoint, same.items()))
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
